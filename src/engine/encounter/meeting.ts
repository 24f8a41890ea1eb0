// An encounter as the table sees it: who comes, what they are doing, how they take the party and how far off they are.
import { deriveSeed, seededDice } from '../chance/dice';
import { type EncounterField, fieldFromSeed } from '../field/encounter-field';
import { optionsFor } from '../field/options';
import { DEFAULT_SIGHTING, type Sighting, type Visibility } from '../field/sighting';
import type { Roll } from '../tables/roller';
import { BUILT_IN_ONLY } from '../tables/table';
import { type Encounter, generateEncounter } from './encounter';
import { hasSwimmer } from './group';
import { notAbout } from './habitats';
import { type MeetingRules, type Part, type PartDice, withPart } from './parts';
import { builtInRegion, type RegionId } from './regions';
import type { MeetingOptions } from './whereabouts';
import { foeOf } from './words';

/** The sky that a meeting took place under. */
export interface Conditions extends Visibility {
  /** Positions on those trackers. */
  wind: number;
  temperature?: number;
}

export interface Meeting extends Encounter {
  regionName: string;
  /** With `seed`, it gives these creatures again, which is how one choice is changed and the rest kept. */
  setting: MeetingOptions;
  seed: number;
  rolls: Roll[];
  sighting: Sighting;
  surprised: { party: boolean; monsters: boolean };
  /** Format 1 stored no activity, reaction or conditions. A link has no conditions. */
  activity?: string;
  reaction?: string;
  conditions?: Conditions;
  /** The journal entry whose words tell it. Missing means the entry that holds it. */
  toldIn?: number;
}

/** The outcome of an `encounter` entry. One rolled again keeps the others of its day beside it. */
export interface Meetings {
  meetings: Meeting[];
  /** The entry whose meetings these are, with one of them changed. */
  amends?: number;
}

/** Stands until the distance and surprise are rolled. */
const UNSIGHTED: Pick<Meeting, 'sighting' | 'surprised'> = {
  sighting: { cover: 'usual', surprise: { chances: 0, outOf: 6 }, distance: 0, unit: 'yards' },
  surprised: { party: false, monsters: false },
};

export function rollMeeting(
  setting: MeetingOptions,
  diceFor: (part: Part) => PartDice,
  rules: MeetingRules,
  conditions?: Conditions,
): Meeting {
  const { seed } = diceFor('who');
  const region = rules.region();
  const { result, rolls } = generateEncounter(
    { ...setting, region, notAbout: notAbout(conditions) },
    seededDice(seed),
    rules.tables,
  );
  const met: Meeting = {
    ...result,
    ...UNSIGHTED,
    regionName: region.name,
    setting,
    seed,
    rolls,
    ...(conditions && { conditions }),
  };
  // The number comes with the creatures, unless it has dice of its own.
  const number = diceFor('number');
  const counted = number.seed === seed && !number.entered ? met : withPart(met, 'number', number, rules);
  return (['activity', 'reaction', 'distance', 'surprise'] as const).reduce(
    (meeting, part) => withPart(meeting, part, diceFor(part), rules),
    counted,
  );
}

/** What a link says of one part: how often it has been rolled again, or the totals that the player threw. */
export interface LinkedPart {
  again?: number;
  entered?: readonly (number | undefined)[];
}

export interface MeetingLink {
  setting: MeetingOptions & { region: RegionId };
  seed: number;
  parts?: Partial<Record<Part, LinkedPart>>;
}

/** A link has a field of its own, from the same seed. */
function ownField({ setting, seed }: MeetingLink, met: Pick<Meeting, 'groups'>): EncounterField {
  return fieldFromSeed(optionsFor(setting.terrain, { swimmer: hasSwimmer(met) }), seed);
}

/** The link's field, with the meeting's creatures on it at the meeting's distance. */
export function fieldOfLinkedMeeting(link: MeetingLink, meeting: Meeting): EncounterField {
  return { ...ownField(link, meeting), foe: foeOf(meeting), sighting: meeting.sighting };
}

export function rulesOfLink({ setting, seed }: MeetingLink): MeetingRules {
  return {
    tables: BUILT_IN_ONLY,
    sighting: DEFAULT_SIGHTING,
    region: () => builtInRegion(setting.region, setting),
    cover: (met) => ownField({ setting, seed }, met).field.cover,
  };
}

export function meetingOfLink(
  setting: MeetingLink['setting'],
  seed: number,
  parts: MeetingLink['parts'] = {},
): Meeting {
  function seedFor(part: Part): number {
    const { again } = parts[part] ?? {};
    const first = part === 'number' ? seedFor('who') : seed;
    return again ? deriveSeed(first, `${part}:${again}`) : first;
  }
  const diceFor = (part: Part): PartDice => ({ seed: seedFor(part), entered: parts[part]?.entered });
  return rollMeeting(setting, diceFor, rulesOfLink({ setting, seed }));
}
