// An encounter as the table sees it: who comes, and how the two sides first see each other on the field.
import type { Context } from '../campaign/command';
import type { State } from '../campaign/records';
import { seededDice } from '../chance/dice';
import { currentField, type EncounterField, fieldFromSeed } from '../field/encounter-field';
import { type FieldOptions, optionsFor } from '../field/options';
import type { Sighting } from '../field/sighting';
import { forgiving } from '../tables/follow-up';
import { createRoller, type Roll } from '../tables/roller';
import { BUILT_IN_ONLY, type TableLookup } from '../tables/table';
import { type Encounter, generateEncounter } from './encounter';
import { builtInRegion, type Region, type RegionId } from './regions';
import { type MeetingOptions, regionOf } from './whereabouts';

interface Unplaced extends Encounter {
  regionName: string;
  /** With `seed`, it gives this meeting again, which is how one choice is changed and the rest kept. */
  setting: MeetingOptions;
  seed: number;
  rolls: Roll[];
}

export interface Meeting extends Unplaced {
  sighting: Sighting;
  surprised: { party: boolean; monsters: boolean };
}

/** The outcome of an `encounter` entry. One rolled again keeps the other of its day beside it. */
export interface Meetings {
  meetings: Meeting[];
}

/** Makes a command's entry the one that holds the last meetings, of the site and of the campaign. */
export function meetingsHere({ state, entryId }: Context): Pick<State, 'site' | 'current'> {
  return { site: { ...state.site, meetings: entryId }, current: { ...state.current, meetings: entryId } };
}

const SIGHTING = 'sighting';

export function hasSwimmer({ groups }: Encounter): boolean {
  return groups.some(({ swimmer }) => swimmer);
}

function unplaced(setting: MeetingOptions, seed: number, region: Region, tables: TableLookup): Unplaced {
  const { result, rolls } = generateEncounter({ ...setting, region }, seededDice(seed), forgiving(tables));
  return { ...result, regionName: region.name, setting, seed, rolls };
}

/** The field gives the distance and the chance of surprise, and each side then rolls for it. */
function placed(meeting: Unplaced, { sighting, rolls: fieldRolls }: EncounterField): Meeting {
  const roller = createRoller(seededDice(meeting.seed), SIGHTING, [
    ...meeting.rolls.filter(({ stream }) => stream !== SIGHTING),
    ...fieldRolls.filter(({ stream }) => stream === SIGHTING),
  ]);
  const { chances, outOf } = sighting.surprise;
  const check = { dice: `d${outOf}`, min: 1, max: chances, pass: 'Surprised', fail: 'Not surprised' };
  const party = roller.check('Surprise for the party', check);
  const monsters = roller.check('Surprise for the other side', check);
  return { ...meeting, sighting, surprised: { party, monsters }, rolls: roller.rolls };
}

/** On the field that Map shows now, which may have changed since the meeting was rolled. */
export function onCurrentField(meeting: Unplaced, context: Context): Meeting {
  return placed(meeting, currentField(context, hasSwimmer(meeting)));
}

export function meetIn(context: Context, setting: MeetingOptions, seed: number): Meeting {
  return onCurrentField(unplaced(setting, seed, regionOf(setting, context), context.tables), context);
}

/** A link has a field of its own, from the same seed. */
export function linkedFieldOptions(meeting: Unplaced): FieldOptions {
  return optionsFor(meeting.setting.terrain, { swimmer: hasSwimmer(meeting) });
}

export function meetingOfLink(setting: MeetingOptions & { region: RegionId }, seed: number): Meeting {
  const meeting = unplaced(setting, seed, builtInRegion(setting.region, setting), BUILT_IN_ONLY);
  return placed(meeting, fieldFromSeed(linkedFieldOptions(meeting), seed));
}
