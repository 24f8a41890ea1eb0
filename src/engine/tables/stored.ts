// A stored table or draft can come from a backup, or be damaged.
import * as v from 'valibot';
import type { Draft, OwnTable } from './draft';
import { tableDice } from './table-dice';

const total = v.pipe(v.number(), v.integer());

export const tableSchema: v.GenericSchema<OwnTable> = v.pipe(
  v.object({
    id: v.string(),
    name: v.string(),
    dice: v.string(),
    rows: v.array(v.object({ min: total, max: total, text: v.string(), feature: v.optional(v.string()) })),
    source: v.string(),
    group: v.optional(v.string()),
    faulty: v.optional(v.literal(true)),
  }),
  v.check(({ dice }) => tableDice(dice) !== undefined),
);

export const draftSchema: v.GenericSchema<Draft> = v.object({
  name: v.string(),
  dice: v.string(),
  rows: v.array(v.object({ range: v.string(), text: v.string(), feature: v.optional(v.string()) })),
  source: v.optional(v.string()),
  group: v.optional(v.string()),
});
