import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boundsShownBy, hexCentre, hexEdge, widened } from '../../../src/drawing/journey/grid';
import { JOURNEY_PALETTES } from '../../../src/drawing/journey/inks';
import { journeyKey } from '../../../src/drawing/journey/key';
import { drawHexLand } from '../../../src/drawing/journey/land';
import { drawNames, emsOf } from '../../../src/drawing/journey/names';
import { plotOf } from '../../../src/drawing/journey/plot';
import { depthAt, poolsNear, surfaceAt } from '../../../src/drawing/journey/surface';
import { drawPartyLayer, drawView } from '../../../src/drawing/journey/view';
import { shape } from '../../../src/drawing/shape';
import { makeBlankFind } from '../../../src/engine/finds/find';
import {
  boundsAround,
  FIRST_HEX,
  HEX_DIRECTIONS,
  hexesApart,
  hexLabel,
  isInBounds,
  neighbourOf,
  positionsWithin,
} from '../../../src/engine/geometry/hex-grid';
import { between, boxAt, boxesMeet, distance, grown } from '../../../src/engine/geometry/point';
import { knownAmong } from '../../../src/engine/journey/hex';
import { svgText } from '../../../src/formats/svg';
import { at, hexAt } from '../../engine/journey/support';
import { walkedMap } from '../../engine/journey/walk';
import { drawPoster } from '../../support/poster';

const { light, dark } = JOURNEY_PALETTES;
const walk = walkedMap(1, 150, 0.55);
const known = knownAmong(walk.hexes);

const within = (drawn) =>
  shape('g', {}, drawn).children.flatMap((child) =>
    typeof child === 'string' ? [] : [child, ...within(child.children)],
  );
const texts = (drawn) => within(drawn).filter(({ tag }) => tag === 'text');
const wordsOn = (drawn) => texts(drawn).map(({ children }) => children.join(''));
const figuresOf = (drawn) =>
  within(drawn).flatMap(({ attributes: { d = '', ...ink } }) =>
    d
      .split('M')
      .slice(1)
      .map((figure) => `${ink.fill}${ink.stroke} ${figure}`),
  );
const startsIn = (drawn, colour) =>
  within(drawn)
    .filter(({ attributes }) => attributes.fill === colour)
    .flatMap(({ attributes }) => [...attributes.d.matchAll(/M(-?[\d.]+) (-?[\d.]+)/g)])
    .map(([, x, y]) => ({ x: +x, y: +y }));
const allPlots = walk.hexes.map(plotOf);
const plotsAround = (hex) => allPlots.filter((other) => hexesApart(hex, other.hex) <= 1);
const posterOf = (parts, palette = light) =>
  drawPoster({ title: 'Map', milesPerHex: 6, ...walk, ...parts }, palette).drawing;

describe('neighbours', () => {
  const pairs = walk.hexes.flatMap((hex) =>
    HEX_DIRECTIONS.flatMap((edge) => {
      const other = known(neighbourOf(hex, edge));
      return other ? [{ hex, edge, other }] : [];
    }),
  );

  test('agree on the height, cover and shore all along their edge', () => {
    for (const { hex, edge, other } of pairs.filter(({ edge }) => edge === 'N' || edge === 'SE'))
      for (const share of [0, 0.3, 0.6, 1]) {
        const point = between(...hexEdge(hex, edge), share);
        const [one, two] = [hex, other].map((each) => {
          const plots = plotsAround(each);
          return {
            ...surfaceAt(point, plots),
            depth: Math.max(-5, depthAt(point, poolsNear({ centre: hexCentre(each) }, plots), plots)),
          };
        });
        for (const amount in one) expect(one[amount]).toBeCloseTo(two[amount], 5);
      }
  });

  test('bring a river or a road to the same point', () => {
    const gap = (ones, others) =>
      Math.min(...ones.flatMap((one) => others.map((other) => distance(one, other))));
    const rivers = pairs.filter(({ hex, edge }) => hex.river?.outflow === edge);
    const roads = pairs.filter(({ hex, edge }) => hex.roads?.includes(edge));
    expect(Math.min(rivers.length, roads.length)).toBeGreaterThan(5);
    for (const { hex, other } of rivers)
      expect(
        gap(
          [plotOf(hex).rivers[0].path.at(-1)],
          plotOf(other).rivers.map(({ path }) => path[0]),
        ),
      ).toBeLessThan(0.01);
    for (const { hex, other } of roads)
      expect(gap(...[hex, other].map((each) => plotOf(each).roads.map(([start]) => start)))).toBeLessThan(
        0.01,
      );
  });

  test('share one lake if both have one, and one forest', () => {
    const onEdge = between(...hexEdge(at('5050'), 'S'));
    const plotsWith = (north, south) => [hexAt('5050', north), hexAt('5051', south)].map(plotOf);
    const lakes = plotsWith({ water: 'lake' }, { water: 'lake' });
    expect(depthAt(onEdge, poolsNear(lakes[0], lakes), lakes)).toBeGreaterThan(0);
    expect(surfaceAt(onEdge, plotsWith({ terrain: 'wooded' }, { terrain: 'wooded' })).woods).toBeGreaterThan(
      0.52,
    );
  });
});

