// A whole campaign travels as a stream of parts, a batch at a time, so that no size of campaign has to fit in
// memory: its records, then its entries from the oldest, then its head.
import * as v from 'valibot';
import { TERRAIN_TYPES } from '../../engine/area/types';
import { noteSchema } from '../../engine/campaign/notes';
import { placeSchema } from '../../engine/campaign/places';
import type { Collection, Entry, Head } from '../../engine/campaign/records';
import { ownRegionSchema } from '../../engine/encounter/schema';
import { tableSchema } from '../../engine/tables/stored';

export interface SavedRecord {
  collection: Collection;
  id: string;
  value: unknown;
}

export type BackupPart = { record: SavedRecord } | { entry: Entry } | { head: Head };

export type BackupParts = AsyncIterable<BackupPart[]>;

/** Hears how much of a long job is done, from 0 to 1. It may throw to stop the job. */
export type Progress = (done: number) => void;

const terrainType = v.picklist(TERRAIN_TYPES);

const SCHEMAS: Record<Collection, v.GenericSchema> = {
  note: noteSchema,
  place: placeSchema,
  table: tableSchema,
  region: ownRegionSchema,
  area: v.object({
    name: v.string(),
    compulsory: terrainType,
    optional: v.strictTuple([terrainType, terrainType]),
    excluded: v.array(terrainType),
  }),
  setting: v.nonOptional(v.unknown()),
};

export function isValid({ collection, value }: SavedRecord): boolean {
  return v.is(SCHEMAS[collection], value);
}
