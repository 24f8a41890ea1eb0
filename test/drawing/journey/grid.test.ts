import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contourAbove, latticeAround } from '../../../src/drawing/journey/contours';
import { boundsShownBy, hexCentre, hexEdge, hexUnder, ROW_HEIGHT } from '../../../src/drawing/journey/grid';
import { HEX_DIRECTIONS, isInBounds, neighbourOf } from '../../../src/engine/geometry/hex-grid';
import { between, boxAt, distance } from '../../../src/engine/geometry/point';

const number = fc.integer({ min: -200, max: 200 });
const anyPosition = fc.record({ column: number, row: number }, { noNullPrototype: true });
const anyDirection = fc.constantFrom(...HEX_DIRECTIONS);
const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);

test('north is up, and even columns sit lower', () => {
  expect(hexCentre({ column: 50, row: 50 })).toEqual({ x: 0, y: 0 });
  expect(hexCentre({ column: 50, row: 49 }).y).toBeCloseTo(-ROW_HEIGHT);
  expect(hexCentre({ column: 51, row: 50 }).y).toBeCloseTo(-ROW_HEIGHT / 2);
});

test('a tap just inside any edge is on the hex, and one just outside is on its neighbour', () => {
  fc.assert(
    fc.property(anyPosition, anyDirection, share, (position, direction, along) => {
      const onEdge = between(...hexEdge(position, direction), 0.1 + 0.8 * along);
      expect(hexUnder(between(hexCentre(position), onEdge, 0.98))).toEqual(position);
      expect(hexUnder(between(hexCentre(position), onEdge, 1.02))).toEqual(neighbourOf(position, direction));
    }),
  );
});

test('the block for a view holds the hex under every point of it', () => {
  fc.assert(
    fc.property(number, number, share, share, (x, y, across, down) => {
      const view = boxAt({ x: x * 7.3, y: y * 7.3 }, 400, 290);
      const point = { x: view.x + across * view.width, y: view.y + down * view.height };
      expect(isInBounds(hexUnder(point), boundsShownBy(view))).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

const ORIGIN = { x: 0, y: 0 };
const lattice = latticeAround(ORIGIN);
const pointsOf = (path) => [...path.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => ({ x: +x, y: +y }));

test('the contour of a cone is one ring at the radius of its level', () => {
  const { area, edge } = contourAbove(
    -20,
    lattice.map((point) => -distance(point, ORIGIN)),
    lattice,
  );
  expect(area.match(/M/g)).toHaveLength(1);
  for (const point of pointsOf(edge)) expect(Math.abs(distance(point, ORIGIN) - 20)).toBeLessThan(1);
});

test('ground that runs out of the hex is filled to the border, but outlined only across it', () => {
  const { area, edge } = contourAbove(
    5,
    lattice.map(({ x }) => x),
    lattice,
  );
  expect(new Set(pointsOf(edge).map(({ x }) => x))).toEqual(new Set([5]));
  expect(pointsOf(area)).toContainEqual({ x: 40, y: 0 });
});
