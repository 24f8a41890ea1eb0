import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withAreaChosen } from '../../../src/engine/battle/edits';
import { battleFromSeed, generateBattle } from '../../../src/engine/battle/generate';
import { battleLayout } from '../../../src/engine/battle/layout';
import { piecesOf } from '../../../src/engine/battle/pieces';
import { riverPath } from '../../../src/engine/battle/river';
import { seededDice } from '../../../src/engine/chance/dice';
import { crossingsOf, distanceToPath, offsetPath, segmentsOf } from '../../../src/engine/geometry/path';
import { distance, inBox } from '../../../src/engine/geometry/point';
import { pathMeetsOutline } from '../../../src/engine/geometry/polygon';
import { scriptedDice } from '../../support/dice';
import { anyOptions, FACES } from './support';

const ALL_HILLS = Object.fromEntries(
  [1, 2].flatMap((pass) => FACES.map((area) => [`pass:${pass}/area:${area}`, [4]])),
);

const anyTable = fc
  .tuple(anyOptions, fc.nat())
  .map(([chosen, seed]) => generateBattle(chosen, seededDice(seed)).result);
const hilliest = fc
  .tuple(anyOptions, fc.nat())
  .map(
    ([chosen, seed]) => generateBattle({ ...chosen, secondPass: true }, scriptedDice(ALL_HILLS, seed)).result,
  );

// A new hill is the edit that disturbs most.
const withNewHill = fc
  .tuple(anyOptions, fc.nat(), fc.constantFrom(...FACES))
  .map(
    ([chosen, seed, area]) =>
      withAreaChosen(battleFromSeed(seed, chosen), { area, pass: 1, contents: 'Hills' }, seed).table,
  );

// Sampled once, since every property is checked on the same tables.
const TABLES = [...fc.sample(withNewHill, 50), ...fc.sample(anyTable, 120), ...fc.sample(hilliest, 30)];

const coursesOf = ({ river, roads }) => [
  ...(river ? [riverPath(river)] : []),
  ...roads.map(({ path }) => path),
];
const housesOf = ({ features }) => features.flatMap(({ houses = [] }) => houses);

describe('on any table', () => {
  it('the river and roads are unbroken, and stay on it', () => {
    for (const table of TABLES) {
      const { width, length } = table.options;
      for (const path of coursesOf(table)) {
        expect(Math.max(...segmentsOf(path).map((segment) => distance(...segment)))).toBeLessThan(7);
        expect(path.every((point) => inBox(point, { x: 0, y: 0, width, height: length }))).toBe(true);
      }
      const stretches = table.river?.stretches ?? [];
      expect(stretches.slice(1).map(({ path }) => path[0])).toEqual(
        stretches.slice(0, -1).map(({ path }) => path.at(-1)),
      );
    }
  });

  it('each road reaches the edge or the junction that it is said to', () => {
    for (const { roads, options } of TABLES) {
      for (const road of roads) {
        for (const [end, at] of [
          [road.from, road.path[0]],
          [road.to, road.path.at(-1)],
        ]) {
          if (end === 'junction')
            expect(roads.filter((other) => other !== road).flatMap(({ path }) => path)).toContainEqual(at);
          if (!end.side) continue;
          expect(at.x).toBe(end.side === 'west' ? 0 : options.width);
          expect(Math.abs(at.y - (end.point * options.length) / 6)).toBeLessThan(options.length / 12);
        }
      }
    }
  });

  it('neither bank of a river or road, as drawn, touches a hill', () => {
    for (const table of TABLES) {
      const { pieces } = battleLayout(table, 1);
      const banks = pieces
        .filter(({ width }) => width)
        .flatMap(({ path, width }) => [-width / 2, width / 2].map((aside) => offsetPath(path, aside)));
      const hills = pieces.filter(({ kind }) => kind === 'hill');
      expect(banks.filter((bank) => hills.some(({ outline }) => pathMeetsOutline(bank, outline)))).toEqual(
        [],
      );
    }
  });

  it('a road has a bridge or ford wherever it crosses the river', () => {
    for (const { river, roads } of TABLES.filter(({ river }) => river)) {
      for (const { path, crossings } of roads)
        expect(crossings).toHaveLength(crossingsOf(path, riverPath(river)).length);
    }
  });

  // A house of 3 by 2 in reaches 1.8 in from its middle.
  it('houses have 4 in of room, and stand off the water and the roads', () => {
    for (const table of TABLES) {
      const houses = housesOf(table);
      const gaps = houses.flatMap((house, index) =>
        houses.slice(index + 1).map((other) => distance(house, other) - 3.6),
      );
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
      expect(
        Math.min(
          ...houses.flatMap((house) => coursesOf(table).map((path) => distanceToPath(house, path) - 1.8)),
        ),
      ).toBeGreaterThan(0.6);
    }
  });

  it('woods, houses and fields are in front of the start lines', () => {
    for (const table of TABLES) {
      const { width, startLine } = table.options;
      const eastings = [
        ...table.features.flatMap(({ box }) => (box ? [box.x, box.x + box.width] : [])),
        ...housesOf(table).flatMap(({ x }) => [x - 1.8, x + 1.8]),
      ];
      expect(eastings.filter((x) => x < startLine || x > width - startLine)).toEqual([]);
    }
  });

  it('every listed piece has its own letter on the map', () => {
    for (const table of TABLES.slice(-40)) {
      const marks = new Set(piecesOf(table).map(({ mark }) => mark));
      const badges = battleLayout(table, 1).labels.filter(({ look }) => look === 'badge');
      expect(badges.map(({ text }) => text)).toEqual([...marks]);
    }
  });

  it('nothing is lost in a backup', () => {
    expect(JSON.parse(JSON.stringify(TABLES))).toEqual(TABLES);
  });
});
