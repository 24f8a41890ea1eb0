import { deriveSeed } from '../chance/dice';
import { followUp, rerollUntilValid } from '../tables/follow-up';
import type { Roller } from '../tables/roller';
import { OUR_OWN, rowsOf, type Table, type TableLookup } from '../tables/table';
import { ACTIVITIES, type ActivityRow, type Need } from './activity-tables';
import type { Kind } from './creatures/natures';
import { hasSwimmer, leadGroup, natureOf } from './group';
import { isRoughWeather } from './habitats';
import type { Meeting } from './meeting';

export const REACTIONS: Table = {
  id: 'encounter/reaction',
  name: 'Reaction',
  dice: '2d6',
  rows: rowsOf(
    [2, 2, 'Attacks'],
    [3, 5, 'Hostile'],
    [6, 8, 'Unsure'],
    [9, 11, 'Indifferent'],
    [12, 12, 'Friendly'],
  ),
  source: OUR_OWN,
};

/** How to play each reaction, for those who can talk and those who cannot. */
export const REACTION_ADVICE = new Map([
  ['Attacks', { speaking: 'Straight in, with no parley', mute: 'A charge, in plain sight' }],
  ['Hostile', { speaking: 'Demands and threats', mute: 'A fight, unless given room' }],
  ['Unsure', { speaking: 'Questions first', mute: 'The party’s next move decides' }],
  ['Indifferent', { speaking: 'Busy, but open to an offer', mute: 'No trouble unless provoked' }],
  ['Friendly', { speaking: 'Glad to talk and to help', mute: 'Curious and harmless' }],
]);

/** For a side that is surprised, and so cannot make the first move. */
const STARTLED_ADVICE: typeof REACTION_ADVICE = new Map([
  ['Attacks', { speaking: 'Caught off guard, then a fight', mute: 'Startled, then a fight' }],
  ['Hostile', { speaking: 'Caught off guard, then threats', mute: 'Startled, and will fight if pressed' }],
  ['Unsure', { speaking: 'Alarm, then questions', mute: 'Startled: the party’s next move decides' }],
]);

/** For a side that has surprised the party. */
const AMBUSH_ADVICE: typeof REACTION_ADVICE = new Map([
  ['Attacks', { speaking: 'No warning and no parley', mute: 'No warning' }],
]);

/** Undefined for a player's own reaction, which speaks for itself. */
export function adviseOnReaction(meeting: Meeting): string | undefined {
  const { reaction = '', surprised } = meeting;
  const special = surprised.monsters ? STARTLED_ADVICE : surprised.party ? AMBUSH_ADVICE : undefined;
  const advice = special?.get(reaction) ?? REACTION_ADVICE.get(reaction);
  return advice?.[natureOf(leadGroup(meeting)).traits.includes('speech') ? 'speaking' : 'mute'];
}

/** Why a row that has this need is rolled again. */
const WITHOUT: Record<Need, string> = {
  several: 'That takes more than one',
  land: 'That takes dry land',
  wild: 'That is not done in a city',
  calm: 'That cannot be done in this weather',
  speech: 'That takes speech',
  body: 'That takes a solid body',
  large: 'That takes a larger creature',
  hunter: 'That takes a meat eater',
  uncanny: 'That takes a thing of magic',
};

function kindMet(meeting: Meeting): Kind {
  return natureOf(leadGroup(meeting)).kind;
}

function unmetNeed({ needs = [] }: ActivityRow, meeting: Meeting): Need | undefined {
  const { setting, conditions } = meeting;
  const group = leadGroup(meeting);
  const holds: Partial<Record<Need, boolean>> = {
    several: (group.count ?? 1) > 1,
    land: !hasSwimmer(meeting) && setting.region !== 'waterborne',
    wild: setting.region !== 'city',
    calm: !conditions || !isRoughWeather(conditions),
  };
  const { traits } = natureOf(group);
  return needs.find((need) => !holds[need] && !traits.some((trait) => trait === need));
}

