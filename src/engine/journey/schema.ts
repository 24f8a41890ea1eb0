// The journey's records. Its part of the state is checked in campaign/schema.ts.
import * as v from 'valibot';
import { hexPositionSchema, sceneSchema } from '../campaign/schema';
import { HEX_DIRECTIONS } from '../geometry/hex-grid';
import { HEX_MARKS, type Hex } from './hex';

const { seed, water, ground, highland, markers } = sceneSchema.entries;
const { population, elevation } = markers.entries;
const edge = v.picklist(HEX_DIRECTIONS);
const edges = v.array(edge);

export const hexSchema: v.GenericSchema<Hex> = v.object({
  ...hexPositionSchema.entries,
  seed,
  population,
  elevation,
  water,
  ground: ground.wrapped,
  highland,
  site: v.string(),
  river: v.optional(
    v.object({
      inflows: edges,
      outflow: v.optional(edge),
      edgeSprings: v.optional(edges),
      large: v.optional(v.boolean()),
    }),
  ),
  roads: v.optional(edges),
  settlement: v.optional(v.string()),
  outskirtsOf: v.optional(hexPositionSchema),
  mark: v.optional(v.picklist(HEX_MARKS)),
});

export const settlementSchema = v.object({
  ...hexPositionSchema.entries,
  name: v.string(),
  site: v.string(),
  population,
});
