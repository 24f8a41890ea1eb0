// A move is one draw: the cards always move the sky, and in an unknown hex they make the land too.

import {
  type Command,
  type Context,
  contextWith,
  type Needs,
  readStandIns,
  type Write,
  withNeeds,
} from '../campaign/command';
import { type Cards, takeCards } from '../campaign/draws';
import { type Journey, journeyUnderWay } from '../campaign/journey-state';
import { carryChecksOver, clearOverdue } from '../campaign/overdue';
import { nameHexAloud, placeName } from '../campaign/places';
import type { PlayedCollection, Site, State } from '../campaign/records';
import { rulesOnTheMove } from '../campaign/referee-commands';
import { moveTo, newSite, type SiteWithLand } from '../campaign/site';
import { tellScene } from '../campaign/telling';
import { cardLabel, type Hand } from '../chance/deck';
import { seededDice } from '../chance/dice';
import { type Checks, checkNeeds, makeChecks } from '../encounter/days';
import { meetingNeeds } from '../encounter/site-meetings';
import { type Clock, clockAfter, dayOfMarch, durationLabel } from '../environment/clock';
import { sceneAfterDraw } from '../environment/draw';
import type { Arrival, Scene } from '../environment/scene';
import { sceneOnReturn } from '../environment/scene-changes';
import {
  DIRECTION_NAMES,
  directionTo,
  HEX_DIRECTIONS,
  type HexDirection,
  type HexPosition,
  hexLabel,
  neighbourOf,
  oppositeOf,
  positionOf,
} from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { compact, keysOf } from '../lists';
import { Refusal } from '../refusal';
import { createRoller, type Roll, type Roller } from '../tables/roller';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { listed } from '../words';
import { findNeeds, furnishHex } from './finds';
import type { Hex } from './hex';
import { hexOfScene, journeyAt, sceneInHex, siteOfHex } from './hex-site';
import { drawHex, planHex } from './new-hex';
import { mapAround, mapNeeds } from './stored-map';
import { delayByWeather, minutesToMove } from './travel';
import { lookAround, uncoverHex } from './uncover';

/** Every entry holds a copy of the trail. */
const LONGEST_TRAIL = 60;

/** The cards move only the sky. */
function drawKnownHex(hand: Hand, { state, seed, tables }: Context): Scene {
  const sky = sceneAfterDraw(state.scene, hand, seed, { ...state.rules, staying: true }, tables);
  return sceneOnReturn(sky, sky, state.rules);
}

/** The scene with the steps that its land really took, and how the party came to it. */
function withArrival(scene: Scene, left: Scene, way: Pick<Arrival, 'heading' | 'again' | 'byRoad'>): Scene {
  const stepsOf = (marker: 'population' | 'elevation'): number =>
    scene.sea ? 0 : scene.markers[marker] - left.markers[marker];
  const entered = keysOf(scene.lands ?? {}).filter((kind) => scene.lands?.[kind] !== left.lands?.[kind]);
  return {
    ...scene,
    steps: scene.steps && {
      ...scene.steps,
      population: stepsOf('population'),
      elevation: stepsOf('elevation'),
    },
    arrival: compact({ ...way, fromSea: left.sea, entered: entered.length > 0 ? entered : undefined }),
  };
}

function noteTime(hex: Hex, byRoad: boolean, minutes: number, state: State, roller: Roller): void {
  const land = `Entering ${TERRAIN_TABLES[hex.ground.terrain].name} land${byRoad ? ', along a road' : ''}`;
  const delay = delayByWeather(state);
  const rule =
    delay && `By our Travel weather rule, setting out in ${delay.by} takes ${delay.times} times as long.`;
  roller.on('time').note(hex.sea ? 'By boat' : land, durationLabel(minutes), rule);
}

export interface Move {
  writes: Write<PlayedCollection>[];
  hex: Hex;
  scene: Scene;
  site: Site;
  journey: Journey;
  minutes: number;
  rolls: Roll[];
}

/** Where a move leads. `context` is from before it, with the house rules that it goes by. */
export function arrivalOf(
  from: Journey,
  heading: HexDirection,
  hand: Hand,
  d100: number | undefined,
  context: Context,
): Move {
  const position = neighbourOf(from.hex, heading);
  const map = mapAround(position, context);
  const roller = createRoller(seededDice(context.seed));
  const known = map.known(position);
  const { state } = context;
  const prepared = map.prepared.at(position);
  const plan = known ? undefined : planHex(map, position, state);
  const drawn = plan ? drawHex(plan, hand, roller, context, d100) : drawKnownHex(hand, context);
  const { land: _, ...site } = known
    ? siteOfHex(known, map, context)
    : { ...newSite(context), hex: position, land: undefined };
  if (plan)
    uncoverHex(map, { ...hexOfScene(drawn, position, site.id), shaped: plan.shaped }, roller, map.founding);
  const found = plan ? furnishHex(map, position, { hand, prepared }, roller, context) : [];

  const minutes = minutesToMove(map.at(position), heading, state);
  const byRoad = map.at(position).roads?.includes(oppositeOf(heading)) ?? false;
  noteTime(map.at(position), byRoad, minutes, state, roller);
  const ahead = lookAround(map, map.at(position), { scene: drawn, ...clockAfter(state, minutes) }, roller);
  const hex = map.at(position);
  const trail = `${from.trail ?? ''}${HEX_DIRECTIONS.indexOf(heading)}`.slice(-LONGEST_TRAIL);
  const journey = journeyAt({ ...from, heading, trail, count: from.count + (known ? 0 : 1) }, hex, map);
  const there = sceneInHex({ ...drawn, ahead }, hex, map, context);
  const scene = withArrival(there, state.scene, { heading, again: !plan, byRoad });
  return { writes: [...map.writes(), ...found], hex, scene, site, journey, minutes, rolls: roller.rolls };
}

