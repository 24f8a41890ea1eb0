// Meetings in a campaign: what they are rolled from, which ones are on show, and how Map agrees with them.

import { type Context, type Need, type Query, readStandIns } from '../campaign/command';
import { journeyUnderWay } from '../campaign/journey-state';
import { allPlaces, isNameSecret, type Place } from '../campaign/places';
import type { Entry, Site, State } from '../campaign/records';
import { deriveSeed, seededDice } from '../chance/dice';
import { dayOfMarch } from '../environment/clock';
import { currentField, type EncounterField } from '../field/encounter-field';
import { rollSighting, sightingRules } from '../field/sighting';
import { hexesApart } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { leastBy } from '../lists';
import { forgiving, referencesIn } from '../tables/follow-up';
import { createRoller, type Roll } from '../tables/roller';
import { hasSwimmer } from './group';
import type { Conditions } from './habitats';
import type { Day, Meeting, Meetings } from './meeting';
import { type MeetingRules, type Part, type PartDice, rollMeeting, rollsOfPart, withPart } from './parts';
import { type MeetingOptions, regionOf, whereabouts } from './whereabouts';
import { foeOf } from './words';

// Where a patrol comes from.
const SMALL_TOWN = 3;
const STRONGHOLD = /\b(?:castle|citadel|fort|fortress|hold|keep|stronghold|tower)\b/i;

function sendsPatrols({ name, site }: Place): boolean {
  return site.land.population <= SMALL_TOWN || STRONGHOLD.test(name);
}

/** By the journey's map. Without one it is the town that the party is at, or else the last that it found. */
export const nearestNamedTown: Query<string | undefined> = (context) => {
  const { state } = context;
  const all = allPlaces(context);
  // A patrol's home is told to the players.
  const hexes = context.records(
    'hex',
    all.map(({ site }) => (site.hex ? hexId(site.hex) : '')),
  );
  const places = all.filter((_, index) => !isNameSecret(hexes[index]));
  const named = places.filter(sendsPatrols).sort((one, other) => other.site.since - one.site.since);
  const party = journeyUnderWay(state)?.hex;
  if (!party) return (named.find(({ site }) => site.id === state.site.id) ?? named[0])?.name;

  const renamed = new Set(places.map(({ site }) => site.id));
  const towns = [
    ...named.flatMap(({ name, site: { hex } }) => (hex ? { ...hex, name } : [])),
    ...context
      .list('settlement')
      .filter(({ site, population }) => population <= SMALL_TOWN && !renamed.has(site)),
  ];
  return towns.length > 0 ? leastBy(towns, (town) => hexesApart(party, town)).name : undefined;
};

/** Every kind of entry that can hold checks or meetings is listed here. */
export function meetingsOf(entry: Entry | undefined): Meetings | Day | undefined {
  if (entry?.kind === 'move' || entry?.kind === 'camp') return entry.outcome.checks;
  return entry?.kind === 'encounter' || entry?.kind === 'day' ? entry.outcome : undefined;
}

/** Makes a command's entry the one that holds the last meetings, of the site and of the campaign. */
export function meetingsHere({ state, entryId }: Context): Pick<State, 'site' | 'current'> {
  return { site: { ...state.site, meetings: entryId }, current: { ...state.current, meetings: entryId } };
}

export function conditionsNow({ scene, time }: State): Conditions {
  const { weather, wind, temperature } = scene.markers;
  return { weather, wind, temperature, ...(time && { time }) };
}

export function meetingRules(setting: MeetingOptions, context: Context): MeetingRules {
  return {
    tables: forgiving(context.tables),
    sighting: sightingRules(context),
    recentActivities: context.state.recentActivities,
    region: () => regionOf(setting, context),
    cover: (meeting) => currentField(context, hasSwimmer(meeting)).field.cover,
  };
}

/** Each part has a seed of its own, so that a short distance says nothing of surprise. */
function diceFrom(seed: number): (part: Part) => PartDice {
  return (part) => ({ seed: part === 'who' || part === 'number' ? seed : deriveSeed(seed, part) });
}

/** Reads the player's tables that a stand-in or the party's own region can roll on, however indirectly. */
function readLinkedTables(context: Context): void {
  const region = context.record('region', whereabouts(context).setting.region);
  const texts = [
    ...Object.values(region?.creatures ?? {}).flat(),
    ...readStandIns(context).flatMap(({ rows }) => rows.map(({ text }) => text)),
  ];
  // A set's loop also visits what is added to it on the way.
  const names = new Set(texts.flatMap(referencesIn));
  for (const name of names)
    for (const { text } of context.tables.named(name)?.rows ?? [])
      for (const next of referencesIn(text)) names.add(next);
}

