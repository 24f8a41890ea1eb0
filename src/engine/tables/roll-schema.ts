import * as v from 'valibot';
import type { Roll } from './roller';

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
