// The names of ranges, forests, seas, lakes and rivers, each lettered along an arc that follows its land. Many arcs
// are tried, and the best that is clear of other names and of buildings is taken.
import { deriveSeed } from '../../engine/chance/dice';
import type { LandKind } from '../../engine/environment/scene';
import { amountOf } from '../../engine/environment/water';
import type { HexPosition } from '../../engine/geometry/hex-grid';
import { stationsAlong } from '../../engine/geometry/path';
import {
  type Box,
  between,
  boxAround,
  boxAt,
  boxesMeet,
  distance,
  dot,
  grown,
  minus,
  type Point,
  plus,
  rightOf,
  times,
  unit,
} from '../../engine/geometry/point';
import { knownAmong, type NamedHex } from '../../engine/journey/hex';
import type { NamedLand } from '../../engine/journey/named-lands';
import { itemAt, range, sum } from '../../engine/lists';
import { clamp } from '../../engine/numbers';
import { formatPoint, outlined, pathShape, roundToTenth, shortened, stroke } from '../pen';
import { type Attributes, type Drawn, type Steps, shape } from '../shape';
import { buildingSize, settlementRadius } from './buildings';
import { FIND_RADIUS } from './finds';
import { hexCentre, hexUnder, ROW_HEIGHT } from './grid';
import type { JourneyPalette } from './inks';
import { drawNames, emsOf } from './names';
import { placeShield } from './party';
import { plotOf } from './plot';

interface LandStyle {
  /** For a land of three hexes. A larger one has larger letters. */
  size: number;
  ink: 'ink' | 'forestInk' | 'waterInk';
  capitals?: boolean;
  italic?: boolean;
  /** The symbols behind it are veiled. */
  clears?: boolean;
}

/** In the order that they get their places. Water is in italics, as on most maps. */
const STYLES: Record<LandKind, LandStyle> = {
  sea: { size: 12, ink: 'waterInk', capitals: true, italic: true },
  range: { size: 11, ink: 'ink', capitals: true, clears: true },
  forest: { size: 12.5, ink: 'forestInk', italic: true, clears: true },
  lake: { size: 10, ink: 'waterInk', italic: true },
  river: { size: 10, ink: 'waterInk', italic: true },
};
const KINDS = Object.keys(STYLES);

const MOST_LETTERS = 32;
/** Tried in turn, until the name has room. */
const SHRINKINGS = [1, 0.82, 0.66];
/** In ems. */
const SPACING = { least: 0.08, most: 0.55 };

/** From west to east, so that letters stand upright. `bend` is how far its middle lies to the south of its chord. */
interface Arc {
  from: Point;
  to: Point;
  bend: number;
  /** The lower, the better it suits its land. */
  cost: number;
}

/** `share` may run beyond 0 and 1. */
function pointOn({ from, to, bend }: Omit<Arc, 'cost'>, share: number): Point {
  return plus(
    between(from, to, share),
    times(rightOf(unit(minus(to, from))), 4 * bend * share * (1 - share)),
  );
}

function averageOf(points: readonly Point[]): Point {
  return times(points.reduce(plus), 1 / points.length);
}

/** Shares of an arc, from a little before its start to a little after its end. */
const SAMPLES = range(0, 6).map((step) => step / 5 - 0.1);
/** In radians from level. */
const TILTS = range(-4, 4).map((step) => step * 0.3);
const MOST_ANCHORS = 10;
/** Beyond this, too much of a name lies off its land. */
const WORST_COST = 135;

