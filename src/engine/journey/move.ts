// A move is one draw: the cards always move the sky, and in an unknown hex they make the land too.
import {
  type Command,
  type Context,
  contextWith,
  type Needs,
  readStandIns,
  withNeeds,
} from '../campaign/command';
import { type Cards, takeCards } from '../campaign/draws';
import { type Journey, journeyUnderWay } from '../campaign/journey-state';
import { placeName } from '../campaign/places';
import type { Site } from '../campaign/records';
import { rulesOnTheMove } from '../campaign/referee-commands';
import { moveTo, newSite } from '../campaign/site';
import { cardLabel, type Hand } from '../chance/deck';
import { seededDice } from '../chance/dice';
import { type Checks, checkNeeds, makeChecks } from '../encounter/days';
import { meetingNeeds } from '../encounter/site-meetings';
import { type Clock, clockAfter, dayOfMarch, durationLabel, hasReached, NOON } from '../environment/clock';
import { groundAt, keepsGround, sceneAfterDraw } from '../environment/draw';
import { narrate } from '../environment/narration';
import type { Scene } from '../environment/scene';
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
import { Refusal } from '../refusal';
import { createRoller, type Roll, type Roller } from '../tables/roller';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { listed } from '../words';
import type { Hex } from './hex';
import { hexOfScene, journeyAt, sceneInHex, siteOfHex } from './hex-site';
import { mapAround, mapNeeds, type StoredMap } from './stored-map';
import { minutesToEnter } from './travel';
import { isForest, rulesForNewHex, uncoverHex } from './uncover';

/** Every entry holds a copy of the trail. */
const LONGEST_TRAIL = 60;

/** The scene of an unknown hex, worked out from the hex just left. */
function newLand(
  hand: Hand,
  d100: number | undefined,
  roller: Roller,
  { state, seed, tables }: Context,
): Scene {
  const rules = rulesForNewHex(state.rules);
  const scene = { ...sceneAfterDraw(state.scene, hand, seed, rules, tables, d100), seed };
  const mayBeForest = rules.forests && !keepsGround(state.scene, rules);
  if (!mayBeForest || !isForest(scene.markers.elevation, state.scene.ground?.terrain, rules, roller))
    return scene;
  const ground = groundAt('wooded', scene.ground?.number ?? 1, tables, seed);
  return { ...scene, ground, causes: { ...scene.causes, terrain: 'forest' } };
}

/** The scene of a known hex, with the steps that its land really took. */
function knownLand(hand: Hand, hex: Hex, { state, seed, tables }: Context): Scene {
  const { markers } = state.scene;
  const sky = sceneAfterDraw(state.scene, hand, seed, { ...state.rules, staying: true }, tables);
  const land = {
    population: hex.population - markers.population,
    elevation: hex.elevation - markers.elevation,
  };
  return { ...sceneOnReturn(sky, sky, state.rules), steps: sky.steps && { ...sky.steps, ...land } };
}

export interface Arrival {
  map: StoredMap;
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
): Arrival {
  const position = neighbourOf(from.hex, heading);
  const map = mapAround(position, context);
  const roller = createRoller(seededDice(context.seed));
  const known = map.known(position);
  const drawn = known ? knownLand(hand, known, context) : newLand(hand, d100, roller, context);
  const { land: _, ...site } = known
    ? siteOfHex(known, map.known, context)
    : { ...newSite(context), hex: position, land: undefined };
  if (!known) uncoverHex(map, hexOfScene(drawn, position, site.id), roller, map.founding);

  const hex = map.at(position);
  const minutes = minutesToEnter(hex, heading, map.founding.hours);
  const road = hex.roads?.includes(oppositeOf(heading)) ? ', along a road' : '';
  roller
    .on('time')
    .note(`Entering ${TERRAIN_TABLES[hex.ground.terrain].name} land${road}`, durationLabel(minutes));
  const trail = `${from.trail ?? ''}${HEX_DIRECTIONS.indexOf(heading)}`.slice(-LONGEST_TRAIL);
  const journey = journeyAt({ ...from, heading, trail, count: from.count + (known ? 0 : 1) }, hex, map.known);
  const scene = sceneInHex(drawn, hex, map.known, context);
  return { map, hex, scene, site, journey, minutes, rolls: roller.rolls };
}

/** The day's first check falls on the move that reaches noon. A night spent marching makes the rest, as Camp would. */
function checksOnArrival(setOut: Clock, context: Context): Checks | undefined {
  const { state } = context;
  const day = dayOfMarch(setOut);
  if (state.journey?.realDice) return undefined;
  if (dayOfMarch(state) > day) return makeChecks(context, { day, upTo: 'all', night: true });
  return hasReached(state, NOON) ? makeChecks(context, { day, upTo: 1 }) : undefined;
}

function underWay({ state }: Context): Journey {
  const journey = journeyUnderWay(state);
  if (!journey) throw new Refusal(state.journey ? 'The journey is paused.' : 'Start a journey first.');
  return journey;
}

/** What a move to this hex reads. Only a meeting, a new settlement or a river that leads far takes a second run. */
export function moveNeeds(position: HexPosition): Needs {
  const { always, sometimes } = mapNeeds(position);
  function readSite(context: Context): Site | undefined {
    const { known } = mapAround(position, context);
    const hex = known(position);
    return hex && siteOfHex(hex, known, context);
  }
  function readName(context: Context): void {
    const hex = mapAround(position, context).known(position);
    if (hex) placeName(hex.site, context);
  }
  return {
    always: [...always, readSite, readName, readStandIns, ...checkNeeds()],
    sometimes: [...sometimes, ...meetingNeeds(readSite)],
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
    const { map, hex, scene, site, journey, minutes, rolls } = arrivalOf(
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
    const place = site.since === entryId ? undefined : placeName(site.id, context);
    const name = place ?? hex.settlement;
    const where = name ? `${name} (${hexLabel(hex)})` : hexLabel(hex);
    return {
      kind: 'move',
      title: `${DIRECTION_NAMES[heading]} to ${where}, ${listed(hand.map(cardLabel))}`,
      summary: [narrate({ ...state, ...changes, scene, place }), checks?.words].filter(Boolean).join(' '),
      input: hand,
      outcome: { rolls, ...(checks && { checks: checks.outcome }) },
      changes: { ...changes, ...checks?.changes },
      writes: [...moved.writes, ...map.writes()],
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
