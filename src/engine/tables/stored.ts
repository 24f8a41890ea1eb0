// A stored table can come from a backup, or be damaged.
import * as v from 'valibot';
import type { OwnTable } from './draft';
import { tableDice } from './table-dice';

const total = v.pipe(v.number(), v.integer());

export const tableSchema: v.GenericSchema<OwnTable> = v.pipe(
  v.object({
    id: v.string(),
    name: v.string(),
    dice: v.string(),
    rows: v.array(v.object({ min: total, max: total, text: v.string(), feature: v.optional(v.string()) })),
    source: v.string(),
    faulty: v.optional(v.literal(true)),
  }),
  v.check(({ dice }) => tableDice(dice) !== undefined),
);
