import type { Sighting } from '../field/sighting';
import type { Roll } from '../tables/roller';
import type { Encounter } from './encounter';
import type { Conditions } from './habitats';
import type { MeetingOptions } from './whereabouts';

export interface Meeting extends Encounter {
  regionName: string;
  /** With `seed`, it gives these creatures again, which is how one choice is changed and the rest kept. */
  setting: MeetingOptions;
  seed: number;
  rolls: Roll[];
  sighting: Sighting;
  surprised: { party: boolean; monsters: boolean };
  /** Each is missing until it is rolled. A link has no conditions. */
  activity?: string;
  reaction?: string;
  conditions?: Conditions;
  /** The journal entry whose words tell it. Missing means the entry that holds it. */
  toldIn?: number;
}

export const ENDINGS = ['fought', 'talked', 'fled', 'avoided'] as const;
export type Ending = (typeof ENDINGS)[number];

/** The outcome of an `encounter` entry. One rolled again keeps the others of its day beside it. */
export interface Meetings {
  meetings: Meeting[];
  /** The entry whose meetings these are, with one of them changed. */
  amends?: number;
}

/** Some or all of a day's checks, and the meetings that they brought. */
export interface Day extends Meetings {
  regionName: string;
  /** Empty when no check was due. */
  checks: Roll[];
  /** The day on which a weekly check next falls due, carried from day to day. */
  weeklyDue: number;
  /** The day that they count for, and how many it has had with these. */
  tally: { day: number; made: number };
}
