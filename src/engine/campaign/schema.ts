// Checks records that come from outside: from storage, which can be damaged, or from a backup.

import * as v from 'valibot';
import { FULL_DECK, RANKS, SUITS } from '../chance/deck';
import { CAUSES, SCENE_PARTS } from '../environment/causes';
import { SCALES, SEASONS, TIMES_OF_DAY, ZONES } from '../environment/climate';
import { GROUND_DICE, LOCKABLE } from '../environment/house-rules';
import { LAND_KINDS, NEWS, OCCASIONS, SIGHTS_AHEAD } from '../environment/scene';
import { STEERS } from '../environment/steering';
import { COMPASS, LAST_POSITION, TRACKERS } from '../environment/trackers';
import { WATERS } from '../environment/water';
import type { HexDirection } from '../geometry/hex-grid';
import { FIND_SYMBOLS } from '../geometry/layout';
import { recordOf } from '../lists';
import { Refusal } from '../refusal';
import { rollSchema } from '../tables/schema';
import { FEATURES, TERRAINS } from '../terrain/terrain';
import { type EntryBase, FORMAT, type Head } from './records';

export class DamagedData extends Refusal {}
export class NewerData extends Refusal {}

function whole(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.custom<number>((value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max);
}

const count = whole(0);
const flag = v.optional(v.boolean());
const text = v.string();
const terrain = v.picklist(TERRAINS);
const water = v.picklist(WATERS);
const rank = v.picklist(RANKS);
const card = v.object({ rank, suit: v.optional(v.picklist(SUITS)) });

export const handSchema = v.tuple([card, card]);

const markers = v.object({
  ...recordOf(TRACKERS, () => whole(1, LAST_POSITION)),
  direction: whole(0, COMPASS.length - 1),
});
const moveRules = {
  travelWeather: flag,
  finds: flag,
  gentle: flag,
  frontier: flag,
  steers: v.optional(v.array(v.picklist(STEERS))),
};

// Listed again here, to keep the hex grid out of the start-up script.
const heading = v.picklist(['N', 'NE', 'SE', 'S', 'SW', 'NW'] satisfies HexDirection[]);
const position = whole(1, LAST_POSITION);

export const findInSightSchema = v.object({ name: text, symbol: v.picklist(FIND_SYMBOLS), sight: text });

export const sceneSchema = v.object({
  seed: count,
  markers,
  water,
  hiddenWater: v.optional(water),
  ground: v.optional(
    v.object({
      terrain,
      number: whole(1, 100),
      row: v.object({ min: count, max: count, text, feature: v.optional(v.picklist(FEATURES)) }),
      ownTable: v.optional(text),
      odds: v.optional(v.object({ range: text, chance: v.number() })),
      rolls: v.optional(v.array(rollSchema)),
    }),
  ),
  hand: v.optional(handSchema),
  steps: v.optional(v.object(recordOf([...TRACKERS, 'direction'] as const, () => whole(-9, 9)))),
  highland: flag,
  settlement: v.optional(v.object({ name: text, outskirts: flag })),
  find: v.optional(findInSightSchema),
  road: flag,
  riverInHex: flag,
  sea: flag,
  coast: flag,
  lands: v.optional(v.object(recordOf(LAND_KINDS, () => v.optional(text)))),
  arrival: v.optional(
    v.object({
      heading,
      again: flag,
      byRoad: flag,
      fromSea: flag,
      entered: v.optional(v.array(v.picklist(LAND_KINDS))),
    }),
  ),
  ahead: v.optional(
    v.object({ kind: v.picklist(SIGHTS_AHEAD), way: heading, hexes: count, name: v.optional(text) }),
  ),
  causes: v.optional(
    v.object({
      ...recordOf(SCENE_PARTS, () => v.optional(v.picklist(CAUSES))),
      draw: v.optional(
        v.object({
          tens: rank,
          ones: rank,
          from: markers,
          following: v.optional(v.picklist(WATERS)),
          ...moveRules,
          camped: flag,
          landform: v.optional(v.object({ height: position, least: position, most: position })),
        }),
      ),
    }),
  ),
});

const entryId = v.optional(count);
const marked = v.optional(v.literal(true));

/** A hex's record id has room for columns and rows up to this, either way. */
const FARTHEST_HEX = 400_000;

export const hexPositionSchema = v.object({
  column: whole(-FARTHEST_HEX, FARTHEST_HEX),
  row: whole(-FARTHEST_HEX, FARTHEST_HEX),
});

export const siteSchema = v.object({
  id: text,
  since: count,
  field: entryId,
  lair: entryId,
  meetings: entryId,
  meetingsOver: entryId,
  altered: marked,
  hex: v.optional(hexPositionSchema),
});

const rules = v.object({
  ...moveRules,
  staying: flag,
  forests: flag,
  landforms: flag,
  groundByDice: v.optional(v.picklist(GROUND_DICE)),
  locks: v.optional(v.array(v.picklist(LOCKABLE))),
  windOff: flag,
  waterOff: flag,
  terrains: v.optional(v.pipe(v.array(terrain), v.length(LAST_POSITION))),
  climate: v.optional(
    v.object({ zone: v.picklist(ZONES), season: v.picklist(SEASONS), scale: v.picklist(SCALES) }),
  ),
  replacements: v.optional(v.record(text, text)),
});

const positive = v.custom<number>((value) => Number.isFinite(value) && Number(value) > 0);

const journey = v.object({
  hex: hexPositionSchema,
  heading,
  alongWater: v.optional(heading),
  trail: v.optional(v.custom<string>((value) => typeof value === 'string' && /^[0-5]*$/.test(value))),
  count,
  seen: v.optional(count),
  landSeed: v.optional(count),
  declined: flag,
  named: v.optional(v.object(recordOf(LAND_KINDS, () => v.optional(count)))),
  ashore: v.optional(position),
  paused: flag,
  nearCity: flag,
  besideWilds: flag,
  milesPerHex: positive,
  hours: v.optional(v.object(recordOf(TERRAINS, () => positive))),
  realDice: flag,
  overdue: v.optional(v.array(count)),
});

const state = v.object({
  seed: count,
  turn: count,
  draws: count,
  day: whole(1),
  deck: v.object({ seed: count, shuffles: count, dealt: whole(0, FULL_DECK.length) }),
  dealt: v.optional(
    v.array(v.custom<string>((value) => typeof value === 'string' && /^[0-9a-f]{0,64}$/.test(value))),
  ),
  scene: sceneSchema,
  telling: v.optional(
    v.object({
      occasion: v.optional(v.picklist(OCCASIONS)),
      news: v.array(v.picklist(NEWS)),
      detail: v.optional(text),
      table: v.optional(text),
    }),
  ),
  rules,
  time: v.optional(v.picklist(TIMES_OF_DAY)),
  minute: v.optional(whole(0, 24 * 60 - 1)),
  journey: v.optional(journey),
  site: siteSchema,
  cameFrom: entryId,
  current: v.record(text, entryId),
  recentActivities: v.optional(v.array(count)),
});

const format = v.literal(FORMAT);
const head = v.object({
  format,
  id: text,
  name: text,
  created: count,
  revision: count,
  cursor: count,
  end: count,
  lastId: count,
  backedUp: v.optional(count),
  backedUpRevision: v.optional(count),
  defaultWorld: v.optional(v.literal('hekselannen')),
  backfills: v.optional(v.array(text)),
  state,
});
const entry = v.object({
  format,
  id: whole(1),
  previous: count,
  kind: text,
  at: count,
  title: text,
  summary: text,
  state,
  about: v.optional(text),
  written: v.optional(v.array(v.object({ collection: text, id: text }))),
  undone: marked,
});
const versioned = v.object({ format: v.number() });

export function newer(what: string): NewerData {
  return new NewerData(`${what} comes from a newer release of Lay of the Land. Update the app to open it.`);
}

export function assertNotNewer(value: unknown, what: string): void {
  if (v.is(versioned, value) && value.format > FORMAT) throw newer(what);
}

export function assertShape(schema: v.GenericSchema, value: unknown, what: string): void {
  assertNotNewer(value, what);
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const path = v.getDotPath(issue);
  throw new DamagedData(
    `${what} is ${value === undefined ? 'missing' : 'damaged'}${path ? ` (at ${path})` : ''}.`,
  );
}

export function unlessDamaged<Value>(check: () => Value): Value | undefined {
  try {
    return check();
  } catch (error) {
    if (error instanceof DamagedData) return undefined;
    throw error;
  }
}

export function assertHead(value: unknown): asserts value is Head {
  const what = 'The campaign’s main record';
  assertShape(head, value, what);
  const { cursor, end, lastId } = value as Head;
  if (cursor > end || end > lastId) throw new DamagedData(`${what} is damaged (at cursor).`);
}

/** Checks what all kinds of entry share. */
export function assertEntryBase(value: unknown, id: number): asserts value is EntryBase & { kind: string } {
  const what = `Journal entry ${id}`;
  assertShape(entry, value, what);
  const checked = value as EntryBase;
  if (checked.id !== id || checked.previous >= id) throw new DamagedData(`${what} is damaged (at id).`);
}
