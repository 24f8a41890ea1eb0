// Every kind of entry and record, with its schema. Their types are inferred from here. Whatever is read from
// storage or a backup comes through the functions at the end, which upgrade it and then check it.

import * as v from 'valibot';
import { campaignBoardSchema, knownAreaSchema } from './area/schema';
import { battleSchema, forcesOutcomeSchema } from './battle/schema';
import { noteSchema } from './campaign/notes';
import type { Place } from './campaign/places';
import type {
  Collection,
  EditedCollection,
  Entry,
  EntryBase,
  EntryKind,
  Head,
  RecordOf,
} from './campaign/records';
import {
  assertEntryBase,
  assertHead,
  assertNotNewer,
  assertShape,
  DamagedData,
  handSchema,
  newer,
  sceneSchema,
  siteSchema,
} from './campaign/schema';
import type { SiteWithLand } from './campaign/site';
import { ENDINGS } from './encounter/meeting';
import {
  choicesSchema,
  daySchema,
  meetingsSchema,
  ownRegionSchema,
  rolledLairSchema,
  statLineSchema,
} from './encounter/schema';
import type { SceneChanges } from './environment/scene';
import { WATERS } from './environment/water';
import { encounterFieldSchema, sightingRulesSchema } from './field/schema';
import { dealtSchema, leadSchema } from './finds/schema';
import {
  hexNoteSchema,
  hexSchema,
  landSchema,
  preparedSchema,
  seenSchema,
  settlementSchema,
} from './journey/schema';
import { keysOf } from './lists';
import { upgradeEntry, upgradeHead, upgradeRecord } from './migrations/migrations';
import { rollSchema, tableSchema } from './tables/schema';
import { terrainBoxSchema } from './terrain/box-schema';
import { TERRAINS } from './terrain/terrain';

const text = v.string();
const { markers, seed, water, ground, highland, settlement, road, riverInHex, sea, coast, lands, find } =
  sceneSchema.entries;
const { population, elevation } = markers.entries;

const sceneChangesSchema: v.GenericSchema<SceneChanges> = v.partial(
  v.object({
    ...markers.entries,
    water: v.picklist(WATERS),
    terrain: v.picklist(TERRAINS),
    number: ground.wrapped.entries.number,
  }),
);

const siteWithLandSchema: v.GenericSchema<SiteWithLand> = v.object({
  ...siteSchema.entries,
  land: v.object({
    seed,
    population,
    elevation,
    water,
    ground,
    highland,
    settlement,
    road,
    riverInHex,
    sea,
    coast,
    lands,
    find,
  }),
});

const placeSchema: v.GenericSchema<Place> = v.object({ name: text, site: siteWithLandSchema });

const tableRollSchema = v.object({ tableId: text, row: text, text, rolls: v.array(rollSchema) });

/** An entry that moves the scene keeps its `input`, so that it can be replayed. Its result is in its state. */
const ENTRIES = {
  draw: v.object({ input: handSchema }),
  move: v.object({
    input: handSchema,
    outcome: v.object({ rolls: v.array(rollSchema), checks: v.optional(daySchema) }),
  }),
  camp: v.object({ input: handSchema, outcome: v.object({ checks: v.optional(daySchema) }) }),
  set: v.object({ input: sceneChangesSchema }),
  return: v.object({ input: v.object({ site: text }) }),
  correction: v.object({ input: v.object({ draw: v.number(), hand: handSchema }) }),
  shuffle: v.object({}),
  rules: v.object({}),
  time: v.object({}),
  journey: v.object({}),
  find: v.object({}),
  lead: v.object({}),
  note: v.object({}),
  field: v.object({ outcome: encounterFieldSchema }),
  region: v.object({ outcome: choicesSchema }),
  day: v.object({ outcome: daySchema }),
  encounter: v.object({ outcome: meetingsSchema }),
  ending: v.object({}),
  lair: v.object({ outcome: rolledLairSchema }),
  battle: v.object({ outcome: battleSchema }),
  forces: v.object({ outcome: forcesOutcomeSchema }),
  area: v.object({ outcome: campaignBoardSchema }),
  roll: v.object({ outcome: tableRollSchema }),
};

