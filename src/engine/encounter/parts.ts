import { seededDice } from '../chance/dice';
import { type Cover, distanceDice, rollSighting, type SightingRules } from '../field/sighting';
import { followUp, linkFor } from '../tables/follow-up';
import { type Check, createRoller, type Roll, type Roller } from '../tables/roller';
import type { Table, TableLookup } from '../tables/table';
import { activityStillSuits, activityTableFor, REACTIONS, rollActivity } from './activity';
import { generateEncounter, recounted, topTableOf } from './encounter';
import { fiendInWords, isFiend } from './entries';
import { leadGroup } from './group';
import { type Conditions, notAbout } from './habitats';
import type { Meeting } from './meeting';
import type { Region } from './regions';
import { SUBTABLES } from './standard-tables';
import type { MeetingOptions } from './whereabouts';

export const PARTS = ['who', 'number', 'activity', 'reaction', 'distance', 'surprise'] as const;
export type Part = (typeof PARTS)[number];

export const PART_NAMES: Record<Part, string> = {
  who: 'Who',
  number: 'How many',
  activity: 'Doing',
  reaction: 'Reaction',
  distance: 'Distance',
  surprise: 'Surprise',
};

/** All that a part is rolled from, besides the meeting itself. */
export interface MeetingRules {
  tables: TableLookup;
  sighting: SightingRules;
  /** Activities that are not to come again. A link has none. */
  recentActivities?: readonly number[];
  /** It refuses if the region has been deleted, so it is asked for only when needed. */
  region(): Region;
  /** What the field gives these creatures, since a swimmer changes it. */
  cover(meeting: Pick<Meeting, 'groups'>): Cover;
}

/** The app's dice, and any totals that the player threw, in the order of `diceOfPart`. */
export interface PartDice {
  seed: number;
  entered?: readonly (number | undefined)[];
}

/** One throw that a player can make with real dice. */
export interface NamedDice {
  label: string;
  dice: string;
}

/** Released links take both the distance and surprise from the start of this stream. */
const SIGHTING_STREAM = 'sighting';
const SIDES = ['the party', 'the other side'];

function partOf({ stream, label }: Roll): Part {
  if (stream === SIGHTING_STREAM) return label.startsWith('Surprise for') ? 'surprise' : 'distance';
  if (stream === 'horde' || stream === 'party') return 'number';
  return PARTS.find((part) => part === stream) ?? 'who';
}

export function rollsOfPart({ rolls }: Pick<Meeting, 'rolls'>, part: Part): Roll[] {
  return rolls.filter((roll) => partOf(roll) === part);
}

function reactionTable(tables: TableLookup): Table {
  return tables.inPlaceOf(REACTIONS.id) ?? REACTIONS;
}

function surpriseCheck({ sighting }: Meeting): Check {
  const { chances, outOf } = sighting.surprise;
  return { dice: `d${outOf}`, min: 1, max: chances, pass: 'Surprised', fail: 'Not surprised' };
}

/** Empty if the part is settled without dice, as the distance is in the open. */
export function diceOfPart(meeting: Meeting, part: Part, rules: MeetingRules): NamedDice[] {
  const total = (dice?: string): NamedDice[] => (dice ? [{ label: 'Your roll', dice }] : []);
  switch (part) {
    case 'who':
      return total(topTableOf(rules.region(), rules.tables).table.dice);
    case 'number':
      return meeting.groups.flatMap(({ number }) =>
        number ? { label: `How many ${number.many}`, dice: number.dice } : [],
      );
    case 'activity':
      return total(activityTableFor(meeting, rules.tables).dice);
    case 'reaction':
      return total(reactionTable(rules.tables).dice);
    case 'distance':
      return total(distanceDice(meeting.sighting.cover, rules.sighting));
    case 'surprise':
      return SIDES.map((side) => ({ label: `For ${side}`, dice: surpriseCheck(meeting).dice }));
  }
}

/** The demons or devils that the referee can choose among, by the total of each one's row. */
export function fiendsToChoose(
  meeting: Meeting,
  { tables }: MeetingRules,
): { total: number; name: string }[] {
  const { family } = leadGroup(meeting);
  if (!family || !isFiend(family)) return [];
  return linkFor(SUBTABLES[family], tables).table.rows.map(({ min, text }) => ({
    total: min,
    name: fiendInWords(text),
  }));
}

type PartRoll = (
  meeting: Meeting,
  roller: Roller,
  rules: MeetingRules,
  entered: NonNullable<PartDice['entered']>,
) => Partial<Meeting>;

const ROLL_PART: Record<Exclude<Part, 'who'>, PartRoll> = {
  number: ({ groups }, roller, _, entered) => ({ groups: recounted(groups, roller, entered) }),
  activity: (meeting, roller, { tables, recentActivities }, [entered]) => ({
    activity: rollActivity(meeting, roller, tables, entered, recentActivities),
  }),
  reaction(_, roller, { tables }, [entered]) {
    const table = reactionTable(tables);
    return { reaction: followUp(roller.table(table, { entered }).text, table, roller, tables) };
  },
  distance: (meeting, roller, rules, [entered]) => ({
    sighting: rollSighting(rules.cover(meeting), rules.sighting, roller.on(SIGHTING_STREAM), {
      visibility: meeting.conditions,
      entered,
    }),
  }),
  surprise(meeting, roller, _, entered) {
    const [party = false, monsters = false] = SIDES.map((side, index) =>
      roller.on(SIGHTING_STREAM).check(`Surprise for ${side}`, surpriseCheck(meeting), entered[index]),
    );
    return { surprised: { party, monsters } };
  },
};

function withRolls(meeting: Meeting, parts: readonly Part[], rolls: readonly Roll[]): Roll[] {
  const all = [...meeting.rolls.filter((roll) => !parts.includes(partOf(roll))), ...rolls];
  return PARTS.flatMap((part) => rollsOfPart({ rolls: all }, part));
}

/** An activity that no longer suits the creatures is rolled again. */
function withSuitableActivity(meeting: Meeting, before: Meeting, seed: number, rules: MeetingRules): Meeting {
  const suits = meeting.activity === undefined || activityStillSuits(meeting, before);
  return suits ? meeting : withPart(meeting, 'activity', { seed }, rules);
}

/** The meeting with the creatures that this setting and seed give, and their number. */
export function withCreatures(
  before: Meeting,
  setting: Meeting['setting'],
  seed: number,
  rules: MeetingRules,
): Meeting {
  const { result, rolls } = generateEncounter(
    { ...setting, region: rules.region(), notAbout: notAbout(before.conditions) },
    seededDice(seed),
    rules.tables,
  );
  const { rarity: _, ...kept } = before;
  const checks = before.rolls.filter(({ stream }) => stream === 'check');
  const meeting = {
    ...kept,
    ...result,
    setting,
    seed,
    rolls: withRolls(before, ['who', 'number'], [...checks, ...rolls]),
  };
  return withSuitableActivity(meeting, before, seed, rules);
}

/** The meeting with one part rolled afresh. */
export function withPart(
  before: Meeting,
  part: Part,
  { seed, entered = [] }: PartDice,
  rules: MeetingRules,
): Meeting {
  if (part === 'who') {
    const setting = { ...before.setting, roll: entered[0], choose: undefined, fiend: undefined };
    return withCreatures(before, setting, seed, rules);
  }
  const roller = createRoller(seededDice(seed), part);
  const changes = ROLL_PART[part](before, roller, rules, entered);
  const meeting = { ...before, ...changes, rolls: withRolls(before, [part], roller.rolls) };
  return part === 'number' ? withSuitableActivity(meeting, before, seed, rules) : meeting;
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
