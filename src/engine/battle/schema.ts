// The stored shapes of a battle table and its forces.

import * as v from 'valibot';
import { boxSchema, pointSchema, pointsSchema } from '../geometry/schema';
import { recordOf } from '../lists';
import { rollSchema } from '../tables/schema';
import type { Row, Table } from '../tables/table';
import { terrainBoxSchema } from '../terrain/box-schema';
import type { Battle } from './battle';
import type { ForcesOutcome } from './commands';
import type { BattleFeature } from './features';
import { ARMS, type UnitGroup } from './forces';
import { type BattleOptions, RIVER_ENDS, SIDES, START_LINES } from './options';
import type { BattleRiver } from './river';
import type { BattleRoad } from './roads';
import { CAVALRY, COVERAGE, CROSSINGS, GUNS, HILL_GROUND, HILLS, RIVER_NATURE, WOODS } from './tables';

function resultOf<Text extends string>({ rows }: Table<Row<Text>>): v.GenericSchema<Text> {
  return v.picklist(rows.map(({ text }) => text));
}

const number = v.number();
const rolls = v.array(rollSchema);

const options: v.GenericSchema<BattleOptions> = v.object({
  width: number,
  length: number,
  startLine: v.picklist(START_LINES),
  secondPass: v.boolean(),
  riverEnd: v.picklist(RIVER_ENDS),
  mostHouses: v.optional(number),
  box: v.optional(terrainBoxSchema),
});

const placed = { area: number, pass: number, part: v.union([resultOf(COVERAGE), resultOf(HILL_GROUND)]) };
const covering = { ...placed, box: boxSchema, seed: number };
const mound = v.object({ from: pointSchema, to: pointSchema, width: number, seed: number });

const feature: v.GenericSchema<BattleFeature> = v.variant('contents', [
  v.object({ contents: v.literal('Hills'), ...placed, kind: resultOf(HILLS), mounds: v.array(mound) }),
  v.object({ contents: v.literal('Wood'), ...covering, kind: resultOf(WOODS) }),
  v.object({ contents: v.literal('Field'), ...covering }),
  v.object({ contents: v.literal('Houses'), ...covering, houses: pointsSchema }),
]);

const edgeEnd = v.object({ side: v.picklist(SIDES), point: number });
const nature = resultOf(RIVER_NATURE);

const river: v.GenericSchema<BattleRiver> = v.object({
  entry: edgeEnd,
  exit: v.optional(edgeEnd),
  swamp: v.optional(v.object({ box: boxSchema, seed: number })),
  stretches: v.array(v.object({ area: number, nature, path: pointsSchema })),
});

const roadEnd = v.union([edgeEnd, v.picklist(['junction', 'houses', 'mid-table'])]);

const road: v.GenericSchema<BattleRoad> = v.object({
  from: roadEnd,
  to: roadEnd,
  path: pointsSchema,
  crossings: v.array(v.object({ kind: resultOf(CROSSINGS), nature, at: pointSchema, heading: pointSchema })),
});

export const battleSchema: v.GenericSchema<Battle> = v.object({
  seed: number,
  table: v.object({ options, features: v.array(feature), river: v.optional(river), roads: v.array(road) }),
  rolls,
  realDice: v.optional(v.array(number)),
  thrownFor: v.optional(terrainBoxSchema),
  edited: v.optional(v.literal(true)),
});

const army = v.object(recordOf(ARMS, () => number));

const unitGroup: v.GenericSchema<UnitGroup> = v.object({
  name: v.picklist(['Advance guard', 'First reserve', 'Second reserve']),
  units: army,
  cavalry: v.optional(resultOf(CAVALRY)),
  guns: v.optional(resultOf(GUNS)),
  due: number,
  march: v.pipe(v.array(number), v.nonEmpty()),
});

export const forcesOutcomeSchema: v.GenericSchema<ForcesOutcome> = v.object({
  forces: v.object({
    seed: number,
    armies: v.object(recordOf(SIDES, () => army)),
    plans: v.object(recordOf(SIDES, () => v.object({ groups: v.array(unitGroup), rolls }))),
    move: number,
  }),
});
