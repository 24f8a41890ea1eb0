import { beforeAll, describe, expect, test } from 'vitest';
import { openingState } from '../../../src/engine/campaign/records';
import { tellScene } from '../../../src/engine/campaign/telling';
import {
  FIRST_HEX,
  HEX_DIRECTIONS,
  neighbourOf,
  positionsWithin,
} from '../../../src/engine/geometry/hex-grid';
import { hexId } from '../../../src/engine/geometry/hex-id';
import { knownAmong } from '../../../src/engine/journey/hex';
import { fitLandforms, landformAt } from '../../../src/engine/journey/landform';
import { range, sum } from '../../../src/engine/lists';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { spiralHeading, walk, wandering } from './walk';

const WALKS = 200;
const HEXES = 120;
const RULES = { gentle: true, frontier: true, forests: true, landforms: true, travelWeather: true };

const share = (items, isCounted) => items.filter(isCounted).length / items.length;
const mean = (numbers) => sum(numbers) / numbers.length;

/** Each border between two land hexes, once: its step in height, and whether the party crossed it. */
function bordersOf({ hexes, trail }) {
  const known = knownAmong(hexes);
  const crossed = new Set(
    trail.slice(1).flatMap((to, index) => [hexId(to) + hexId(trail[index]), hexId(trail[index]) + hexId(to)]),
  );
  return hexes.flatMap((hex) =>
    HEX_DIRECTIONS.slice(0, 3).flatMap((edge) => {
      const next = known(neighbourOf(hex, edge));
      if (!next || next.sea || hex.sea) return [];
      return {
        step: Math.abs(next.elevation - hex.elevation),
        isOnTrail: crossed.has(hexId(hex) + hexId(next)),
      };
    }),
  );
}

/** How much higher each hex that a river runs into is than the last. */
function riverClimbs({ hexes }) {
  const known = knownAmong(hexes);
  return hexes.flatMap((hex) => {
    const next = hex.river?.outflow && !hex.river.edgePool && known(neighbourOf(hex, hex.river.outflow));
    return next ? next.elevation - hex.elevation : [];
  });
}

/** The words of each scene of a walk, as its move or Camp would tell them. */
function tellWalk({ scenes }, seed) {
  let state = { ...openingState(seed), rules: RULES };
  return scenes.map((scene, turn) => {
    const context = { state, seed: turn, tables: BUILT_IN_ONLY, entryId: state.site.since };
    const { summary, changes } = tellScene({ scene }, context, scene.causes.draw.camped && 'camp');
    state = { ...state, ...changes };
    return summary;
  });
}

describe.each([
  ['in a spiral', () => spiralHeading],
  ['wandering', (seed) => wandering(seed, 9)],
])(`${WALKS} walks of ${HEXES} hexes, %s`, (_, route) => {
  let [walks, borders] = [[], []];
  beforeAll(() => {
    walks = range(1, WALKS).map((seed) => walk(seed, HEXES, RULES, route(seed)));
    borders = walks.flatMap(bordersOf);
  }, 60_000);

  test('have under 1% of borders three or more heights apart', () => {
    expect(share(borders, ({ step }) => step >= 3)).toBeLessThan(0.01);
  });

  test('have steps across the trail at most 1.3 times those along it', () => {
    const meanStep = (isOnTrail) =>
      mean(borders.filter((each) => each.isOnTrail === isOnTrail).map(({ step }) => step));
    expect(meanStep(false) / meanStep(true)).toBeLessThanOrEqual(1.3);
  });

  test('use every height, in about the shares that the rules give', () => {
    const land = walks.flatMap(({ hexes }) => hexes).filter(({ sea }) => !sea);
    for (const [index, percent] of [7, 12, 20, 22, 20, 13, 6].entries()) {
      const used = share(land, ({ elevation }) => elevation === index + 1);
      expect(used).toBeGreaterThan(0.04);
      expect(Math.abs(100 * used - percent), `height ${index + 1}`).toBeLessThan(2.5);
    }
  });

  test('have no river that climbs by two', () => {
    const climbs = walks.flatMap(riverClimbs);
    expect(climbs.length).toBeGreaterThan(5 * WALKS);
    expect(Math.max(...climbs)).toBeLessThan(2);
  });

  test('tell the wind in under 40% of scenes', () => {
    const words = walks.flatMap(tellWalk);
    expect(share(words, (each) => /wind\b|breeze|gale|hurricane/i.test(each))).toBeLessThan(0.4);
  }, 60_000);

  test('have fog or worse in 25 to 40% of scenes', () => {
    const foul = share(
      walks.flatMap(({ scenes }) => scenes),
      ({ markers }) => markers.weather >= 4,
    );
    expect(foul).toBeGreaterThan(0.25);
    expect(foul).toBeLessThan(0.4);
  });
});

describe('the landforms', () => {
  test.each(range(1, 7))(
    'fit a first hex of height %i, wooded or not, with no sea within two',
    (elevation) => {
      for (const forest of [true, undefined]) {
        const seed = fitLandforms(elevation, FIRST_HEX, { elevation, forest });
        expect(landformAt(seed, FIRST_HEX)).toEqual({ elevation, forest });
        expect(positionsWithin(FIRST_HEX, 2).filter((hex) => landformAt(seed, hex).sea)).toEqual([]);
      }
    },
  );

  test('give about half of all journeys a coast within 8 hexes, most of it low', () => {
    const coasts = range(1, 200).map((campaign) => {
      const seed = fitLandforms(campaign, FIRST_HEX, { elevation: 4 });
      const seas = positionsWithin(FIRST_HEX, 8).filter((hex) => landformAt(seed, hex).sea);
      return seas
        .flatMap((sea) => HEX_DIRECTIONS.map((edge) => landformAt(seed, neighbourOf(sea, edge))))
        .filter(({ sea }) => !sea);
    });
    expect(share(coasts, (coast) => coast.length > 0)).toBeGreaterThan(0.4);
    expect(share(coasts, (coast) => coast.length > 0)).toBeLessThan(0.6);
    expect(share(coasts.flat(), ({ elevation }) => elevation <= 3)).toBeGreaterThan(0.6);
  });
});
