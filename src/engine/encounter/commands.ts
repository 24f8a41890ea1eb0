// What a referee can do with a meeting or a lair. Whatever changes one is a new entry, and marks the old telling as replaced.
import {
  type Command,
  type Context,
  markPartReplaced,
  markReplaced,
  type Query,
  type Step,
  type Write,
} from '../campaign/command';
import type { Entry } from '../campaign/records';
import { seededDice } from '../chance/dice';
import { boundsOf, formulaOf } from '../chance/formula';
import { assertPossible } from '../chance/odds';
import { dayOfMarch } from '../environment/clock';
import { Refusal } from '../refusal';
import type { Generated } from '../tables/roller';
import { rememberActivity } from './activity';
import { checksOwed, checkToday, nextDay, type RealDice } from './days';
import { topTableOf } from './encounter';
import { generateLair, type Lair, lairHeadline, lairInWords } from './lair';
import type { Meeting } from './meeting';
import { type Part, type PartDice, withCreatures, withPart } from './parts';
import {
  meetIn,
  meetingRules,
  meetingsHere,
  meetingsOf,
  type ShownMeetings,
  shownMeetings,
} from './site-meetings';
import { type MeetingOptions, type Whereabouts, whereabouts } from './whereabouts';
import { groupsInWords, meetingInWords } from './words';

const PART_TITLES: Record<Exclude<Part, 'who'>, string> = {
  number: 'New count',
  activity: 'New activity',
  reaction: 'New reaction',
  distance: 'New distance',
  surprise: 'New surprise roll',
};

function encounterStep(context: Context, meeting: Meeting, replaced?: Meeting): Step<'encounter'> {
  const recentActivities = rememberActivity(context.state.recentActivities ?? [], meeting, replaced);
  return {
    kind: 'encounter',
    title: `Meet ${groupsInWords(meeting.groups)}`,
    summary: `${meeting.regionName}. ${meetingInWords(meeting)}`,
    outcome: { meetings: [meeting] },
    changes: { ...meetingsHere(context), recentActivities },
  };
}

/** An encounter with no check. */
export function rollAnyway(roll?: number): Command<'encounter'> {
  return (context) => {
    const meeting = meetIn(context, { ...whereabouts(context).setting, roll }, context.seed);
    return encounterStep(context, meeting);
  };
}

/** An entry that tells more than this meeting, such as a move, stands, and its mark says what has changed. */
function markOf(old: Meeting, toldIn: number, change: string, context: Context): Write<'replaced'> {
  const entry = context.entry(toldIn);
  const isAllItTells =
    entry?.kind === 'encounter' || (entry?.kind === 'day' && meetingsOf(entry)?.meetings.length === 1);
  if (isAllItTells) return markReplaced(toldIn, 'Replaced');
  return markPartReplaced(toldIn, `${change}: ${groupsInWords(old.groups)}`, context);
}

/** The meeting is named by its seed, so that a tap on a card that has gone changes no other. */
function replacing(
  seed: number,
  replacement: (old: Meeting, context: Context) => Meeting,
  change = 'Replaced',
): Command<'encounter'> {
  return (context) => {
    const shown = shownMeetings(context);
    const meetings = shown?.outcome.meetings.map((meeting) => ({ toldIn: shown.entryId, ...meeting }));
    const old = meetings?.find((meeting) => meeting.seed === seed);
    if (!shown || !meetings || !old) throw new Refusal('That encounter is no longer the latest one.');
    if (shown.past) throw new Refusal('That encounter is over. Roll a new one.');
    const meeting = { ...replacement(old, context), toldIn: context.entryId };
    const all = meetings.map((each) => (each === old ? meeting : each));
    const outcome = { meetings: all, amends: shown.entryId };
    return {
      ...encounterStep(context, meeting, old),
      outcome,
      writes: [markOf(old, old.toldIn, change, context)],
    };
  };
}

/** A whole new meeting, in the same region and under the same sky. */
export function rollAgain({ seed }: Meeting): Command<'encounter'> {
  return replacing(seed, ({ setting, conditions }, context) => {
    const { horde } = whereabouts(context).choices;
    const afresh = { ...setting, horde, roll: undefined, choose: undefined, fiend: undefined };
    return meetIn(context, afresh, context.seed, conditions);
  });
}