function wording({ text, isJustOne }: ActivityRow, meeting: Meeting): string {
  const isOneOfSeveral = isJustOne && (leadGroup(meeting).count ?? 1) > 1;
  return isOneOfSeveral ? `One is ${text.charAt(0).toLowerCase()}${text.slice(1)}` : text;
}

export function activityTableFor(meeting: Meeting, tables: TableLookup): Table<ActivityRow> {
  const builtIn = ACTIVITIES[kindMet(meeting)];
  return tables.inPlaceOf(builtIn.id) ?? builtIn;
}

/** The latest meeting, and the 12 before it, which it must still differ from if it is rolled again. */
const RECENT_MEETINGS = 13;

/** A player's row may roll on other tables, so there is no telling beforehand whether it has anything new to give. */
const MOST_OWN_REPEATS = 20;

/** A hash, since every entry holds the recent ones. It is the same whether one of a group is doing it or all. */
function hashActivity(activity: string): number {
  return deriveSeed(0, activity.replace(/^One is /, '').toLowerCase());
}

/** The recent activities with a meeting's added, in the place of any meeting that it replaces. */
export function rememberActivity(
  recent: readonly number[],
  { activity }: Meeting,
  replaced?: Meeting,
): number[] {
  const old = replaced?.activity === undefined ? -1 : recent.lastIndexOf(hashActivity(replaced.activity));
  const added = activity === undefined ? [] : [hashActivity(activity)];
  return recent.toSpliced(old < 0 ? recent.length : old, 1, ...added).slice(-RECENT_MEETINGS);
}

/** The recent activities to avoid: all of them, unless that leaves none that suits. Then the oldest may come again. */
function listAvoided(
  table: Table<ActivityRow>,
  meeting: Meeting,
  recent: readonly number[],
): readonly number[] {
  const ages = table.rows.flatMap((row) =>
    unmetNeed(row, meeting) ? [] : recent.lastIndexOf(hashActivity(row.text)),
  );
  return recent.slice(ages.reduce((oldest, age) => Math.min(oldest, age), recent.length) + 1);
}

/**
 * A row that does not suit the meeting is rolled again, and so is one of the `recent` activities. The player's total
 * holds for the first roll, and may repeat one.
 */
export function rollActivity(
  meeting: Meeting,
  roller: Roller,
  tables: TableLookup,
  entered?: number,
  recent: readonly number[] = [],
): string {
  const table = activityTableFor(meeting, tables);
  const isOwn = table !== ACTIVITIES[kindMet(meeting)];
  const avoided = listAvoided(table, meeting, recent);
  let repeatsLeft = isOwn ? MOST_OWN_REPEATS : Infinity;
  function rollAgain(reason: string): undefined {
    roller.note('Note', `${reason}: roll again`);
  }
  function roll(total?: number): string | undefined {
    const row = roller.table(table, { entered: total });
    const unmet = unmetNeed(row, meeting);
    if (unmet) return rollAgain(WITHOUT[unmet]);
    const activity = isOwn ? followUp(row.text, table, roller, tables) : wording(row, meeting);
    const isRepeat = total === undefined && avoided.includes(hashActivity(activity)) && repeatsLeft-- > 0;
    return isRepeat ? rollAgain('That came up in a recent meeting') : activity;
  }
  return roll(entered) ?? rerollUntilValid(table, roller, roll);
}

/** Whether the activity of a meeting still holds, now that its creature or its number has changed. */
export function activityStillSuits(meeting: Meeting, before: Meeting): boolean {
  if (kindMet(meeting) !== kindMet(before)) return false;
  const row = ACTIVITIES[kindMet(meeting)].rows.find((each) => wording(each, before) === meeting.activity);
  return !row || (!unmetNeed(row, meeting) && wording(row, meeting) === meeting.activity);
}