test('a hex looks the same whatever part of the map is drawn', () => {
  const whole = new Set(figuresOf(drawHexLand(walk, light)));
  for (const hex of walk.hexes.filter((_, index) => index % 15 === 0)) {
    // Another site id, so that nothing kept from the whole map is used.
    const hexes = walk.hexes
      .filter((other) => hexesApart(hex, other) <= 1)
      .map((each) => ({ ...each, site: 'new' }))
      .reverse();
    const alone = figuresOf(drawHexLand({ hexes, bounds: boundsAround(hex, 0) }, light));
    expect(alone.length).toBeGreaterThan(5);
    expect(alone.filter((figure) => !whole.has(figure))).toEqual([]);
  }
});

test('a hex is drawn afresh when it or a neighbour changes', () => {
  const draw = (...hexes) => drawHexLand({ hexes, bounds: boundsAround(at('5050'), 0) }, light);
  expect(startsIn(draw(hexAt('5050')), light.crown)).toEqual([]);
  expect(startsIn(draw(hexAt('5050', { terrain: 'wooded' })), light.crown).length).toBeGreaterThan(25);
  expect(draw(hexAt('5050'), hexAt('5051', { elevation: 7 }))).not.toEqual(
    draw(hexAt('5050'), hexAt('5051')),
  );
});

test('peaks stand on mountains, and snow only on the high ones', () => {
  const count = (elevation, colour) =>
    startsIn(drawHexLand({ hexes: [hexAt('5050', { elevation })] }, light), colour).length;
  expect([5, 6, 7].map((elevation) => count(elevation, light.peak) > 0)).toEqual([false, true, true]);
  expect([5, 6, 7].map((elevation) => count(elevation, light.snow) > 0)).toEqual([false, false, true]);
});

test('a mountain hex keeps a peak beside its river and road, wherever it lies', () => {
  for (const position of positionsWithin(FIRST_HEX, 3)) {
    const hex = hexAt(hexLabel(position), {
      elevation: 6,
      river: { inflows: ['N'], outflow: 'S' },
      roads: ['NW', 'SE'],
    });
    expect(startsIn(drawHexLand({ hexes: [hex] }, light), light.peak).length).toBeGreaterThan(0);
  }
});

test('no tree stands in a river or on a road', () => {
  const hex = hexAt('5050', {
    terrain: 'wooded',
    river: { inflows: ['N'], outflow: 'S' },
    roads: ['NW', 'SE'],
  });
  const { rivers, roads } = plotOf(hex);
  const trees = startsIn(drawHexLand({ hexes: [hex] }, light), light.crown);
  expect(trees.length).toBeGreaterThan(10);
  for (const point of [...rivers[0].path, ...roads.flat()])
    for (const tree of trees) expect(distance(tree, point)).toBeGreaterThan(4);
});

test('names never collide, though every hex has one', () => {
  const name = fc.oneof(
    fc.string({ minLength: 1, maxLength: 60 }),
    fc.string({ unit: fc.constantFrom(...'WM 城'), maxLength: 40 }),
  );
  const positions = positionsWithin(FIRST_HEX, 2);
  const lots = fc.array(fc.tuple(name, fc.integer({ min: 1, max: 7 })), { minLength: 19, maxLength: 19 });
  fc.assert(
    fc.property(lots, fc.constantFrom(1, 1.6, 2.6), (named, enlargement) => {
      const hexes = named.map(([name, population], index) =>
        hexAt(hexLabel(positions[index]), {
          name,
          population,
          settlement: population < 5 ? 'Town' : undefined,
        }),
      );
      const boxes = texts(drawNames(hexes, light, enlargement).drawn).map(
        ({ attributes, children: [line] }) => {
          const size = attributes['font-size'];
          const middle = { x: attributes.x, y: attributes.y - 0.35 * size };
          return grown(boxAt(middle, emsOf(line, attributes['font-weight']) * size, size), -0.5);
        },
      );
      expect(boxes.some((box, index) => boxes.slice(0, index).some((other) => boxesMeet(box, other)))).toBe(
        false,
      );
    }),
    { numRuns: 40 },
  );
});

