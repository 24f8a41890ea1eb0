// Starting, pausing and resuming a journey, its options, and putting the party on a hex.
import type { Command, Context } from '../campaign/command';
import { moveBackTo } from '../campaign/going-back';
import type { Journey, JourneyOptions } from '../campaign/journey-state';
import { placeName } from '../campaign/places';
import { siteIn } from '../campaign/site';
import { seededDice } from '../chance/dice';
import { clockAfter } from '../environment/clock';
import { narrate } from '../environment/narration';
import { sceneWithGround } from '../environment/scene-changes';
import { FIRST_HEX, type HexPosition, hexLabel, isSameHex } from '../geometry/hex-grid';
import { compact } from '../lists';
import { Refusal } from '../refusal';
import { createRoller } from '../tables/roller';
import { TERRAIN_TABLES, TERRAINS } from '../terrain/terrain';
import { hexOfScene, journeyAt, sceneInHex, siteOfHex } from './hex-site';
import { mapAround } from './stored-map';
import { USUAL_HOURS } from './travel';
import { uncoverHex } from './uncover';

export const USUAL_MILES = 6;
const MOST_MILES = 100;
const [FEWEST_HOURS, MOST_HOURS] = [0.25, 12];

export function journeyOf({ state }: Context): Journey {
  if (!state.journey) throw new Refusal('Start a journey first.');
  return state.journey;
}

/** The present site becomes the first hex, with all that was played there. */
export const startJourney: Command<'journey'> = (context) => {
  const { state, seed, tables } = context;
  if (state.journey) throw new Refusal('This campaign already has a journey.');
  const land = sceneWithGround(state.scene, state.rules, tables);
  const site = { ...state.site, hex: FIRST_HEX };
  const map = mapAround(FIRST_HEX, context);
  uncoverHex(map, hexOfScene(land, FIRST_HEX, site.id), createRoller(seededDice(seed)), map.founding);
  const hex = map.at(FIRST_HEX);
  const changes = {
    ...clockAfter(state, 0),
    site,
    scene: sceneInHex(land, hex, map.known, context),
    rules: { ...state.rules, gentle: true, frontier: true, forests: true },
    journey: journeyAt({ hex, heading: 'N', count: 1, milesPerHex: USUAL_MILES }, hex, map.known),
    cameFrom: undefined,
  };
  return {
    kind: 'journey',
    title: 'Start a journey',
    summary: narrate({ ...changes, place: placeName(site.id, context) }),
    changes,
    // The site's record is how a name that it already has finds its hex.
    writes: [...map.writes(), { collection: 'site', id: site.id, value: siteIn(changes) }],
  };
};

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
    const moved = moveBackTo(siteOfHex(hex, map.known, context), context);
    const scene = sceneInHex(moved.scene, hex, map.known, context);
    const place = placeName(hex.site, context);
    const kept = isSameHex(journey.hex, hex) ? { ...journey, trail } : journey;
    return {
      kind: 'return',
      title: `Return to ${place ?? hex.settlement ?? `hex ${hexLabel(hex)}`}`,
      summary: narrate({ ...context.state, scene, place }),
      input: { site: hex.site },
      changes: { ...moved.changes, scene, journey: journeyAt(kept, hex, map.known) },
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
