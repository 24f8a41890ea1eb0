// The outline of the ground on which some amount is above a level, within one hex. Amounts are sampled on a
// lattice of triangles whose border two neighbours share, so their outlines meet.
import { between, type Point, plus } from '../../engine/geometry/point';
import { itemAt, range } from '../../engine/lists';
import { curve, formatPoint } from '../pen';
import { HEX_RADIUS, ROW_HEIGHT } from './grid';

/** Steps of the lattice from the centre to a corner. */
const STEPS = 6;

/** Steps to the east and to the southeast. */
type Step = [east: number, southeast: number];

const NODES = range(-STEPS, STEPS)
  .flatMap((east) => range(-STEPS, STEPS).map((southeast): Step => [east, southeast]))
  .filter(([east, southeast]) => Math.abs(east + southeast) <= STEPS);

const INDEXES = new Map(NODES.map((node, index) => [node.join(), index]));
const indexOf = (east: number, southeast: number): number => INDEXES.get(`${east},${southeast}`) ?? -1;

const OFFSETS = NODES.map(([east, southeast]) => ({
  x: ((east + southeast / 2) * HEX_RADIUS) / STEPS,
  y: (southeast * ROW_HEIGHT) / 2 / STEPS,
}));

/** Each is clockwise. */
const TRIANGLES = NODES.flatMap(([a, b], index): [number, number, number][] => [
  [index, indexOf(a + 1, b), indexOf(a, b + 1)],
  [index, indexOf(a + 1, b - 1), indexOf(a + 1, b)],
]).filter((corners) => !corners.includes(-1));

const SIDES = TRIANGLES.flatMap(([a, b, c]): Step[] => [
  [a, b],
  [b, c],
  [c, a],
]);
const SIDE_NAMES = new Set(SIDES.map(String));
/** The sides that belong to one triangle only. */
const BORDER = SIDES.filter(([from, to]) => !SIDE_NAMES.has(`${to},${from}`));

export function latticeAround(centre: Point): Point[] {
  return OFFSETS.map((offset) => plus(centre, offset));
}

/** A number for the place where the outline crosses a side, which is higher than that of any node. */
function crossing(inside: number, outside: number): number {
  return (inside + 1) * NODES.length + outside;
}

/** From each place on the outline to the next, clockwise: across the hex, and along its border. */
function linksOf(isInside: readonly boolean[]): Record<'across' | 'along', Map<number, number>> {
  const [across, along] = [new Map<number, number>(), new Map<number, number>()];
  const cut = (odd: number, next: number, last: number): unknown =>
    isInside[odd]
      ? across.set(crossing(odd, next), crossing(odd, last))
      : across.set(crossing(last, odd), crossing(next, odd));
  for (const [a, b, c] of TRIANGLES) {
    if (isInside[a] !== isInside[b]) isInside[a] === isInside[c] ? cut(b, c, a) : cut(a, b, c);
    else if (isInside[a] !== isInside[c]) cut(c, a, b);
  }
  for (const [from, to] of BORDER) {
    if (isInside[from]) along.set(from, isInside[to] ? to : crossing(from, to));
    else if (isInside[to]) along.set(crossing(to, from), to);
  }
  return { across, along };
}

export interface Contour {
  /** Path text to fill. */
  area: string;
  /** Path text to stroke, which leaves out the hex's own border. */
  edge: string;
}

export function contourAbove(level: number, amounts: readonly number[], lattice: readonly Point[]): Contour {
  const contour = { area: '', edge: '' };
  if (amounts.every((amount) => amount <= level)) return contour;
  const { across, along } = linksOf(amounts.map((amount) => amount > level));
  const pointOf = (place: number): Point => {
    if (place < NODES.length) return itemAt(lattice, place);
    const [inside, outside] = [Math.floor(place / NODES.length) - 1, place % NODES.length];
    const share = (itemAt(amounts, inside) - level) / (itemAt(amounts, inside) - itemAt(amounts, outside));
    return between(itemAt(lattice, inside), itemAt(lattice, outside), share);
  };
  /** Uses up the links from a place for as far as they go. */
  const follow = (links: Map<number, number>, start: number): number[] => {
    const places = [start];
    for (let next = links.get(start); next !== undefined; next = links.get(next)) {
      links.delete(itemAt(places, places.length - 1));
      places.push(next);
    }
    return places;
  };

  for (const links of [along, across])
    for (let place of links.keys()) {
      contour.area += `M${formatPoint(pointOf(place))}`;
      while (along.has(place) || across.has(place)) {
        const isBorder = along.has(place);
        const places = follow(isBorder ? along : across, place);
        const points = places.map(pointOf);
        const stretch = isBorder ? `M${points.map(formatPoint).join(' ')}` : curve(points);
        contour.area += `L${stretch.slice(1)}`;
        if (!isBorder) contour.edge += stretch;
        place = itemAt(places, places.length - 1);
      }
      contour.area += 'z';
    }
  return contour;
}

/** The same, kept to where `limits` are above 0. */
export function contourWithin(
  level: number,
  amounts: readonly number[],
  lattice: readonly Point[],
  limits?: readonly number[],
): Contour {
  const limited = limits && amounts.map((amount, index) => Math.min(amount, level + itemAt(limits, index)));
  return contourAbove(level, limited ?? amounts, lattice);
}
