// The one checker, for the generator and the editor alike.
import type { TableSize } from '../geometry/placement';
import type { Point } from '../geometry/point';
import { distanceToOutline, outlinesOverlap, spansAt } from '../geometry/polygon';
import { range, sum } from '../lists';
import { capitalised, counted, listed, percent } from '../words';
import { type Area, isExcluded, isListed } from './area';
import { type Board, type BoardPiece, groundOf } from './board';
import { middleOf, tableOfBoard } from './size';
import { isBadGoing, playAlike, type TerrainType, traitsOf, typeName } from './types';

/** The ground that is covered is measured along so many west-east lines. */
const ROWS = 96;

type Stretch = [west: number, east: number];

function lengthCovered(stretches: Stretch[], width: number): number {
  let [covered, reached] = [0, 0];
  for (const [west, east] of stretches.sort((a, b) => a[0] - b[0])) {
    covered += Math.max(0, Math.min(east, width) - Math.max(west, reached));
    reached = Math.max(reached, east);
  }
  return covered;
}

/** The share of a board that no outline covers. Ground under two pieces counts once. */
export function uncoveredShare(outlines: readonly Point[][], { width, height }: TableSize): number {
  const covered = range(0, ROWS - 1).map((row) => {
    const stretches = outlines.flatMap((outline) => spansAt(outline, (row + 0.5) * (height / ROWS)));
    return lengthCovered(stretches, width);
  });
  return 1 - sum(covered) / (ROWS * width);
}

export const LEAST_PIECES = 4;
export const LEAST_BAD_GOING = 2;
/** 200 paces across, and within 600 paces of the centre, in inches. */
const LEAST_ACROSS = 2;
export const CENTRAL_RADIUS = 6;

/** A piece with its outline, and its number on the map. */
export interface PlacedPiece extends BoardPiece {
  number: number;
  ground: Point[];
}

export interface RuleCheck {
  /** "rule 1", or "overlap". */
  name: string;
  demand: string;
  /** What would mend it. Empty when it holds. */
  mends: string[];
  /** The pieces at fault. */
  culprits: PlacedPiece[];
}

export function placed(piece: BoardPiece, index: number, table: TableSize): PlacedPiece {
  return { ...piece, number: index + 1, ground: groundOf(piece, table) };
}

export function placedOn({ pieces, size }: Board): PlacedPiece[] {
  return pieces.map((piece, index) => placed(piece, index, tableOfBoard(size)));
}

function countOf(type: TerrainType, pieces: readonly BoardPiece[]): number {
  return pieces.filter((piece) => playAlike(piece.type, type)).length;
}

function piecesOf(count: number, type: TerrainType): string {
  return `${counted(count, 'piece')} of ${typeName(type)}`;
}

function numbered(pieces: readonly PlacedPiece[]): string {
  return listed(pieces.map(({ type, number }) => `${typeName(type)} ${number}`));
}

function compulsoryLacking({ compulsory }: Area, pieces: readonly PlacedPiece[]): string[] {
  const lacking = traitsOf(compulsory).minimum - countOf(compulsory, pieces);
  return lacking > 0 ? [piecesOf(lacking, compulsory)] : [];
}

function compulsoryRule(area: Area, pieces: readonly PlacedPiece[]): RuleCheck {
  return {
    name: 'rule 1',
    demand: `At least ${piecesOf(traitsOf(area.compulsory).minimum, area.compulsory)}`,
    mends: compulsoryLacking(area, pieces).map((lacking) => `Add ${lacking}.`),
    culprits: [],
  };
}

function optionalRule({ optional }: Area): RuleCheck {
  return {
    name: 'rule 2',
    demand: `Any amount of ${listed(optional.map(typeName))}`,
    mends: [],
    culprits: [],
  };
}

