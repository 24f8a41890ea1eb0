// Starting, pausing and resuming a journey, its options, and putting the party on a hex.

import { type Command, type Context, contextWith } from '../campaign/command';
import { moveBackTo } from '../campaign/going-back';
import type { Journey, JourneyOptions } from '../campaign/journey-state';
import { nameHexAloud, placeName } from '../campaign/places';
import { isSameLand, sceneOn, siteIn, withLandAltered } from '../campaign/site';
import { tellScene } from '../campaign/telling';
import { seededDice } from '../chance/dice';
import { clockAfter } from '../environment/clock';
import type { HouseRules } from '../environment/house-rules';
import type { Scene } from '../environment/scene';
import { sceneSetByHand, sceneWithGround } from '../environment/scene-changes';
import { PLAIN } from '../environment/trackers';
import { FIRST_HEX, type HexPosition, hexLabel, isSameHex, positionOf } from '../geometry/hex-grid';
import { compact } from '../lists';
import { Refusal } from '../refusal';
import { createRoller } from '../tables/roller';
import { TERRAIN_TABLES, TERRAINS } from '../terrain/terrain';
import type { Hex } from './hex';
import { hexOfScene, journeyAt, sceneInHex, siteOfHex } from './hex-site';
import { seeHexes } from './horizon';
import { fitLandforms } from './landform';
import { furnishFirstHex } from './leads';
import { SEA_LAND } from './new-hex';
import type { PreparedHex } from './prepared';
import { mapAround, wholeMap } from './stored-map';
import { USUAL_HOURS } from './travel';
import { lookAround, uncoverHex } from './uncover';

export const USUAL_MILES = 6;
const MOST_MILES = 100;
const [FEWEST_HOURS, MOST_HOURS] = [0.25, 12];

/** A new journey has these on. One from an earlier release is offered them. */
export const NEWER_RULES: HouseRules = { landforms: true, travelWeather: true, finds: true };

/** The seed of the landforms that fit a hex. */
export function fitLandformsTo(hex: Hex, seed: number): number {
  const elevation = hex.sea ? PLAIN : hex.elevation;
  return fitLandforms(seed, hex, { elevation, forest: hex.ground.terrain === 'wooded' });
}

export function journeyOf({ state }: Context): Journey {
  if (!state.journey) throw new Refusal('Start a journey first.');
  return state.journey;
}

/** The present scene, with any land that was prepared for the first hex. */
function landOfFirstHex({ state: { scene, rules }, tables }: Context, prepared?: PreparedHex): Scene {
  if (!prepared) return sceneWithGround(scene, rules, tables);
  if (prepared.sea) return sceneOn({ ...SEA_LAND, seed: scene.seed }, scene);
  const { population, elevation, terrain, water } = prepared;
  return sceneSetByHand(scene, compact({ population, elevation, terrain, water }), rules, tables);
}

/** The present site becomes the `first` hex, with all that was played there, among any hexes that are prepared or also seen. */
export function startJourneyAt(
  first: HexPosition,
  prepared: readonly PreparedHex[] = [],
  isRevealed = false,
): Command<'journey'> {
  return (before) => {
    const { state, seed } = before;
    if (state.journey) throw new Refusal('This campaign already has a journey.');
    const land = landOfFirstHex(
      before,
      prepared.find((hex) => isSameHex(hex, first)),
    );
    const isAltered = state.scene.ground && !isSameLand(land, state.scene);
    const site = { ...(isAltered ? withLandAltered(state.site) : state.site), hex: positionOf(first) };
    const firstHex = hexOfScene(land, first, site.id);
    const clock = clockAfter(state, 0);
    const rules = { ...state.rules, gentle: true, frontier: true, forests: true, ...NEWER_RULES };
    const start: Journey = {
      hex: site.hex,
      heading: 'N',
      count: 1,
      milesPerHex: USUAL_MILES,
      landSeed: fitLandformsTo(firstHex, seed),
    };
    const context = contextWith({ rules, journey: start }, before);

    const map = wholeMap(context);
    const roller = createRoller(seededDice(seed));
    for (const hex of prepared) map.prepared.put(hex);
    uncoverHex(map, firstHex, roller, map.founding);
    const ahead = lookAround(map, map.at(first), { scene: land, ...clock }, roller);
    if (isRevealed) map.nameLands(seeHexes(map, prepared), roller);
    const furnished = furnishFirstHex(map, first, context);
    const changes = {
      ...clock,
      site,
      scene: sceneInHex({ ...land, ahead }, map.at(first), map, context),
      rules,
      journey: journeyAt(start, map.at(first), map),
      cameFrom: undefined,
    };
    return {
      kind: 'journey',
      title: 'Start a journey',
      ...tellScene(changes, before, 'look'),
      // The site's record is how a name that it already has finds its hex.
      writes: [...map.writes(), ...furnished, { collection: 'site', id: site.id, value: siteIn(changes) }],
    };
  };
}

export const startJourney = startJourneyAt(FIRST_HEX);

export const pauseJourney: Command<'journey'> = (context) => ({
  kind: 'journey',
  title: 'Pause the journey',
  summary: 'The journey is paused, and keeps its map. Draws make no hexes until it is resumed.',
  changes: { journey: { ...journeyOf(context), paused: true } },
});

/** With no draw and no time. It resumes a journey that was paused. */
export function putPartyAt(position: HexPosition): Command<'return'> {
  return (context) => {
    const { paused: _, trail, ...journey } = journeyOf(context);
    const map = mapAround(position, context);
    const hex = map.at(position);
    const moved = moveBackTo(siteOfHex(hex, map, context), context);
    const scene = sceneInHex(moved.scene, hex, map, context);
    const name = nameHexAloud(hex, placeName(hex.site, context));
    const kept = isSameHex(journey.hex, hex) ? { ...journey, trail } : journey;
    return {
      kind: 'return',
      title: `Return to ${name ?? `hex ${hexLabel(hex)}`}`,
      input: { site: hex.site },
      ...tellScene({ ...moved.changes, scene, journey: journeyAt(kept, hex, map) }, context, 'back'),
      writes: moved.writes,
    };
  };
}

export const resumeJourney: Command<'return'> = (context) => ({
  ...putPartyAt(journeyOf(context).hex)(context),
  title: 'Resume the journey',
});

function assertWithin(value: number, least: number, most: number, what: string): void {
  if (!(value >= least && value <= most))
    throw new Refusal(`${what} must be a number from ${least} to ${most}.`);
}

export function setJourneyOptions({
  milesPerHex,
  hours = USUAL_HOURS,
  realDice,
}: JourneyOptions): Command<'journey'> {
  return (context) => {
    assertWithin(milesPerHex, 1, MOST_MILES, 'The miles across a hex');
    const nameOf = (terrain: keyof typeof hours): string => TERRAIN_TABLES[terrain].name;
    for (const terrain of TERRAINS)
      assertWithin(hours[terrain], FEWEST_HOURS, MOST_HOURS, `The hours for ${nameOf(terrain)} land`);
    const isUsual = TERRAINS.every((terrain) => hours[terrain] === USUAL_HOURS[terrain]);
    const rates = TERRAINS.map((terrain) => `${nameOf(terrain)} ${hours[terrain]}`).join(', ');
    const options = { milesPerHex, hours: isUsual ? undefined : hours, realDice };
    return {
      kind: 'journey',
      title: 'Set the journey’s options',
      summary: `Miles across a hex: ${milesPerHex}. Hours to enter one: ${rates}. Checks are by ${realDice ? 'real' : 'the app’s'} dice.`,
      changes: { journey: compact({ ...journeyOf(context), ...options }) },
    };
  };
}