/** One part, by the app's dice or the totals `entered`. */
export function rollPart({ seed }: Meeting, part: Part, entered?: PartDice['entered']): Command<'encounter'> {
  return (context) => {
    const step = replacing(
      seed,
      (old) => withPart(old, part, { seed: context.seed, entered }, meetingRules(old.setting, context)),
      part === 'who' ? undefined : PART_TITLES[part],
    )(context);
    return part === 'who' ? step : { ...step, title: step.title.replace('Meet', `${PART_TITLES[part]}:`) };
  };
}

export type Amendment = Partial<Pick<MeetingOptions, 'choose' | 'horde' | 'fiend'>>;

/** The same dice, with the other side of a slash, another fiend or a horde. */
export function amend({ seed }: Meeting, change: Amendment): Command<'encounter'> {
  return replacing(seed, (old, context) =>
    withCreatures(old, { ...old.setting, ...change }, seed, meetingRules(old.setting, context)),
  );
}

export interface RolledLair extends Generated<Lair> {
  seed: number;
  /** Missing until the referee first marks it. */
  cleared?: boolean;
}

export function lairFromSeed(seed: number): RolledLair {
  return { ...generateLair(seededDice(seed)), seed };
}

/** A lair belongs to its site, and is there when the party comes back. */
const lairHere: Query<Entry<'lair'> | undefined> = ({ state, entry }) => entry(state.site.lair, 'lair');

function lairStep(
  { state, entryId }: Context,
  title: string,
  summary: string,
  outcome: RolledLair,
): Step<'lair'> {
  return { kind: 'lair', title, summary, outcome, changes: { site: { ...state.site, lair: entryId } } };
}

/** It takes the place of any lair that the site has. One that was cleared has been played, so its entries stand. */
export const rollLair: Command<'lair'> = (context) => {
  const old = lairHere(context);
  const outcome = lairFromSeed(context.seed);
  const step = lairStep(context, 'Cave lair', lairInWords(outcome.result), outcome);
  return old && old.outcome.cleared === undefined
    ? { ...step, writes: [markReplaced(old.id, 'Replaced')] }
    : step;
};

export function markCleared(cleared: boolean): Command<'lair'> {
  return (context) => {
    const lair = lairHere(context)?.outcome;
    if (!lair) throw new Refusal('There is no lair here.');
    const title = cleared ? 'Clear the lair' : 'Reopen the lair';
    const summary = `${lairHeadline(lair.result)}: ${cleared ? 'cleared' : 'no longer cleared'}.`;
    return lairStep(context, title, summary, { ...lair, cleared });
  };
}

/** All that the Encounter screen shows. The rest is in the journal. */
export interface Today {
  here: Whereabouts;
  /** The dice of the region's table. */
  dice: string;
  /** How many of today's checks have not been made. */
  owed: number;
  met?: ShownMeetings;
  lair?: Entry<'lair'>;
}

export const today: Query<Today> = (context) => {
  const here = whereabouts(context);
  return {
    here,
    dice: topTableOf(here.region, context.tables).table.dice,
    owed: checksOwed(context, { day: dayOfMarch(context.state), upTo: 'all' }),
    met: shownMeetings(context),
    lair: lairHere(context),
  };
};

const MULTIPLIED = /^\d*d\d+[x×*](\d+)$/i;

/** A total as the player typed it, or undefined if they left it to the app. For 4d6x10, both 14 and 140 mean 140. */
export function typedTotal(text: string, dice: string): number | undefined {
  const typed = text.trim();
  if (typed === '') return undefined;
  const { min, max } = boundsOf(formulaOf(dice));
  if (!/^-?\d+$/.test(typed))
    throw new Refusal(`“${typed}” is not a total of ${dice}. Enter a whole number from ${min} to ${max}.`);
  const multiplied = Number(typed) * Number(MULTIPLIED.exec(dice)?.[1] ?? 1);
  const total = min <= multiplied && multiplied <= max ? multiplied : Number(typed);
  assertPossible(dice, total);
  return total;
}

/** With a check among them, the dice are a day's. One total on its own is an encounter with no check. */
export function enterDice(real: readonly RealDice[], onNextDay: boolean): Command<'day' | 'encounter'> {
  return (context) => {
    if (real.some(({ check }) => check !== undefined))
      return (onNextDay ? nextDay : checkToday)(real)(context);
    const rolls = real.flatMap(({ roll }) => roll ?? []);
    if (rolls.length === 0) throw new Refusal('Enter a check, a total or both.');
    if (rolls.length > 1) throw new Refusal('Enter a check beside each total, or one total on its own.');
    return rollAnyway(rolls[0])(context);
  };
}
