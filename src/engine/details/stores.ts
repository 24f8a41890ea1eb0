// The stores of details, as tables: one for each kind of land by day and by night, the morning, and foul weather.
import { keysOf, recordOf } from '../lists';
import { OUR_OWN, type Table } from '../tables/table';
import type { Line, Need } from './needs';
import * as people from './people';
import * as skies from './skies';
import * as waters from './waters';
import * as wilds from './wilds';

/** A campaign keeps what each store has dealt in this order, so a new one goes last. */
const LINES = {
  morning: ['Morning in camp', skies.MORNING],
  foul: ['Foul weather', skies.FOUL_WEATHER],
  'clear-day': ['Open land by day', wilds.PLAIN_BY_DAY],
  'rough-day': ['Rough land by day', wilds.HILLS_BY_DAY],
  'mountainous-day': ['Mountains by day', wilds.MOUNTAINS_BY_DAY],
  'wooded-day': ['Woods by day', wilds.FOREST_BY_DAY],
  'marshy-day': ['Marsh by day', wilds.MARSH_BY_DAY],
  'river-day': ['A river by day', waters.RIVER_BY_DAY],
  'lake-day': ['A lake by day', waters.LAKE_BY_DAY],
  'shore-day': ['The shore by day', waters.SHORE_BY_DAY],
  'sea-day': ['The sea by day', waters.SEA_BY_DAY],
  'farms-day': ['Farms by day', people.FARMS_BY_DAY],
  'streets-day': ['Streets by day', people.STREETS_BY_DAY],
  'clear-night': ['Open land by night', wilds.PLAIN_BY_NIGHT],
  'rough-night': ['Rough land by night', wilds.HILLS_BY_NIGHT],
  'mountainous-night': ['Mountains by night', wilds.MOUNTAINS_BY_NIGHT],
  'wooded-night': ['Woods by night', wilds.FOREST_BY_NIGHT],
  'marshy-night': ['Marsh by night', wilds.MARSH_BY_NIGHT],
  'river-night': ['A river by night', waters.RIVER_BY_NIGHT],
  'lake-night': ['A lake by night', waters.LAKE_BY_NIGHT],
  'shore-night': ['The shore by night', waters.SHORE_BY_NIGHT],
  'sea-night': ['The sea by night', waters.SEA_BY_NIGHT],
  'farms-night': ['Farms by night', people.FARMS_BY_NIGHT],
  'streets-night': ['Streets by night', people.STREETS_BY_NIGHT],
} satisfies Record<string, [name: string, lines: Line[]]>;

export type Store = keyof typeof LINES;

export const STORES = keysOf(LINES);

export const DETAIL_TABLES = recordOf(STORES, (store): Table => {
  const [name, lines] = LINES[store];
  const rows = lines.map(([text], index) => ({ min: index + 1, max: index + 1, text }));
  return { id: `details/${store}`, name, dice: `d${rows.length}`, rows, source: OUR_OWN };
});

/** By text, so that a line keeps its needs in a player's copy of its table. */
export const DETAIL_NEEDS = new Map<string, Need[]>(
  Object.values(LINES).flatMap(([, lines]) => lines.map(([text, ...needs]) => [text, needs] as const)),
);
