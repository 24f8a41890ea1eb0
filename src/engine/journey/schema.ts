// The journey's records. Its part of the state is checked in campaign/schema.ts.

import * as v from 'valibot';
import { noteSchema } from '../campaign/notes';
import { hexPositionSchema, sceneSchema } from '../campaign/schema';
import { LAND_KINDS } from '../environment/scene';
import { findSchema, townSchema } from '../finds/schema';
import { HEX_DIRECTIONS } from '../geometry/hex-grid';
import type { Hex, SeenHex } from './hex';
import type { LandRecord } from './named-lands';
import type { PreparedHex } from './prepared';

const { seed, water, ground, highland, markers, sea, lands } = sceneSchema.entries;
const { population, elevation } = markers.entries;
const edge = v.picklist(HEX_DIRECTIONS);
const edges = v.array(edge);
const flag = v.optional(v.boolean());
const { terrain } = ground.wrapped.entries;
const [find, town] = [v.optional(findSchema), v.optional(townSchema)];
const river = v.optional(
  v.object({
    inflows: edges,
    outflow: v.optional(edge),
    edgeSprings: v.optional(edges),
    edgePool: flag,
    placed: flag,
    large: flag,
  }),
);

export const hexSchema: v.GenericSchema<Hex> = v.object({
  ...hexPositionSchema.entries,
  seed,
  population,
  elevation,
  water,
  ground: ground.wrapped,
  highland,
  site: v.string(),
  sea,
  lands,
  river,
  roads: v.optional(edges),
  settlement: v.optional(v.string()),
  label: v.optional(v.string()),
  shaped: flag,
  outskirtsOf: v.optional(hexPositionSchema),
  find,
  town,
  followedUp: v.optional(v.array(v.number())),
});

export const settlementSchema = v.object({
  ...hexPositionSchema.entries,
  name: v.string(),
  site: v.string(),
  population,
});

export const seenSchema: v.GenericSchema<SeenHex> = v.object({
  ...hexPositionSchema.entries,
  elevation,
  terrain,
  forest: flag,
  sea,
  water: v.optional(water),
  lands,
});

export const preparedSchema: v.GenericSchema<PreparedHex> = v.object({
  ...hexPositionSchema.entries,
  ...v.partial(v.object({ elevation, terrain, water, population, name: v.string(), roads: edges })).entries,
  sea,
  river,
  find,
  town,
  imported: flag,
});

export const landSchema: v.GenericSchema<LandRecord> = v.object({
  ...hexPositionSchema.entries,
  kind: v.optional(v.picklist(LAND_KINDS)),
  name: v.string(),
});

export const hexNoteSchema = v.object({ ...hexPositionSchema.entries, ...noteSchema.entries });