test('the player’s name outranks the settlement’s', () => {
  const town = hexAt('5050', { population: 3, settlement: 'Oakford' });
  expect(wordsOn(drawNames([town], light).drawn)).toEqual(['Oakford']);
  expect(wordsOn(drawNames([{ ...town, name: 'Home' }], light).drawn)).toEqual(['Home']);
});

test('a phone’s view draws its own block, and nothing of the rest', () => {
  const bounds = widened(boundsShownBy(boxAt(hexCentre(FIRST_HEX), 400, 290)), 1);
  const view = { ...walk, bounds, scale: 0.9 };
  const drawing = drawView(view, light);
  const drawn = Object.values(drawing);
  const numbers = wordsOn(drawn).filter((word) => /^\d+$/.test(word));
  expect(numbers.sort()).toEqual(
    walk.hexes
      .filter((hex) => isInBounds(hex, bounds))
      .map(hexLabel)
      .sort(),
  );
  expect(
    drawView({ ...view, hexes: walk.hexes.filter((hex) => isInBounds(hex, widened(bounds, 1))) }, light),
  ).toEqual(drawing);
  expect(within(drawn).length).toBeLessThan(12 * numbers.length);
});

test('a hex just uncovered is drawn with the party as it will be in the land', () => {
  const figuresWith = (isUncovered) => figuresOf(drawPartyLayer({ ...walk, scale: 1, isUncovered }, light));
  const inLand = figuresOf(drawHexLand({ hexes: walk.hexes, bounds: boundsAround(walk.party, 0) }, light));
  expect(figuresWith(true)).toEqual([...inLand, ...figuresWith(false)]);
});

describe('the poster', () => {
  test('has the title, every hex number and name, the scale, north and the key', () => {
    const words = wordsOn(posterOf({ title: 'The Marches' }));
    const names = walk.hexes.flatMap(({ settlement, population }) =>
      settlement && population > 1 ? settlement : [],
    );
    expect(words).toEqual(
      expect.arrayContaining([
        'The Marches',
        'N',
        'River',
        'Party and trail',
        ...walk.hexes.map(hexLabel),
        ...names,
      ]),
    );
    expect(words).toContainEqual(expect.stringMatching(/^\d+ miles$/));
  });

  test('prints parts of one size at one scale, whatever is on them', () => {
    const [full, sparse] = ['5050', '4346'].map((label) =>
      drawPoster(
        { title: 'Map', milesPerHex: 6, ...walk, bounds: boundsAround(at(label), 4), fillsPage: true },
        light,
      ),
    );
    expect(sparse.scale).toBe(full.scale);
  });

  test('has a key of just what is on it', () => {
    const hexes = [hexAt('5050', { elevation: 5, terrain: 'wooded', find: makeBlankFind('ruin') })];
    expect(journeyKey(light, hexes, false).map(({ name }) => name)).toEqual([
      'Hills',
      'Woods',
      'Ruin',
      'Secret find',
    ]);
  });

  test('has no broken figure, for any walk or a single hex, in either theme', () => {
    const maps = [1, 2, 30, 60].map((count) => walkedMap(count, count));
    const brook = { hexes: [hexAt('5050', { river: { inflows: [] } })] };
    for (const map of [...maps, brook])
      for (const palette of [light, dark])
        expect(svgText(posterOf(map, palette))).not.toMatch(/NaN|undefined|Infinity/);
  });

  test('keeps a hostile name as text', () => {
    const name = '<b>&"\u0000</text>';
    const text = svgText(posterOf({ title: name, hexes: [hexAt('5050', { name })] }));
    expect(text.match(/&lt;b&gt;&amp;&quot;&lt;\/text&gt;/g)).toHaveLength(3);
    expect(text).not.toContain('<b>');
  });
});