function offListRule(area: Area, pieces: readonly PlacedPiece[]): RuleCheck {
  const excluded = pieces.filter(({ type }) => isExcluded(area, type));
  const lacking = [
    ...compulsoryLacking(area, pieces),
    ...area.optional.filter((type) => countOf(type, pieces) === 0).map((type) => piecesOf(1, type)),
  ];
  const early =
    lacking.length === 0 ? [] : pieces.filter(({ type }) => !isListed(area, type) && !isExcluded(area, type));
  return {
    name: 'rule 3',
    demand: `Other types only once all three are there${area.excluded.length > 0 ? ', and none that is excluded' : ''}`,
    mends: [
      early.length > 0 && `Add ${listed(lacking)}, or remove ${numbered(early)}.`,
      excluded.length > 0 && `Remove ${numbered(excluded)}, which this area excludes.`,
    ].filter((mend) => mend !== false),
    culprits: [...early, ...excluded],
  };
}

export function isCentralBadGoing({ type, across, ground }: PlacedPiece, table: TableSize): boolean {
  return (
    isBadGoing(type) && across >= LEAST_ACROSS && distanceToOutline(middleOf(table), ground) <= CENTRAL_RADIUS
  );
}

function bookRule(table: TableSize, pieces: readonly PlacedPiece[]): RuleCheck {
  const grounds = pieces.map(({ ground }) => ground);
  const good = uncoveredShare(grounds, table);
  const tooFew = LEAST_PIECES - pieces.length;
  const tooFewBad = LEAST_BAD_GOING - pieces.filter((piece) => isCentralBadGoing(piece, table)).length;
  return {
    name: 'rule 4',
    demand: `Mostly flat good going (now ${percent(good, 0)}), and four pieces, two of them bad going that reaches the ring`,
    mends: [
      good <= 0.5 && 'Remove or shrink pieces until over half the board is clear.',
      tooFew > 0 && `Add ${counted(tooFew, 'more piece')}.`,
      tooFewBad > 0 && `Bring ${counted(tooFewBad, 'more piece')} of bad going to the ring.`,
    ].filter((mend) => mend !== false),
    culprits: [],
  };
}

function mayCross(type: TerrainType, other: TerrainType): boolean {
  if (type === 'road') return other !== 'waterway' && other !== 'impassable-ground';
  return type === 'river' && (other === 'river' || other === 'waterway');
}

export function clash(a: PlacedPiece, b: PlacedPiece): boolean {
  return !mayCross(a.type, b.type) && !mayCross(b.type, a.type) && outlinesOverlap(a.ground, b.ground);
}

function overlapRule(pieces: readonly PlacedPiece[]): RuleCheck {
  const pairs = pieces.flatMap((a, index) =>
    pieces
      .slice(index + 1)
      .filter((b) => clash(a, b))
      .map((b) => [a, b]),
  );
  return {
    name: 'overlap',
    demand: 'Pieces lie apart, but for roads and waters that meet',
    mends: pairs.map((pair) => `Move ${numbered(pair)} apart.`),
    culprits: [...new Set(pairs.flat())],
  };
}

export function checkBoard(
  { area, size }: Omit<Board, 'pieces'>,
  pieces: readonly PlacedPiece[],
): RuleCheck[] {
  return [
    compulsoryRule(area, pieces),
    optionalRule(area),
    offListRule(area, pieces),
    bookRule(tableOfBoard(size), pieces),
    overlapRule(pieces),
  ];
}

export function isBroken({ mends }: RuleCheck): boolean {
  return mends.length > 0;
}

/** "Legal", or "Breaks rule 1 and rule 4". */
export function verdictOf(findings: readonly RuleCheck[]): string {
  const broken = findings.filter(isBroken).map(({ name }) => name);
  const rules = broken.filter((name) => name !== 'overlap');
  const faults = [
    rules.length > 0 && `breaks ${listed(rules)}`,
    broken.includes('overlap') && 'pieces overlap',
  ];
  return capitalised(faults.filter(Boolean).join('; ') || 'legal');
}