/** What `meetIn` reads. `readSite` gives the site of the meeting, unless that is new. */
export function meetingNeeds(readSite: Query<Site | undefined>): Need[] {
  return [
    nearestNamedTown,
    sightingRules,
    readLinkedTables,
    (context) => context.entry(readSite(context)?.field),
  ];
}

/** A new meeting at the party's site, to be told in the command's entry. */
export function meetIn(
  context: Context,
  options: MeetingOptions,
  seed: number,
  conditions = conditionsNow(context.state),
): Meeting {
  const nearestTown = options.nearestTown ?? nearestNamedTown(context);
  const setting = { ...options, ...(nearestTown && { nearestTown }) };
  const meeting = rollMeeting(setting, diceFrom(seed), meetingRules(setting, context), conditions);
  return { ...meeting, toldIn: context.entryId };
}

/** A meeting keeps its figures unless the field now gives other cover, which has other dice. */
function onChangedField(meeting: Meeting, context: Context): Meeting {
  const rules = meetingRules(meeting.setting, context);
  if (rules.cover(meeting) === meeting.sighting.cover) return meeting;
  const diceFor = diceFrom(meeting.seed);
  const moved = withPart(meeting, 'distance', diceFor('distance'), rules);
  const [before, after] = [meeting, moved].map(
    ({ sighting: { surprise } }) => surprise.chances / surprise.outOf,
  );
  return before === after ? moved : withPart(moved, 'surprise', diceFor('surprise'), rules);
}

export interface ShownMeetings {
  entryId: number;
  outcome: Meetings | Day;
  day: number;
  /** Why they are over, if they are. Only meetings that are not can be changed or put on the field. */
  past?: 'elsewhere' | 'earlier';
}

/** The last checks or encounter at this site, or else today's at another. */
export const shownMeetings: Query<ShownMeetings | undefined> = (context) => {
  const { site, current, day } = context.state;
  const entry = context.entry(site.meetings ?? current.meetings);
  const outcome = meetingsOf(entry);
  if (!entry || !outcome) return undefined;
  const shown = { entryId: entry.id, outcome, day: entry.state.day };
  if (site.meetings === undefined) return shown.day === day ? { ...shown, past: 'elsewhere' } : undefined;
  const isSameDay = shown.day === day && dayOfMarch(entry.state) === dayOfMarch(context.state);
  if (!isSameDay || site.meetingsOver === entry.id) return { ...shown, past: 'earlier' };
  if (context.cursor === entry.id) return shown;
  const meetings = outcome.meetings.map((meeting) => onChangedField(meeting, context));
  return { ...shown, outcome: { ...outcome, meetings } };
};

export const liveMeetings: Query<Meeting[]> = (context) => {
  const shown = shownMeetings(context);
  return shown && !shown.past ? shown.outcome.meetings : [];
};

/** The id of the record that reveals a false patrol. */
export function makeDisguiseId({ seed }: Pick<Meeting, 'seed'>): string {
  return `disguise/${seed}`;
}

/** The site's field as Map shows it: with a live meeting's creatures and figures, or else sighted under today's sky. */
export const fieldOnShow: Query<EncounterField> = (context) => {
  const { foe, ...empty } = currentField(context);
  const meetings = liveMeetings(context);
  const meeting = meetings.find((each) => foeOf(each) === foe) ?? meetings.at(-1);
  const unsighted = ({ rolls }: EncounterField): Roll[] =>
    rolls.filter(({ stream }) => stream !== 'sighting');
  if (meeting) {
    const placed = hasSwimmer(meeting) ? currentField(context, true) : empty;
    const rolls = [...unsighted(placed), ...rollsOfPart(meeting, 'distance')];
    return { ...placed, foe: foeOf(meeting), sighting: meeting.sighting, rolls };
  }
  const roller = createRoller(seededDice(empty.seed), 'sighting', unsighted(empty));
  const visibility = conditionsNow(context.state);
  const sighting = rollSighting(empty.field.cover, sightingRules(context), roller, { visibility });
  // Creatures that came with a field from a link stay on it, until something else has been played here.
  const { meetings: lastMet = 0, field = 0 } = context.state.site;
  const wasMetHere = meetingsOf(context.entry(lastMet))?.meetings.some((each) => foeOf(each) === foe);
  const isFromLink =
    foe && !wasMetHere && field > lastMet && context.entry(field)?.state.day === context.state.day;
  return { ...empty, ...(isFromLink && { foe }), sighting, rolls: roller.rolls };
};

/** For the screen, where a false patrol that has been revealed goes by its true name. Commands know it by its disguise. */
export const fieldAsRevealed: Query<EncounterField> = (context) => {
  const shown = fieldOnShow(context);
  const meeting = liveMeetings(context).find((each) => foeOf(each) === shown.foe);
  const isUnmasked = meeting && context.record('revealed', makeDisguiseId(meeting));
  return isUnmasked ? { ...shown, foe: foeOf(meeting, true) } : shown;
};
