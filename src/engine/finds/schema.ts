// The stored shapes of finds, settlements' details and leads.
import * as v from 'valibot';
import { findInSightSchema, hexPositionSchema } from '../campaign/schema';
import { groupSchema } from '../encounter/schema';
import { recordOf } from '../lists';
import { FIND_SECRETS, FIND_STATUSES, type Find, type Lead, type Town } from './find';

const text = v.string();
const flag = v.optional(v.boolean());

export const findSchema: v.GenericSchema<Find> = v.object({
  ...findInSightSchema.entries,
  kind: text,
  great: flag,
  status: v.optional(v.picklist(FIND_STATUSES)),
  hidden: flag,
  followedUp: flag,
  secret: v.object({
    ...recordOf(FIND_SECRETS, () => v.optional(text)),
    groups: v.optional(v.pipe(v.array(groupSchema), v.nonEmpty())),
  }),
  revealed: v.optional(v.array(v.picklist(FIND_SECRETS))),
});

export const townSchema: v.GenericSchema<Town> = v.object({
  trait: text,
  inn: text,
  person: text,
  secret: v.object({ trouble: text }),
  revealed: v.optional(v.array(v.literal('trouble'))),
  rumours: v.optional(v.number()),
});

export const leadSchema: v.GenericSchema<Lead> = v.object({
  ...hexPositionSchema.entries,
  name: text,
  kind: text,
  words: text,
  from: hexPositionSchema,
  day: v.number(),
  entry: v.number(),
  source: text,
});

export const dealtSchema = v.object({ tables: v.record(text, v.pipe(text, v.regex(/^[\da-f]*$/))) });
