import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keyOf } from '../../../src/drawing/map/key';
import { drawMap, extentOf } from '../../../src/drawing/map/map';
import { drawPage } from '../../../src/drawing/map/page';
import { MAP_PALETTES } from '../../../src/drawing/map/palette';
import { drawPrint } from '../../../src/drawing/map/print';
import type { Shape } from '../../../src/drawing/shape';
import type { MapLayout, Piece } from '../../../src/engine/geometry/layout';
import { organicOutline } from '../../../src/engine/geometry/organic';
import { cornersOf } from '../../../src/engine/geometry/point';
import { range } from '../../../src/engine/lists';
import { svgText } from '../../../src/formats/svg';
import { SPECIMEN } from './specimen';

const { light } = MAP_PALETTES;
const at = (x: number, y: number) => ({ x, y });
const box = (x: number, y: number, width: number, height: number) => cornersOf({ x, y, width, height });
const field = (...pieces: Piece[]): MapLayout => ({ title: 'Field', width: 48, height: 48, seed: 1, pieces });

const within = (drawing: Shape): Shape[] => [
  drawing,
  ...drawing.children.flatMap((child) => (typeof child === 'string' ? [] : within(child))),
];
const textOf = (drawn: Shape | string): string =>
  typeof drawn === 'string' ? drawn : drawn.children.map(textOf).join('');
const texts = (drawing: Shape) => within(drawing).filter(({ tag }) => tag === 'text');

/** Where each figure of these colours starts, in inches. */
function startsOf(layout: MapLayout, ...colours: string[]) {
  const drawing = drawMap(layout, light, { bare: true });
  const inch = Number(String(drawing.attributes.viewBox).split(' ')[2]) / layout.width;
  return within(drawing)
    .filter(({ attributes }) => colours.includes(String(attributes.fill)))
    .flatMap(({ attributes }) => [...String(attributes.d).matchAll(/M(-?[\d.]+) (-?[\d.]+)/g)])
    .map(([, x, y]) => at(Number(x) / inch, Number(y) / inch));
}

const WOOD: Piece = { kind: 'dense-woods', seed: 1, outline: box(0, 0, 22, 48) };
const trees = (...pieces: Piece[]) => startsOf(field(...pieces), light.darkLeaf);

