// Asking for rumours and following up. Each is play, makes one lead, and can be done only so often.
import {
  type Command,
  type Context,
  type Needs,
  type Query,
  readStandIns,
  withNeeds,
} from '../campaign/command';
import { journeyUnderWay } from '../campaign/journey-state';
import { nameHexAloud, placeName } from '../campaign/places';
import type { Meeting } from '../encounter/meeting';
import { whereabouts } from '../encounter/whereabouts';
import { type Lead, RUMOURS_IN_A_TOWN } from '../finds/find';
import type { LeadSource } from '../finds/lead-words';
import { type HexPosition, isSameHex } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { Refusal } from '../refusal';
import { createDealer, detailTown, findNeeds } from './finds';
import type { Hex } from './hex';
import { nameSiteAt, saveMap } from './hex-commands';
import { LEAD_REACH, makeLead } from './leads';
import { mapAround, mapNeeds } from './stored-map';

function leadNeeds({ state: { journey } }: Context): Needs {
  if (!journey) return { always: [] };
  const { always, sometimes } = mapNeeds(journey.hex, LEAD_REACH);
  return {
    always: [...always, ...findNeeds(journey.hex), readStandIns, whereabouts, ({ list }) => list('place')],
    sometimes,
  };
}

/** `spend` gives the source, and what marks it as used in the party's hex. It refuses if there is none left. */
function seekLead(
  title: string,
  spend: (hex: Hex, context: Context) => [LeadSource, Partial<Hex>],
): Command<'lead'> {
  return withNeeds(leadNeeds, (context) => {
    const journey = journeyUnderWay(context.state);
    if (!journey || !context.state.rules.finds)
      throw new Refusal('Leads need a journey that is under way, with Finds on.');
    const map = mapAround(journey.hex, context, LEAD_REACH);
    const hex = map.at(journey.hex);
    const [source, spent] = spend(hex, context);
    const made = makeLead(source, hex, map, createDealer(context), context);
    if (!made)
      throw new Refusal('There is no news: all the land within six hexes is explored or spoken for.');
    map.change(hex, spent);
    const { changes, writes } = saveMap(map, context);
    return { kind: 'lead', title, summary: made.lead.words, changes, writes: [...writes, ...made.writes] };
  });
}

export const askForRumours = seekLead('Ask for rumours', (hex, context) => {
  const town = detailTown(hex, context.state.rules);
  const name = nameHexAloud(hex, placeName(hex.site, context));
  if (!town || name === undefined) throw new Refusal('Rumours are heard in a settlement.');
  const { rumours = 0 } = town;
  if (rumours >= RUMOURS_IN_A_TOWN) throw new Refusal('All the rumours here have been heard.');
  return [{ town: name }, { town: { ...town, rumours: rumours + 1 } }];
});

export const followUpFind = seekLead('Follow up the find', ({ find }) => {
  if (!find || find.followedUp) throw new Refusal('There is no find here to follow up.');
  return [{ find }, { find: { ...find, followedUp: true } }];
});

export function followUpMeeting(meeting: Meeting): Command<'lead'> {
  return seekLead('Follow up the meeting', ({ followedUp = [] }) => {
    if (followedUp.includes(meeting.seed)) throw new Refusal('That meeting has been followed up.');
    return [{ meeting }, { followedUp: [...followedUp, meeting.seed] }];
  });
}

/** It leaves the list and the map. The place is still there to be found. */
export function dropLead(position: HexPosition): Command<'lead'> {
  return (context) => {
    const lead = context.record('lead', hexId(position));
    if (!lead) throw new Refusal('That lead is no longer open.');
    const title = `Drop the lead to ${lead.name}`;
    return {
      kind: 'lead',
      title,
      summary: `${title}.`,
      about: nameSiteAt(position, context),
      writes: [{ collection: 'lead', id: hexId(position) }],
    };
  };
}

/** The open leads that one source gave in the party's hex, newest first. */
export function listLeadsHeard(source: string): Query<Lead[]> {
  return ({ state: { site }, list }) =>
    list('lead')
      .filter((lead) => lead.source === source && site.hex && isSameHex(lead.from, site.hex))
      .sort((one, other) => other.entry - one.entry);
}
