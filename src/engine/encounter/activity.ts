import { followUp, rerollUntilValid } from '../tables/follow-up';
import type { Roller } from '../tables/roller';
import { OUR_OWN, rowsOf, type Table, type TableLookup } from '../tables/table';
import { ACTIVITIES, type ActivityRow, type Need } from './activity-tables';
import type { Kind } from './creatures/natures';
import { type Group, hasSwimmer, leadGroup, natureOf } from './group';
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
  ['Attacks', { speaking: 'No warning and no parley', mute: 'No warning' }],
  ['Hostile', { speaking: 'Demands and threats', mute: 'A fight, unless given room' }],
  ['Unsure', { speaking: 'Questions first', mute: 'The party’s next move decides' }],
  ['Indifferent', { speaking: 'Busy, but open to an offer', mute: 'No trouble unless provoked' }],
  ['Friendly', { speaking: 'Glad to talk and to help', mute: 'Curious and harmless' }],
]);

/** Undefined for a player's own reaction, which speaks for itself. */
export function adviceOn(reaction: string, group: Group): string | undefined {
  return REACTION_ADVICE.get(reaction)?.[natureOf(group).traits.includes('speech') ? 'speaking' : 'mute'];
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

/** The player's total holds for the first roll. A row that does not suit the meeting is rolled again. */
export function rollActivity(
  meeting: Meeting,
  roller: Roller,
  tables: TableLookup,
  entered?: number,
): string {
  const table = activityTableFor(meeting, tables);
  function roll(total?: number): string | undefined {
    const row = roller.table(table, { entered: total });
    if (table !== ACTIVITIES[kindMet(meeting)]) return followUp(row.text, table, roller, tables);
    const unmet = unmetNeed(row, meeting);
    if (!unmet) return wording(row, meeting);
    roller.note('Note', `${WITHOUT[unmet]}: roll again`);
    return undefined;
  }
  return roll(entered) ?? rerollUntilValid(table, roller, roll);
}

/** Whether the activity of a meeting still holds, now that its creature or its number has changed. */
export function activityStillSuits(meeting: Meeting, before: Meeting): boolean {
  if (kindMet(meeting) !== kindMet(before)) return false;
  const row = ACTIVITIES[kindMet(meeting)].rows.find((each) => wording(each, before) === meeting.activity);
  return !row || (!unmetNeed(row, meeting) && wording(row, meeting) === meeting.activity);
}