/** Arcs about the hexes in the middle of a land. The best stays on the land, near its heart, and is fairly level. */
function arcsAcross(hexes: readonly HexPosition[], length: number): Arc[] {
  const centres = hexes.map(hexCentre);
  const heart = averageOf(centres);
  const keyOf = ({ column, row }: HexPosition): number => column * 1e6 + row;
  const within = new Set(hexes.map(keyOf));
  const middle = centres.toSorted((a, b) => distance(a, heart) - distance(b, heart)).slice(0, MOST_ANCHORS);
  // A hex's number is at its top, and a settlement's name under its centre.
  const anchors = [heart, ...middle.flatMap(({ x, y }) => [0, 17].map((south) => ({ x, y: y + south })))];
  return anchors.flatMap((anchor) =>
    TILTS.flatMap((tilt) => {
      const along = { x: Math.cos(tilt), y: Math.sin(tilt) };
      const across = rightOf(along);
      // The spread of the land to each side of the line, and the way that it curves.
      const offsets = middle.map((centre) => minus(centre, anchor));
      const spread = sum(offsets.map((offset) => Math.abs(dot(offset, across)))) / offsets.length;
      const curving = sum(offsets.map((offset) => dot(offset, across) * Math.abs(dot(offset, along))));
      const bend = length * (curving > 0 ? -0.07 : 0.07);
      const chord = minus(anchor, times(across, bend * 0.7));
      const arc = {
        from: minus(chord, times(along, length / 2)),
        to: plus(chord, times(along, length / 2)),
        bend,
      };
      const astray = SAMPLES.filter((share) => !within.has(keyOf(hexUnder(pointOn(arc, share))))).length;
      return { ...arc, cost: 30 * astray + spread + 0.25 * distance(anchor, heart) + 14 * tilt * tilt };
    }),
  );
}

/** Arcs beside each stretch of a river. The best is beside one that is straight, level and near its middle. */
function arcsBeside(course: readonly Point[], length: number, size: number): Arc[] {
  const points = stationsAlong(course, 8).map(({ at }) => at);
  return points.flatMap((start, first) => {
    const last = points.findIndex((point, index) => index > first && distance(start, point) >= length);
    if (last < 0) return [];
    const stretch = points.slice(first, last + 1);
    const end = itemAt(points, last);
    const [west, east] = start.x < end.x ? [start, end] : [end, start];
    const along = unit(minus(east, west));
    const bend = clamp(1.5 * dot(minus(averageOf(stretch), west), rightOf(along)), -length / 8, length / 8);
    const strays = stretch.map((point) => {
      const share = dot(minus(point, west), along) / length;
      return dot(minus(point, pointOn({ from: west, to: east, bend }, share)), rightOf(along));
    });
    const cost = 8 * along.y ** 2 + (4 * Math.abs(first + last - points.length)) / points.length;
    return [Math.min(...strays) - size * 0.8, Math.max(...strays) + size * 0.8].map((aside) => {
      const shift = times(rightOf(along), aside);
      return { from: plus(west, shift), to: plus(east, shift), bend, cost: cost + Math.abs(aside) };
    });
  });
}

function boxesAlong(arc: Arc, size: number): Box[] {
  const steps = Math.ceil(distance(arc.from, arc.to) / size);
  return range(0, steps).map((step) => boxAt(pointOn(arc, step / steps), size * 1.25));
}

/** Path text for an arc, less a share of it at each end, and moved so far towards the foot of its letters. */
function traceArc(arc: Arc, trim: number, drop: number): string {
  const shift = times(rightOf(unit(minus(arc.to, arc.from))), drop);
  const at = (share: number): Point => plus(pointOn(arc, share), shift);
  const [from, to] = [at(trim), at(1 - trim)];
  return `M${formatPoint(from)}Q${formatPoint(between(between(from, to), at(0.5), 2))} ${formatPoint(to)}`;
}

/** The path is longer than the name is guessed to be, since a letter beyond its end would not be drawn. */
function letterAlong(arc: Arc, text: string, size: number, ink: Attributes, picture: number): Drawn {
  const d = traceArc(arc, -0.3, size * 0.33);
  // Two pictures on a page share an id only when they mean the same path by it, and seldom then, since each
  // new element with that id has the browser lay out the name again.
  const id = `arc${deriveSeed(picture, d).toString(36)}`;
  return [
    shape('path', { id, d }),
    shape(
      'text',
      { 'font-size': roundToTenth(size), 'text-anchor': 'middle', ...ink },
      shape('textPath', { href: `#${id}`, startOffset: '50%' }, text),
    ),
  ];
}