/** Written by commands, under Undo. */
const PLAYED = {
  /** By id: a site that the party has left. */
  site: siteWithLandSchema,
  /** By `hexId`. */
  hex: hexSchema,
  /** By `hexId`, until the party enters. */
  seen: seenSchema,
  prepared: preparedSchema,
  lead: leadSchema,
  /** By `hexId`: the rolls that made its find, its settlement's details and its lead, for Why? */
  rolled: v.object({ rolls: v.array(rollSchema) }),
  /** One record: the rows of the finds' tables that have come. */
  dealt: dealtSchema,
  /** By the meeting's seed: how it ended, and the entry that says so. */
  ending: v.object({ ending: v.picklist(ENDINGS), entry: v.number() }),
  /** For search. */
  land: landSchema,
  /** By folded name. */
  settlement: settlementSchema,
  /** By site and entry: a return to a site, or an entry `about` it. `site` is the id that it had then, if that was another. */
  visit: v.object({ since: v.number(), site: v.optional(text) }),
  /** By the board's id: its area's id, and the entry that holds it as it was left. */
  board: v.object({ area: text, entry: v.number() }),
  /** By entry: what a later entry has made of it. */
  replaced: v.object({ label: text }),
  /** By entry: where it leaves the party, now that a card before it has been corrected. */
  reworked: v.object({ scene: sceneSchema, site: siteSchema, played: v.optional(siteWithLandSchema) }),
};

function binSchema<const Kind extends string, Each>(kind: Kind, record: v.GenericSchema<Each>) {
  return v.object({ id: text, kind: v.literal(kind), records: v.array(record) });
}

/** Written by edits. */
const EDITED = {
  /** By entry. */
  note: noteSchema,
  /** By site. */
  place: placeSchema,
  /** By `landId`: the player's name for a land. */
  'land-name': v.object({ id: text, name: text }),
  /** By `hexId`. */
  'hex-note': hexNoteSchema,
  /** By `makeLairId` or `makeSecretId`. */
  revealed: v.object({ id: text }),
  table: tableSchema,
  /** By folded name: the id of the table that has it. */
  'table-name': v.object({ table: text }),
  region: ownRegionSchema,
  /** By the creature's folded name. */
  'stat-line': statLineSchema,
  area: knownAreaSchema,
  box: terrainBoxSchema,
  setting: sightingRulesSchema,
  /** By kind and number: the bin. */
  deleted: v.variant('kind', [
    binSchema('table', tableSchema),
    binSchema('region', ownRegionSchema),
    binSchema('stat-line', statLineSchema),
    binSchema('area', knownAreaSchema),
    binSchema('place', placeSchema),
  ]),
};

/** What a player has made for any game, which can be copied to a new campaign. */
export const PORTABLE: EditedCollection[] = ['table', 'table-name', 'region', 'stat-line', 'area', 'box'];

type Inferred<Schemas extends Record<string, v.GenericSchema>> = {
  [Name in keyof Schemas]: v.InferOutput<Schemas[Name]>;
};

declare module './campaign/records' {
  interface Kinds {
    entries: Inferred<typeof ENTRIES>;
    played: Inferred<typeof PLAYED>;
    edited: Inferred<typeof EDITED>;
  }
}

const RECORDS: Record<Collection, v.GenericSchema> = { ...PLAYED, ...EDITED };

export const COLLECTIONS = keysOf(RECORDS);

/** A kind that is not here was written by a newer release. */
export function assertKnownKind(kind: string, id: number): asserts kind is EntryKind {
  if (!Object.hasOwn(ENTRIES, kind)) throw newer(`Journal entry ${id}`);
}

export function checkedHead(stored: unknown): Head {
  const head = upgradeHead(stored);
  assertHead(head);
  return head;
}

/** Checks only what all kinds of entry share. */
export function checkedEntryBase(stored: unknown, id: number): EntryBase & { kind: string } {
  const entry = upgradeEntry(stored);
  assertEntryBase(entry, id);
  return entry;
}

export function checkedEntry(stored: unknown, id: number): Entry {
  const what = `Journal entry ${id}`;
  const entry = checkedEntryBase(stored, id);
  assertKnownKind(entry.kind, id);
  assertShape(ENTRIES[entry.kind], entry, what);
  for (const { collection, before, after } of entry.written ?? []) {
    const fits = (value?: object): boolean => !value || v.is(PLAYED[collection], value);
    if (!(Object.hasOwn(PLAYED, collection) && fits(before) && fits(after)))
      throw new DamagedData(`${what} is damaged (at written).`);
  }
  return entry as Entry;
}

/** A stored record without its format, or undefined if it is absent or damaged. */
export function validRecord<Name extends Collection>(
  collection: Name,
  stored: unknown,
): RecordOf<Name> | undefined {
  assertNotNewer(stored, `A saved ${collection}`);
  const upgraded = upgradeRecord(collection, stored);
  if (!v.is(RECORDS[collection], upgraded)) return undefined;
  const { format: _, ...record } = Object(upgraded);
  return record;
}
