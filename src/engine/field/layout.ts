import type { EntryPoint, Guide, Label, MapLayout, Piece, Slope, Token } from '../geometry/layout';
import { bandAround, pointsAlong, stationsAlong, waypointsOf } from '../geometry/path';
import { fromCorner, fromCorners, type Measured, measured, type Placement } from '../geometry/placement';
import {
  type Box,
  boxAround,
  boxAt,
  centreOf,
  cornersOf,
  dot,
  inBox,
  type Point,
  rightOf,
  times,
  unit,
} from '../geometry/point';
import { itemAt, leastBy, range } from '../lists';
import { clamp } from '../numbers';
import { capitalised, counted } from '../words';
import { outlineThrough } from './blob';
import type { Field } from './generate';
import { boxOfField, columnLetter, headingName, SECTION, sectionName, stepOf } from './grid';
import { USUAL_SIZE } from './options';
import type { FieldPiece } from './scenery';
import { YARDS_TO_THE_INCH } from './sighting';
import type { Standoff } from './standoff';
import { GRADES } from './tables';
import { fieldTitle } from './words';

function drawnPiece({ section: _, ...piece }: FieldPiece): Piece {
  return 'outline' in piece && piece.kind !== 'lake'
    ? { ...piece, outline: outlineThrough(piece.outline) }
    : piece;
}

function sectionLines(size: number): Guide[] {
  const side = size * SECTION;
  return range(1, size - 1).flatMap((line): Guide[] => [
    { kind: 'division', from: { x: line * SECTION, y: 0 }, to: { x: line * SECTION, y: side } },
    { kind: 'division', from: { x: 0, y: line * SECTION }, to: { x: side, y: line * SECTION } },
  ]);
}

function gridReferences(size: number): EntryPoint[] {
  return range(0, size - 1).flatMap((line): EntryPoint[] => [
    { edge: 'north', along: (line + 0.5) * SECTION, text: columnLetter(line) },
    { edge: 'west', along: (line + 0.5) * SECTION, text: String(line + 1) },
  ]);
}

/** Above or below the monsters, whichever is further from the edge. */
function foeLabel(text: string, { x, y }: Point, height: number): Label {
  return { at: { x, y: y + (y < height / 2 ? 1 : -1) * height * 0.075 }, text, look: 'note' };
}

export function fieldLayout(
  { options, pieces, tokens, inTheWay }: Field,
  seed: number,
  standoff?: Standoff,
): MapLayout {
  const { width, height } = boxOfField(options.size);
  return {
    title: fieldTitle(options),
    width,
    height,
    seed,
    scale: { perInch: YARDS_TO_THE_INCH, unit: 'yards' },
    pieces: pieces.map(drawnPiece),
    guides: sectionLines(options.size),
    entries: options.size > USUAL_SIZE ? gridReferences(options.size) : [],
    tokens,
    labels: standoff && !standoff.figures ? [foeLabel(standoff.foe, tokens[1].at, height)] : [],
    ...(standoff?.figures && { standoff: { ...standoff, figures: standoff.figures } }),
    sight: { from: tokens[0].at, to: tokens[1].at, clear: inTheWay.length === 0 },
  };
}

// What to put where, for a player who lays out real scenery or cannot see the map.
const NAMES: Partial<Record<Piece['kind'], string>> = { rough: 'Rough ground', brush: 'Dense brush' };

/** On a field of four sections, a course laid straight between its waypoints is out by no more than this. */
const TOLERANCE = 3;
/** Inches that are lit round a side, a crossing or a marker. */
const SPOT_ROOM = 5;

function onTable(path: readonly Point[], size: number): Point[] {
  const points = pointsAlong(path, 1);
  const isOn = (point: Point): boolean => inBox(point, boxOfField(size));
  return points.slice(Math.max(0, points.findIndex(isOn)), points.findLastIndex(isOn) + 1 || undefined);
}

function keepOnTable(points: readonly Point[], { width, height }: Box): Point[] {
  return points.map(({ x, y }) => ({ x: clamp(x, 0, width), y: clamp(y, 0, height) }));
}

/** An end that all but reaches the edge is said to be on it. */
function snapToEdge({ x, y }: Point, side: number): Point {
  const snap = (inches: number): number => (inches < 1 ? 0 : inches > side - 1 ? side : inches);
  return { x: snap(x), y: snap(y) };
}

function describeCourse(path: readonly Point[], width: number, size: number): Measured {
  const table = boxOfField(size);
  const waypoints = waypointsOf(onTable(path, size), TOLERANCE * Math.sqrt(size / USUAL_SIZE));
  const stops = waypoints.map((stop) => snapToEdge(stop, table.width));
  return measured`${width} wide. Its course, from the nearest corners:${fromCorners(stops, table)}.`;
}

