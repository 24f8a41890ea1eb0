// The stored shapes of encounters, lairs and regions.

import * as v from 'valibot';
import { TIMES_OF_DAY } from '../environment/climate';
import { LAST_POSITION } from '../environment/trackers';
import { sightingSchema } from '../field/schema';
import { keysOf, recordOf } from '../lists';
import { rollSchema } from '../tables/schema';
import { TERRAINS } from '../terrain/terrain';
import { BANNERS } from './banners';
import type { RolledLair } from './commands';
import { FAMILIES } from './creatures/bestiary';
import type { Group, Patrol } from './group';
import { EAST_WEST, NORTH_SOUTH } from './halves';
import { FLOODED } from './lair';
import type { Day, Meeting, Meetings } from './meeting';
import type { OwnRegion } from './own-region';
import { FALSE_PATROL_ODDS } from './patrol';
import { RARITIES } from './rarity';
import { WORLDS } from './regions';
import { WATERWAYS } from './standard-tables';
import type { StatLine } from './stat-lines';
import type { EncounterChoices } from './whereabouts';

export const MOST_CHECKS = 6;

const number = v.number();
const text = v.string();
const flag = v.optional(v.boolean());
const rolls = v.array(rollSchema);
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(number, v.integer(), v.minValue(1), v.maxValue(most));

const banners = BANNERS.rows.map(({ banner }) => banner);

const patrol: v.GenericSchema<Patrol> = v.object({
  banner: v.object({
    colour: v.picklist(banners.map(({ colour }) => colour)),
    tincture: v.picklist(banners.map(({ tincture }) => tincture)),
    device: v.picklist(banners.map(({ device }) => device)),
  }),
  home: v.optional(text),
  conduct: v.optional(text),
  disguise: v.optional(
    v.object({ mission: v.picklist(['scouting', 'raiding']), hidden: number, seenAs: text }),
  ),
});

export const groupSchema: v.GenericSchema<Group> = v.object({
  name: text,
  count: v.optional(number),
  label: text,
  number: v.optional(v.object({ dice: text, one: text, many: text })),
  family: v.optional(v.picklist(keysOf(FAMILIES))),
  look: v.optional(text),
  track: v.optional(
    v.picklist(['paw', 'hoof', 'boot', 'foot', 'claw', 'feather', 'scuttle', 'slither', 'ripple', 'wisp']),
  ),
  swimmer: flag,
  fiend: flag,
  members: v.optional(text),
  patrol: v.optional(patrol),
});

const standingChoices = {
  ns: v.picklist(NORTH_SOUTH),
  ew: v.picklist(EAST_WEST),
  waterway: v.picklist(WATERWAYS),
  falseOneIn: v.picklist(FALSE_PATROL_ODDS),
  banner: v.optional(number),
  horde: v.boolean(),
  world: v.optional(v.picklist(WORLDS)),
};

export const choicesSchema: v.GenericSchema<EncounterChoices> = v.object({
  ...standingChoices,
  picked: v.optional(text),
  terrainAt: v.optional(v.object({ site: text, terrain: v.picklist(TERRAINS) })),
});

const meeting: v.GenericSchema<Meeting> = v.object({
  row: text,
  others: v.array(text),
  total: number,
  rarity: v.optional(v.picklist(RARITIES)),
  groups: v.pipe(v.array(groupSchema), v.nonEmpty()),
  regionName: text,
  setting: v.object({
    ...standingChoices,
    region: text,
    terrain: v.picklist(TERRAINS),
    roll: v.optional(number),
    choose: v.optional(text),
    fiend: v.optional(number),
    nearestTown: v.optional(text),
  }),
  seed: number,
  rolls,
  sighting: sightingSchema,
  surprised: v.object({ party: v.boolean(), monsters: v.boolean() }),
  activity: v.optional(text),
  reaction: v.optional(text),
  conditions: v.optional(
    v.object({
      weather: upTo(LAST_POSITION),
      wind: upTo(LAST_POSITION),
      temperature: v.optional(number),
      minute: v.optional(number),
      time: v.optional(v.picklist(TIMES_OF_DAY)),
    }),
  ),
  toldIn: v.optional(number),
});

export const meetingsSchema: v.GenericSchema<Meetings> = v.object({
  meetings: v.array(meeting),
  amends: v.optional(number),
});

export const daySchema: v.GenericSchema<Day> = v.object({
  meetings: v.array(meeting),
  regionName: text,
  checks: rolls,
  weeklyDue: number,
  tally: v.object({ day: number, made: number }),
});

export const rolledLairSchema: v.GenericSchema<RolledLair> = v.object({
  result: v.object({
    dwellers: v.optional(groupSchema),
    ceiling: number,
    facing: number,
    water: v.picklist(['Dry', 'Brackish pools', 'Knee-deep at high tide', FLOODED]),
  }),
  rolls,
  seed: number,
  cleared: flag,
});

export const statLineSchema: v.GenericSchema<StatLine> = v.object({ creature: text, text });

export const ownRegionSchema: v.GenericSchema<OwnRegion> = v.object({
  id: text,
  name: text,
  needs: upTo(6),
  checks: v.union([v.literal('weekly'), upTo(MOST_CHECKS)]),
  creatures: v.object(recordOf(RARITIES, () => v.array(text))),
  notes: v.array(v.object({ creature: text, becomes: v.optional(text) })),
});