/** Makes the checks whose hour the move has reached. A night spent marching makes the rest, as Camp would. */
function checksOnArrival(setOut: Clock, context: Context): Checks | undefined {
  const { state } = context;
  const day = dayOfMarch(setOut);
  if (state.journey?.realDice) return undefined;
  return makeChecks(context, { day, upTo: dayOfMarch(state) > day ? 'all' : 'now', since: setOut });
}

function underWay({ state }: Context): Journey {
  const journey = journeyUnderWay(state);
  if (!journey) throw new Refusal(state.journey ? 'The journey is paused.' : 'Start a journey first.');
  return journey;
}

/** The site of a hex, if it is known. */
export function readSite(position: HexPosition, context: Context): SiteWithLand | undefined {
  const map = mapAround(position, context);
  const hex = map.known(position);
  return hex && siteOfHex(hex, map, context);
}

/** What a move to this hex reads. Only a meeting, a find, a new settlement or a river that leads far takes a second run. */
export function moveNeeds(position: HexPosition): Needs {
  const { always, sometimes } = mapNeeds(position);
  const site = (context: Context): Site | undefined => readSite(position, context);
  function readName(context: Context): void {
    const hex = mapAround(position, context).known(position);
    if (hex) placeName(hex.site, context);
  }
  return {
    always: [
      ...always,
      site,
      readName,
      // The outskirts are named after the place that the party leaves, and Undo keeps its site's record.
      (context) => placeName(context.state.site.id, context),
      ({ state, record }) => record('site', state.site.id),
      ({ record }) => record('lead', hexId(position)),
      readStandIns,
      ...checkNeeds(),
    ],
    sometimes: [...sometimes, ...meetingNeeds(site), ...findNeeds(position)],
  };
}

/** One hex in a direction, which ends Stay here. */
export function moveParty(heading: HexDirection, cards: Cards = {}): Command<'move'> {
  const needs = (context: Context): Needs => moveNeeds(neighbourOf(underWay(context).hex, heading));
  return withNeeds(needs, (before) => {
    const rules = rulesOnTheMove(before.state.rules);
    const context = contextWith({ rules }, before);
    const { state, entryId } = context;
    const { hand, deck } = takeCards(cards, state);
    const { writes, hex, scene, site, journey, minutes, rolls } = arrivalOf(
      underWay(context),
      heading,
      hand,
      cards.d100,
      context,
    );
    const moved = moveTo(site, scene, context);
    const changes = {
      ...moved.changes,
      ...clockAfter(state, minutes),
      rules,
      journey,
      deck,
      draws: state.draws + 1,
      current: { ...state.current, draw: entryId },
    };
    const checks = checksOnArrival(state, contextWith(changes, context));
    // With real dice the checks wait, even past the end of their day.
    const owed = journey.realDice
      ? { journey: carryChecksOver(journey, state, changes) }
      : clearOverdue(changes);
    const place = site.since === entryId ? undefined : placeName(site.id, context);
    const name = nameHexAloud(hex, place) ?? scene.find?.name;
    const where = name ? `${name} (${hexLabel(hex)})` : hexLabel(hex);
    const told = tellScene({ ...changes, ...owed, ...checks?.changes }, context);
    return {
      kind: 'move',
      title: `${DIRECTION_NAMES[heading]} to ${where}, ${listed(hand.map(cardLabel))}`,
      summary: [told.summary, checks?.words].filter(Boolean).join(' '),
      input: hand,
      outcome: { rolls, ...(checks && { checks: checks.outcome }) },
      changes: told.changes,
      writes: [...moved.writes, ...writes],
    };
  });
}

/** A tap on the map. It names the hex, so that it is refused if another tab has moved the party away. */
export function moveToHex(position: HexPosition, cards: Cards = {}): Command<'move'> {
  return withNeeds(
    () => moveNeeds(position),
    (context) => {
      const heading = directionTo(underWay(context).hex, positionOf(position));
      if (!heading) throw new Refusal(`The party is no longer beside hex ${hexLabel(position)}.`);
      return moveParty(heading, cards)(context);
    },
  );
}