describe('a map', () => {
  test.each(Object.values(MAP_PALETTES))(
    'stands alone, with nothing that could clash or go missing',
    (palette) => {
      expect(svgText(drawPage(SPECIMEN, palette, { grid: true }))).not.toMatch(
        /NaN|undefined|Infinity| id=|url\(|var\(|filter| style=/,
      );
    },
  );

  test('is sound for pieces of any size, on the table or off it', () => {
    const places = fc.integer({ min: -20, max: 60 });
    const sizes = fc.constantFrom(0.2, 1, 5, 30);
    fc.assert(
      fc.property(
        fc.constantFrom(...SPECIMEN.pieces),
        places,
        places,
        sizes,
        sizes,
        (piece, x, y, width, height) => {
          const moved = { ...piece };
          if ('outline' in moved) moved.outline = organicOutline({ x, y, width, height }, piece.seed);
          if ('path' in moved) moved.path = [at(x, y), at(x, y), at(x + width, y + height)];
          expect(svgText(drawMap(field(moved), light))).not.toMatch(/NaN|undefined|Infinity/);
        },
      ),
      { numRuns: 200 },
    );
  });

  test('keeps trees and houses off water and roads', () => {
    const river: Piece = { kind: 'river', seed: 2, path: [at(0, 12), at(48, 12)], width: 4 };
    const road: Piece = { kind: 'road', seed: 3, path: [at(0, 36), at(48, 36)], width: 2 };
    const town: Piece = { kind: 'buildings', seed: 4, outline: box(26, 0, 22, 48) };
    const inTheWay = ({ y }: { y: number }) => Math.abs(y - 12) < 2 || Math.abs(y - 36) < 1;
    const standing = (...pieces: Piece[]) =>
      startsOf(field(WOOD, town, ...pieces), light.darkLeaf, ...light.roofing);
    expect(standing().filter(inTheWay).length).toBeGreaterThan(20);
    expect(standing(river, road).filter(inTheWay)).toEqual([]);
  });

  test('leaves one piece’s trees where they are when another changes', () => {
    const neighbour = (seed: number): Piece => ({ kind: 'dense-woods', seed, outline: box(28, 0, 20, 48) });
    const [before, after] = [trees(WOOD, neighbour(2)), trees(neighbour(3), WOOD)];
    expect(after.filter(({ x }) => x < 24)).toEqual(before.filter(({ x }) => x < 24));
    expect(after).not.toEqual(before);
  });

  test('plants woods that overlap no more thickly than one', () => {
    expect(trees(WOOD, { ...WOOD, seed: 2 }).length).toBeLessThan(trees(WOOD).length * 1.1);
  });

  test('writes each height, counting from the level that a hill stands on', () => {
    const drawing = drawMap(
      field(
        { kind: 'hill', seed: 1, outline: box(2, 2, 24, 24), levels: 1 },
        { kind: 'hill', seed: 2, outline: box(10, 10, 8, 8), levels: 1, base: 1 },
        { kind: 'slope', seed: 3, path: [at(0, 38), at(48, 38)], width: 8, levels: 4, facing: 'left' },
      ),
      light,
      { bare: true },
    );
    expect(texts(drawing).map(textOf).sort()).toEqual(['1', '2', '4']);
  });

  test.each([
    ['left', 1],
    ['right', -1],
  ] as const)('a slope heading east and facing %s has its top on the other side', (facing, south) => {
    const slope: Piece = {
      kind: 'slope',
      seed: 3,
      path: [at(0, 24), at(48, 24)],
      width: 8,
      levels: 2,
      facing,
    };
    const [foot] = startsOf(field(slope), light.heights[0] as string);
    expect(Math.sign(24 - (foot?.y ?? 24))).toBe(south);
  });

  test('states its scale', () => {
    expect(texts(drawMap(SPECIMEN, light)).map(textOf)).toContain('12 in = 120 yards');
  });

  test('has margins round the table, unless it is bare', () => {
    const { x, y, width, height } = extentOf(SPECIMEN);
    expect(Math.max(x, y)).toBeLessThan(0);
    expect(Math.min(x + width - 60, y + height - 96)).toBeGreaterThan(0);
    const [left, top, across = 0, down = 0] = String(
      drawMap(SPECIMEN, light, { bare: true }).attributes.viewBox,
    )
      .split(' ')
      .map(Number);
    expect([left, top, across / down]).toEqual([0, 0, 60 / 96]);
  });

  test('draws a whole forest in a few hundred elements', () => {
    const forest: Piece = { ...WOOD, outline: box(0, 0, 288, 288) };
    expect(within(drawMap({ ...field(forest), width: 288, height: 288 }, light)).length).toBeLessThan(500);
  });
});

test('the key lists just what is on the map, once, by the piece’s own name if it has one', () => {
  const layout = field({ kind: 'lake', seed: 1, outline: box(0, 40, 48, 20), name: 'Waterway' }, WOOD, {
    ...WOOD,
    seed: 2,
  });
  expect(keyOf(layout, light).map(({ name }) => name)).toEqual(['Dense woods', 'Waterway']);
  expect(keyOf(field(), light)).toEqual([]);
});

test('the key gives each hill the height that the map does, and shows no false one for a slope', () => {
  const hill = { kind: 'hill', seed: 1, outline: box(4, 4, 12, 12), levels: 1 };
  const path = [0, 48].map((x) => ({ x, y: 40 }));
  const layout = field(
    { ...hill, levels: 3 },
    hill,
    { ...hill, levels: 2, steep: true },
    { kind: 'slope', seed: 1, path, width: 7, levels: 4, facing: 'left' },
  );
  expect(keyOf(layout, light).map(({ name, swatch }) => [name, ...texts(swatch).map(textOf)])).toEqual([
    ['Hill, 1 level', '1'],
    ['Steep hill', '2'],
    ['Hill, 3 levels', '3'],
    ['Slope'],
  ]);
});

describe.each([
  ['narrow', 0.42],
  ['wide', 0.7],
])('a list printed in a %s font', (_, letter) => {
  const widthOf = (text, bold) => text.length * letter * (bold ? 1.15 : 1);

  test.each([
    [8, true],
    [200, false],
  ])('of %i items has every word, in legible columns that never meet', (count, isOnePage) => {
    const items = range(1, count).map((index) => ({
      heading: `Wood ${index}:`,
      text: 'so far from the west edge; \nand so far from the north, '.repeat(2).trim(),
    }));
    const pages = drawPrint(SPECIMEN, light, {}, { items, widthOf });
    const lists = pages.map((page) => page.children.at(-1) as Shape).filter((list) => list.tag === 'g');
    expect(lists.flatMap(texts).map(textOf).join(' ')).toBe(
      items.map(({ heading, text }) => `${heading} ${text.replaceAll('\n', '')}`).join(' '),
    );
    expect(pages.length === 1).toBe(isOnePage);
    for (const list of lists) {
      const size = Number(list.attributes['font-size']);
      const lefts = [...new Set(texts(list).map(({ attributes }) => Number(attributes.x))), 720];
      expect(size).toBeGreaterThanOrEqual(8);
      for (const line of texts(list)) {
        const { x, y } = line.attributes;
        const bold = line.children
          .filter((child) => typeof child !== 'string')
          .map(textOf)
          .join('');
        const width = size * (widthOf(bold, true) + widthOf(textOf(line).slice(bold.length), false));
        expect(Number(x) + width).toBeLessThan(lefts[lefts.indexOf(Number(x)) + 1]);
        expect(y).toBeLessThan(960);
      }
    }
  });
});
