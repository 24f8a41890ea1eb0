// Going back: along the way that the party came, or to a place by its name.
import { type Command, type Context, type Step, withNeeds } from '../campaign/command';
import type { Cards } from '../campaign/draws';
import { moveBackTo, previousSite } from '../campaign/going-back';
import { journeyUnderWay } from '../campaign/journey-state';
import { readSpokenName } from '../campaign/places';
import { type SiteWithLand, siteNow } from '../campaign/site';
import { tellScene } from '../campaign/telling';
import { directionTo } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { putPartyAt } from '../journey/commands';
import { sceneInHex } from '../journey/hex-site';
import { moveNeeds, moveParty } from '../journey/move';
import { mapAround } from '../journey/stored-map';
import { Refusal } from '../refusal';

function returnOffMap(site: SiteWithLand, title: string, context: Context): Step<'return'> {
  const moved = moveBackTo(site, context);
  // A paused journey can lead back to a hex, which may have changed since the party left.
  const hex = site.hex && context.record('hex', hexId(site.hex));
  const scene =
    hex?.site === site.id ? sceneInHex(moved.scene, hex, mapAround(hex, context), context) : moved.scene;
  const told = tellScene({ ...moved.changes, scene }, context, 'back');
  return { kind: 'return', title, input: { site: site.id }, ...told, writes: moved.writes };
}

function stepBackTo(site: SiteWithLand, cards: Cards, context: Context): Step<'move' | 'return'> {
  const journey = journeyUnderWay(context.state);
  if (!journey) {
    const place = readSpokenName(site, context);
    return returnOffMap(site, place ? `Go back to ${place}` : 'Go back', context);
  }
  if (!site.hex)
    throw new Refusal('The party came here from off the map. Pause the journey to go back there.');
  const heading = directionTo(journey.hex, site.hex);
  return (heading ? moveParty(heading, cards) : putPartyAt(site.hex))(context);
}

/**
 * To the site before this one, and the next time to the one before that. On a journey it is an ordinary move. If the
 * party was placed here, it is placed on the hex that it came from.
 */
export function goBack(cards: Cards = {}): Command<'move' | 'return'> {
  return withNeeds<Step<'move' | 'return'>>(
    (context) => {
      const { hex } = previousSite(context).site;
      return hex ? moveNeeds(hex) : { always: [] };
    },
    (context) => {
      const { site, cameFrom } = previousSite(context);
      const step = stepBackTo(site, cards, context);
      return { ...step, changes: { ...step.changes, cameFrom } };
    },
  );
}

/** A place with no hex pauses the journey. Undo may have taken away the hex that a place was named in. */
export function returnTo(siteId: string): Command<'return'> {
  return (context) => {
    const { state, record } = context;
    const place = record('place', siteId);
    if (!place) throw new Refusal('That place has been forgotten.');
    const position = siteNow(place.site, context).hex;
    if (position && record('hex', hexId(position))?.site === siteId) return putPartyAt(position)(context);
    const step = returnOffMap(place.site, `Return to ${place.name}`, context);
    const { hex: _, ...site } = step.changes?.site ?? state.site;
    const paused = state.journey && { journey: { ...state.journey, paused: true } };
    return { ...step, changes: { ...step.changes, site, ...paused } };
  };
}
