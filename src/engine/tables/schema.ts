// A stored table or draft can come from a backup, or be damaged.

import * as v from 'valibot';
import type { Draft, OwnTable } from './draft';
import type { Roll } from './roller';
import { tableDice } from './table-dice';

export const rollSchema: v.GenericSchema<Roll> = v.object({
  label: v.string(),
  result: v.string(),
  rule: v.optional(v.string()),
  stream: v.string(),
  dice: v.optional(v.string()),
  faces: v.optional(v.array(v.number())),
  total: v.optional(v.number()),
  range: v.optional(v.string()),
  chance: v.optional(v.number()),
});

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