function outlineToLight(piece: Piece, size: number): Point[] {
  if ('outline' in piece) return piece.outline;
  if ('path' in piece) return bandAround(onTable(piece.path, size), ('width' in piece ? piece.width : 0) + 1);
  return cornersOf(boxAt(piece.at, 'size' in piece ? piece.size : SPOT_ROOM));
}

function describeExtent(outline: readonly Point[], table: Box): Measured {
  const box = boxAround(keepOnTable(outline, table));
  return measured`${Math.round(box.width)} east to west by ${Math.round(box.height)}, centred ${fromCorner(centreOf(box), table)}.`;
}

function heightOf(levels: number): string {
  return `${itemAt(GRADES, levels - 1)}: ${counted(levels, 'level')}`;
}

/** The way that it faces halfway along. */
function facingOf({ path, facing }: Slope, size: number): string {
  const stations = stationsAlong(onTable(path, size), 2);
  const along = stations[Math.floor(stations.length / 2)]?.heading ?? stepOf(0);
  const downhill = times(rightOf(along), facing === 'right' ? 1 : -1);
  return headingName(leastBy(range(0, 7), (heading) => -dot(unit(stepOf(heading)), downhill)));
}

function wordsFor(piece: Piece, { options: { size }, shore }: Field): Pick<Placement, 'where' | 'note'> {
  const table = boxOfField(size);
  if (piece.kind === 'lake' && shore)
    return {
      where: measured`Along the whole ${headingName(shore.heading)} edge, about ${shore.depth} into the field.`,
    };
  if ('outline' in piece) {
    const where = describeExtent(piece.outline, table);
    if (piece.kind === 'hill') return { where, note: heightOf(piece.levels) };
    return piece.kind === 'buildings' ? { where, note: `Up to ${piece.count}, as scenery` } : { where };
  }
  if ('width' in piece) {
    const where = describeCourse(piece.path, piece.width, size);
    if (piece.kind === 'slope')
      return {
        where,
        note: `${heightOf(piece.levels)}, falling to the ${facingOf(piece, size)} at its middle`,
      };
    return 'swamp' in piece && piece.swamp
      ? { where: measured`${where} It has ${piece.swamp} of swamp on each bank.` }
      : { where };
  }
  if (!('at' in piece)) return { where: [] };
  const extent = 'size' in piece ? measured`${piece.size} across, centred ` : '';
  return { where: measured`${extent}${fromCorner(piece.at, table)}.` };
}

function placementOf(piece: FieldPiece, field: Field): Placement {
  const { section } = piece;
  const name =
    piece.kind === 'marker' ? piece.text : (NAMES[piece.kind] ?? capitalised(piece.kind.replace('-', ' ')));
  const { size } = field.options;
  const drawn = drawnPiece(piece);
  const outline = keepOnTable(outlineToLight(drawn, size), boxOfField(size));
  const words = { ...wordsFor(drawn, field), outlines: [outline] };
  if (section === undefined) return { name, ...words };
  const home = sectionName(section, size);
  return size === USUAL_SIZE
    ? { name: `${name}, ${home.toLowerCase()}`, ...words }
    : { mark: home, name, ...words };
}

/** With a meeting, the figures come before the corners, since they are what goes on the table. */
function placeSides({ tokens, options }: Field, standoff?: Standoff): Placement[] {
  const placeToken = ({ at }: Token, name: string, more: Measured = []): Placement => ({
    name,
    where: measured`${fromCorner(at, boxOfField(options.size))}${more}.`,
    outlines: [cornersOf(boxAt(at, SPOT_ROOM))],
  });
  const [party, monsters] = tokens;
  if (!standoff) return tokens.map((token) => placeToken(token, capitalised(token.side)));
  const { figures, foe, apart, inches } = standoff;
  if (!figures)
    return [
      placeToken(party, 'Party'),
      { ...placeToken(monsters, 'Monsters'), note: `${foe}, sighted from off the field at ${apart}` },
    ];
  return [
    placeToken(figures[0], 'Party, when sighted'),
    {
      ...placeToken(figures[1], 'Monsters, when sighted', measured`, ${inches} from the party`),
      note: `${foe}, at ${apart}`,
    },
    placeToken(party, 'Party comes on'),
    placeToken(monsters, 'Monsters come on'),
  ];
}

/** What runs across the whole field comes first, then each section's own, and last the two sides. */
export function fieldPlacements(field: Field, standoff?: Standoff): Placement[] {
  const pieces = field.pieces.toSorted((a, b) => (a.section ?? -1) - (b.section ?? -1));
  return [...pieces.map((piece) => placementOf(piece, field)), ...placeSides(field, standoff)];
}
