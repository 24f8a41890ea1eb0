// Clifton's method from start to finish.
import type { DiceSource } from '../chance/dice';
import { amountOf } from '../environment/water';
import { crossingsOf } from '../geometry/path';
import type { Point } from '../geometry/point';
import { pathMeetsOutline } from '../geometry/polygon';
import { compact, itemAt, range } from '../lists';
import { createRoller, type Generated, type Roll, type Roller } from '../tables/roller';
import type { TableLookup } from '../tables/table';
import { capitalised } from '../words';
import { outlineThrough } from './blob';
import { LAKE_DEPTHS } from './channels';
import { plotRiver, plotStreams } from './courses';
import { CORNER_NAMES, cellOf, headingName } from './grid';
import type { Shore } from './land';
import type { FieldOptions } from './options';
import { type FieldPiece, layScenery, type Scenery, type SceneryPlan } from './scenery';
import { featuresOf, rollSection, type Section } from './sections';
import { type Cover, sightingCoverOf } from './sighting';

export interface Field extends SceneryPlan, Scenery {
  /** The kinds of piece that lie on the line of sight. */
  inTheWay: FieldPiece['kind'][];
  cover: Cover;
}

/** The party's section. The monsters' is opposite. */
function rollCorner(size: number, dice: Roller): number {
  const corners = [0, size - 1, size * (size - 1), size * size - 1];
  const name = (corner: number): string => itemAt(CORNER_NAMES, corners.indexOf(corner));
  return dice.on('corners').pick('The party’s corner, with the monsters opposite', corners, name);
}

/** A lake lies along one of the two edges that meet in the monsters' corner. */
function rollShore({ water, size }: FieldOptions, monsters: number, dice: Roller): Shore | undefined {
  const depth = LAKE_DEPTHS[amountOf(water, 'lake') - 1];
  if (depth === undefined) return undefined;
  const { x, y } = cellOf(monsters, size);
  const farEdges = [y === 0 ? 0 : 4, x === 0 ? 6 : 2];
  const edge = (heading: number): string => `${capitalised(headingName(heading))} edge`;
  return { heading: dice.on('shore').pick('The lake’s shore', farEdges, edge), depth };
}

export function blocksSight(piece: FieldPiece, sight: Point[]): boolean {
  switch (piece.kind) {
    case 'slope':
      return crossingsOf(sight, piece.path).length > 0;
    case 'hill':
    case 'dense-woods':
    case 'light-woods':
    case 'brush':
      return pathMeetsOutline(sight, outlineThrough(piece.outline));
    default:
      return false;
  }
}

/** Each thing has dice of its own, so the order of rolling decides nothing. "Why?" tells it in the source's order. */
const STAGES = [['corners'], ['shore', 'hex', 'river', 'ford'], ['section', 'stream'], ['grade'], ['slope']];

/** A stream of dice that belongs to a section ends with its index. Any other gives -1. */
function sectionOfStream(stream: string): number {
  return Number(/:(\d+)$/.exec(stream)?.[1] ?? -1);
}

function inSourceOrder(rolls: readonly Roll[]): Roll[] {
  const ranked = rolls.map((roll) => {
    const [subject = ''] = roll.stream.split(':');
    const stage = STAGES.findIndex((subjects) => subjects.includes(subject));
    return { roll, stage, index: sectionOfStream(roll.stream) };
  });
  return ranked.sort((a, b) => a.stage - b.stage || a.index - b.index).map(({ roll }) => roll);
}

function buildField(
  options: FieldOptions,
  dice: Roller,
  sectionsFor: (party: number) => Section[],
  standing?: Field['tokens'],
): Generated<Field> {
  const party = rollCorner(options.size, dice);
  const monsters = options.size * options.size - 1 - party;
  const shore = rollShore(options, monsters, dice);
  const river = plotRiver(options, shore?.heading, dice);
  const sections = sectionsFor(party);
  const streams = plotStreams(sections, options.size, river, dice);
  const plan = { options, sections, party, monsters, streams, ...compact({ shore, river }) };
  const scenery = layScenery(plan, dice, standing);
  const sight = scenery.tokens.map(({ at }) => at);
  const inTheWay = [
    ...new Set(scenery.pieces.filter((piece) => blocksSight(piece, sight)).map(({ kind }) => kind)),
  ];
  const underfoot = [party, monsters].flatMap((index) => featuresOf(itemAt(sections, index)));
  return {
    result: { ...plan, ...scenery, inTheWay, cover: sightingCoverOf(underfoot, inTheWay.length === 0) },
    rolls: inSourceOrder(dice.rolls),
  };
}

export function generateField(
  options: FieldOptions,
  source: DiceSource,
  tables: TableLookup,
): Generated<Field> {
  const dice = createRoller(source);
  return buildField(options, dice, (party) =>
    range(0, options.size * options.size - 1).map((index) =>
      rollSection(index, options, dice, tables, index === party ? options.ground : undefined),
    ),
  );
}

/**
 * The field that these sections make, with the rolls that made them. On the same dice, the rest comes out the same.
 * Sides that are `standing` stay where they are if they can.
 */
export function replotField(
  options: FieldOptions,
  { result, rolls }: Generated<Section[]>,
  source: DiceSource,
  standing?: Field['tokens'],
): Generated<Field> {
  const kept = rolls.filter(({ stream }) => /^(section|grade):/.test(stream));
  const withRerolls: DiceSource = (stream) => {
    const rerolls = result[sectionOfStream(stream)]?.rerolls;
    return source(rerolls ? `${stream}/${rerolls}` : stream);
  };
  return buildField(options, createRoller(withRerolls, 'main', kept), () => result, standing);
}

/** The rolls that made one section, and those of its stream or slope. */
export function isRollOf(index: number, { stream }: Roll): boolean {
  return sectionOfStream(stream) === index;
}
