// A map's link is kept short enough for a chat by leaving out descriptions, the furthest from the party first.
import { SYMBOL_KINDS } from '../../engine/finds/find';
import { type HexBounds, type HexPosition, hexesApart, isInBounds } from '../../engine/geometry/hex-grid';
import type { NamedHex } from '../../engine/journey/hex';
import type { PlayerView } from '../../engine/players/view';
import { writeMapLink } from './map';

/** Some chat apps cut a message here. */
export const CHAT_CHARACTERS = 2000;

type PlayersMap = PlayerView['map'];

export function cropMap(map: PlayersMap, bounds?: HexBounds): PlayersMap {
  const crop = <Each extends HexPosition>(all: readonly Each[] = []): Each[] =>
    all.filter((each) => !bounds || isInBounds(each, bounds));
  return {
    ...map,
    hexes: crop(map.hexes),
    seen: crop(map.seen),
    leads: crop(map.leads),
    stories: crop(map.stories),
  };
}

/** What a link can do without, the most wanted first: what the referee shared, the leads' words, then places'. */
function listDescribed({ party, stories = [], leads, hexes }: PlayersMap): object[] {
  const nearest = (all: readonly HexPosition[]): HexPosition[] =>
    all.toSorted((a, b) => (party ? hexesApart(party, a) - hexesApart(party, b) : 0));
  return [stories, leads, hexes.filter(({ find, town }) => find || town)].flatMap(nearest);
}

function keepDescribed(map: PlayersMap, described: object[]): PlayersMap {
  const kept = new Set(described);
  const bare = ({ find, town: _, ...hex }: NamedHex): NamedHex =>
    find ? { ...hex, find: { ...find, kind: SYMBOL_KINDS[find.symbol], sight: '', secret: {} } } : hex;
  return {
    ...map,
    hexes: map.hexes.map((hex) => (kept.has(hex) ? hex : bare(hex))),
    leads: map.leads.map((lead) => (kept.has(lead) ? lead : { ...lead, words: '' })),
    stories: map.stories?.filter((story) => kept.has(story)),
  };
}

export interface FittedLink {
  /** Longer than the room if the explored land and its names alone are. */
  link: string;
  /** How many descriptions it lacks. */
  leftOut: number;
  lacksSeen?: boolean;
}

export async function fitMapLink(map: PlayersMap, room: number): Promise<FittedLink> {
  const described = listDescribed(map);
  const bare = keepDescribed(map, []);
  let link = await writeMapLink(bare);
  if (link.length > room)
    return {
      link: await writeMapLink({ ...bare, seen: [] }),
      leftOut: described.length,
      lacksSeen: map.seen.length > 0,
    };

  let [fits, most] = [0, described.length];
  while (fits < most) {
    const count = Math.ceil((fits + most) / 2);
    // One that is too large for any link is too large for this one.
    const longer = await writeMapLink(keepDescribed(map, described.slice(0, count))).catch(() => undefined);
    if (longer && longer.length <= room) [fits, link] = [count, longer];
    else most = count - 1;
  }
  return { link, leftOut: described.length - fits };
}
