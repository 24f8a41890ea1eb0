import { deriveSeed } from '../chance/dice';
import { type EncounterField, fieldFromSeed } from '../field/encounter-field';
import { optionsFor } from '../field/options';
import { DEFAULT_SIGHTING } from '../field/sighting';
import { BUILT_IN_ONLY } from '../tables/table';
import { hasSwimmer } from './group';
import type { Meeting } from './meeting';
import { type MeetingRules, type Part, type PartDice, rollMeeting } from './parts';
import { builtInRegion, type RegionId } from './regions';
import type { MeetingOptions } from './whereabouts';
import { foeOf } from './words';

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
