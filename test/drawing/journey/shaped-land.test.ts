import { describe, expect, test } from 'vitest';
import { gateOf } from '../../../src/drawing/journey/courses';
import { hexCentre, hexEdge, hexUnder } from '../../../src/drawing/journey/grid';
import { JOURNEY_PALETTES } from '../../../src/drawing/journey/inks';
import { journeyKey } from '../../../src/drawing/journey/key';
import { drawHexLand } from '../../../src/drawing/journey/land';
import { drawNames } from '../../../src/drawing/journey/names';
import { plotOf } from '../../../src/drawing/journey/plot';
import { depthAt, poolsNear } from '../../../src/drawing/journey/surface';
import { shape } from '../../../src/drawing/shape';
import {
  FIRST_HEX,
  HEX_DIRECTIONS,
  hexesApart,
  hexLabel,
  neighbourOf,
  positionsWithin,
} from '../../../src/engine/geometry/hex-grid';
import { between, inBox } from '../../../src/engine/geometry/point';
import { landId } from '../../../src/engine/journey/named-lands';
import { range } from '../../../src/engine/lists';
import { gazetteerMarkdown } from '../../../src/formats/gazetteer';
import { svgText } from '../../../src/formats/svg';
import { textMapperText } from '../../../src/formats/text-mapper';
import { at, hexAt } from '../../engine/journey/support';
import { drawPoster } from '../../support/poster';

const { light } = JOURNEY_PALETTES;
const SEA = { sea: true, elevation: 1, water: 'large-lake' };
const seenAt = (label, parts) => ({ ...at(label), elevation: 3, terrain: 'clear', ...parts });

const within = (drawn) =>
  shape('g', {}, drawn).children.flatMap((child) =>
    typeof child === 'string' ? [] : [child, ...within(child.children)],
  );
const posterOf = (chart) => drawPoster({ title: 'Map', milesPerHex: 6, ...chart }, light).drawing;

/** As the hex at `position` works it out. */
function depthIn(position, hexes, point) {
  const plots = hexes.filter((hex) => hexesApart(hex, position) <= 1).map(plotOf);
  return depthAt(point, poolsNear({ centre: hexCentre(position) }, plots), plots);
}

describe('the coast', () => {
  // Land to the north of row 51, with a town on every hex, and sea that has only been seen to the south.
  const hexes = positionsWithin(FIRST_HEX, 5).map((position) =>
    position.row > 50
      ? seenAt(hexLabel(position), SEA)
      : hexAt(hexLabel(position), { population: 3, settlement: 'Port' }),
  );
  const shore = range(46, 54).map((column) => ({ column, row: 50 }));

  test('leaves towns dry and the middle of the sea wet, and does not follow the grid', () => {
    for (const hex of hexes) expect(depthIn(hex, hexes, plotOf(hex).hub) > 0).toBe(Boolean(hex.sea));
    const onEdges = shore.map((hex) => depthIn(hex, hexes, between(...hexEdge(hex, 'S'))));
    expect(Math.min(...onEdges)).toBeLessThan(-2);
    expect(Math.max(...onEdges)).toBeGreaterThan(2);
  });

  test('is in the same place from both sides of an edge', () => {
    for (const hex of shore)
      for (const edge of HEX_DIRECTIONS)
        for (const share of [0, 0.4, 1]) {
          const point = between(...hexEdge(hex, edge), share);
          expect(depthIn(hex, hexes, point)).toBeCloseTo(depthIn(neighbourOf(hex, edge), hexes, point), 5);
        }
  });

  test('takes a river all the way to open water', () => {
    const rivers = hexes.map((hex) =>
      hex.row === 50 ? hexAt(hexLabel(hex), { river: { inflows: [], outflow: 'S' } }) : hex,
    );
    for (const hex of shore) {
      const sea = neighbourOf(hex, 'S');
      for (const step of range(0, 10))
        expect(
          depthIn(sea, rivers, between(gateOf(hex, 'S', 'river').at, hexCentre(sea), step / 10)),
        ).toBeGreaterThan(0);
    }
  });
});

