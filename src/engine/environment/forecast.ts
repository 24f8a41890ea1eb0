import { type Card, RANKS, type Rank } from '../chance/deck';
import { range, recordOf, sum } from '../lists';
import { rowFor, type TableLookup } from '../tables/table';
import { TERRAINS, type Terrain, tableOfTerrain } from '../terrain/terrain';
import { keepsGround, numberSpelled, waterAfter } from './draw';
import { type HouseRules, terrainAt } from './house-rules';
import { moveMarkers } from './moves';
import type { Scene } from './scene';
import { COMPASS, LAST_POSITION, type Markers, TRACKERS, type Tracker } from './trackers';
import { WATERS, type Water } from './water';

/** The chance of each position, first to last, of each kind of water and of each terrain table. */
export interface Forecast extends Record<Tracker | 'direction', number[]> {
  water: Record<Water, number>;
  terrain: Record<Terrain, number>;
}

/** What one pair of ranks brings, and in how many ways the cards can deal it. */
interface PossibleDraw extends Markers {
  water: Water;
  terrain: Terrain;
  number: number;
  aces: number;
  ways: number;
}

export function possibleDraws(scene: Scene, rules: HouseRules, cards: readonly Card[]): PossibleDraw[] {
  const held = (rank: Rank): number => cards.filter((card) => card.rank === rank).length;
  return RANKS.flatMap((tens) =>
    RANKS.map((ones) => {
      const { markers } = moveMarkers(scene.markers, tens, ones, rules);
      return {
        ...markers,
        water: rules.waterOff ? 'none' : waterAfter(scene, tens, ones, rules),
        terrain: keepsGround(scene, rules) ? scene.ground.terrain : terrainAt(markers.elevation, rules),
        number: numberSpelled(tens, ones),
        aces: Number(tens === 1) + Number(ones === 1),
        ways: held(tens) * (held(ones) - Number(tens === ones)),
      };
    }),
  ).filter(({ ways }) => ways > 0);
}

/** The exact odds of the next draw, if its two cards come from these. */
export function forecast(scene: Scene, rules: HouseRules, cards: readonly Card[]): Forecast {
  const draws = possibleDraws(scene, rules, cards);
  const allWays = cards.length * (cards.length - 1);
  const chanceOf = (part: keyof Forecast, value: number | string): number =>
    sum(draws.filter((draw) => draw[part] === value).map(({ ways }) => ways)) / allWays;
  return {
    ...recordOf(TRACKERS, (tracker) =>
      range(1, LAST_POSITION).map((position) => chanceOf(tracker, position)),
    ),
    direction: COMPASS.map((_, direction) => chanceOf('direction', direction)),
    water: recordOf(WATERS, (water) => chanceOf('water', water)),
    terrain: recordOf(TERRAINS, (terrain) => chanceOf('terrain', terrain)),
  };
}

/** The chance of each ground that the next draw can bring, by the text of its row, likeliest first. */
export function groundForecast(
  scene: Scene,
  rules: HouseRules,
  cards: readonly Card[],
  tables: TableLookup,
): [text: string, chance: number][] {
  if (keepsGround(scene, rules)) return [[scene.ground.row.text, 1]];
  const waysOfRow = new Map<string, number>();
  for (const { terrain, number, ways } of possibleDraws(scene, rules, cards)) {
    const table = tableOfTerrain(terrain, tables);
    for (const total of rules.groundByDice ? range(1, 100) : [number]) {
      const { text } = rowFor(table, total);
      waysOfRow.set(text, (waysOfRow.get(text) ?? 0) + ways);
    }
  }
  const allWays = sum([...waysOfRow.values()]);
  return [...waysOfRow].sort(([, a], [, b]) => b - a).map(([text, ways]) => [text, ways / allWays]);
}