export interface Names {
  hexes: readonly NamedHex[];
  lands: readonly NamedLand[];
  party?: HexPosition;
  /** More than 1 for a distant view. */
  enlargement: number;
  /** No land's name goes outside it. */
  frame?: Box;
}

/** The names of places, and round them those of lands. A land with no room for its name goes without. */
export function* drawAllNames(
  { hexes, lands, party, enlargement, frame }: Names,
  palette: JourneyPalette,
): Steps<Drawn> {
  const places = drawNames(hexes, palette, enlargement);
  const known = knownAmong(hexes);
  const buildings = hexes.flatMap((hex) => {
    const radius = hex.settlement ? settlementRadius(hex.population) : FIND_RADIUS;
    return hex.settlement || hex.find ? boxAt(hexCentre(hex), 2 * radius * buildingSize(enlargement)) : [];
  });
  const taken = [
    ...places.boxes,
    ...buildings,
    ...(party ? [boxAt(placeShield(party, known), 28 * buildingSize(enlargement))] : []),
  ];
  const isInFrame = (box: Box): boolean => !frame || boxesMeet(box, grown(frame, -box.width));

  function* letter({ kind, name, hexes: own }: NamedLand): Steps<Drawn> {
    const style = STYLES[kind];
    const text = shortened(style.capitals ? name.toUpperCase() : name, MOST_LETTERS);
    const [ems, letters] = [emsOf(text, 600), [...text].length];
    // A wood's or a range's name keeps off its lakes, if it can.
    const dry = style.clears ? own.filter((hex) => amountOf(known(hex)?.water ?? 'none', 'lake') === 0) : own;
    const extent = boxAround(own.map(hexCentre));
    const room = 0.75 * (Math.hypot(extent.width, extent.height) + ROW_HEIGHT);
    const course =
      kind === 'river' &&
      own.flatMap((position) => known(position) ?? []).flatMap((hex) => plotOf(hex).rivers[0]?.path ?? []);
    const largest = style.size * enlargement ** 0.7 * (course ? 1 : clamp((own.length / 3) ** 0.22, 1, 1.6));
    const near = taken.filter((box) => boxesMeet(box, grown(extent, ems * largest + room)));
    for (const shrinking of SHRINKINGS) {
      yield;
      const size = largest * shrinking;
      const spacing = clamp(
        ((room * shrinking) / size - ems) / letters,
        SPACING.least,
        style.capitals ? SPACING.most : 2 * SPACING.least,
      );
      const length = (ems + spacing * letters) * size;
      const arcs = course
        ? arcsBeside(course, length * 0.85, size)
        : arcsAcross(dry.length > 1 ? dry : own, length).filter(({ cost }) => cost < WORST_COST);
      const isFree = (box: Box): boolean => isInFrame(box) && !near.some((other) => boxesMeet(box, other));
      const arc = arcs.sort((a, b) => a.cost - b.cost).find((each) => boxesAlong(each, size).every(isFree));
      if (!arc) continue;
      taken.push(...boxesAlong(arc, size));
      const clearing =
        style.clears && pathShape(traceArc(arc, 0.1, 0), stroke(palette.halo, size * 1.5, 0.32));
      return [
        clearing,
        letterAlong(
          arc,
          text,
          size,
          {
            ...outlined(palette[style.ink], kind === 'sea' ? palette.sketchWater : palette.halo, size * 0.17),
            'stroke-opacity': 0.88,
            'font-weight': 600,
            'font-style': style.italic ? 'italic' : undefined,
            'letter-spacing': roundToTenth(spacing * size),
          },
          hexes.length,
        ),
      ];
    }
    return undefined;
  }

  const ordered = lands.toSorted(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.hexes.length - a.hexes.length,
  );
  const lettered: Drawn[] = [];
  for (const land of ordered) lettered.push(yield* letter(land));
  return [lettered, places.drawn];
}