test('a river that cannot climb ends in a pool on the edge', () => {
  const depthAtEdge = (edgePool) => {
    const hexes = [
      hexAt('5050', { river: { inflows: ['N'], outflow: 'S', edgePool } }),
      hexAt('5051', { elevation: 6 }),
    ];
    return depthIn(FIRST_HEX, hexes, gateOf(FIRST_HEX, 'S', 'river').at);
  };
  expect(depthAtEdge(true)).toBeGreaterThan(0);
  expect(depthAtEdge(false)).toBeLessThan(0);
});

test('a seen hex is drawn in pencil, and the key says so', () => {
  const seen = [seenAt('5050', { elevation: 7, terrain: 'mountainous' }), seenAt('5051', SEA)];
  const inks = within(drawHexLand({ hexes: [], seen }, light)).flatMap(({ attributes }) => [
    attributes.fill,
    attributes.stroke,
  ]);
  expect(inks).toEqual(expect.arrayContaining([light.pencil, light.sketchWater]));
  expect(inks).not.toContain(light.peak);
  expect(journeyKey(light, seen, false).map(({ name }) => name)).toEqual(['Sea', 'Seen from afar']);
});

describe('a named land', () => {
  const lands = { range: 'Grey Peaks' };
  const peaks = (labels) => labels.map((label) => hexAt(label, { elevation: 6, lands }));

  /** The words, and points along the middle of the path that they follow. */
  function letteringOn(chart) {
    const all = within(posterOf(chart));
    const { attributes, children } = all.find(({ tag }) => tag === 'textPath');
    const { d } = all.find((each) => `#${each.attributes.id}` === attributes.href).attributes;
    const [from, control, to] = [...d.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => ({
      x: +x,
      y: +y,
    }));
    const points = range(5, 15).map((step) =>
      between(between(from, control, step / 20), between(control, to, step / 20), step / 20),
    );
    return { text: children.join(''), points };
  }

  test.each([
    ['southeast', ['4848', '4949', '5049', '5150', '5250', '5351']],
    ['northeast', ['4852', '4952', '5051', '5151', '5250', '5350']],
  ])('that runs %s is lettered along its hexes, from west to east', (_, labels) => {
    const { text, points } = letteringOn({ hexes: peaks(labels) });
    expect(text).toBe('GREY PEAKS');
    for (const point of points) expect(labels).toContain(hexLabel(hexUnder(point)));
    expect(points.at(-1).x - points[0].x).toBeGreaterThan(60);
  });

  test('keeps its name clear of a town’s', () => {
    const hexes = peaks(positionsWithin(FIRST_HEX, 2).map(hexLabel)).map((hex) =>
      hex.row === 50 ? { ...hex, population: 3, settlement: 'Highford' } : hex,
    );
    const { boxes } = drawNames(hexes, light);
    for (const point of letteringOn({ hexes }).points)
      expect(boxes.some((box) => inBox(point, box))).toBe(false);
  });

  test('has the player’s name, as text, in the picture and the gazetteer', () => {
    const chart = {
      hexes: peaks(['4950', '5050', '5150']),
      renamed: { [landId('range', 'Grey Peaks')]: '<b>Teeth' },
    };
    expect(svgText(posterOf(chart))).toContain('&lt;B&gt;TEETH</textPath>');
    const gazetteer = gazetteerMarkdown({ title: 'Map', milesPerHex: 6, leads: [], ...chart });
    expect(gazetteer).toMatch(/Teeth\*\* \(range\): 4950, 5050, 5150/);
    expect(gazetteer).not.toMatch(/Grey Peaks|[^\\]<b>/);
  });
});

test('the sea is not a lake or a valley in the text files', () => {
  const hexes = [hexAt('5050', SEA)];
  expect(textMapperText(hexes)).toContain('5050 ocean');
  expect(gazetteerMarkdown({ title: 'Map', milesPerHex: 6, leads: [], renamed: {}, hexes })).toMatch(
    /### 5050\n\n- \*\*Land:\*\* Open sea\n$/,
  );
});
