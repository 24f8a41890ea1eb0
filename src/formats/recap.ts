// A recap in words, cut to half a page. It tells all that it is given, so the players' copy comes from `playerView`.
import { nameOfHex } from '../drawing/journey/names';
import type { RecapLine, RecapPage } from '../drawing/journey/recap';
import { shortened } from '../drawing/pen';
import { describeEnding } from '../engine/encounter/endings';
import { groupsInWords, missionInWords } from '../engine/encounter/words';
import { positionLabel } from '../engine/environment/trackers';
import { FIND_SECRETS, PART_LABELS } from '../engine/finds/find';
import { nameBearing } from '../engine/finds/lead-words';
import { type HexPosition, hexesApart, hexLabel, isSameHex } from '../engine/geometry/hex-grid';
import { knownAmong, type NamedHex } from '../engine/journey/hex';
import { landsIn } from '../engine/journey/named-lands';
import { itemAt, sum } from '../engine/lists';
import { LONGEST_EVENING } from '../engine/players/recap';
import { REFEREES_COPY, type Recap, type RecapCopy, type Secret } from '../engine/players/view';
import type { Terrain } from '../engine/terrain/terrain';
import { counted, formatCount, listed, withArticle } from '../engine/words';
import { fileNameOf } from './file-name';

/** Half a page holds this many lines of this many letters, besides the opening and the headings. */
const [MOST_LINES, LINE_LETTERS] = [20, 72];
const [LONGEST_NAME, LONGEST_BRIEF, LONGEST_FULL] = [60, 2 * LINE_LETTERS, 5 * LINE_LETTERS];
const MOST_LANDS = 3;

interface Item extends RecapLine {
  /** Told only if there is room. */
  more?: string;
  /** When not all fit, the weightier stay, and then the later. */
  weight?: number;
}

const COUNTRY: Record<Terrain, string> = {
  clear: 'open',
  rough: 'rough',
  mountainous: 'mountainous',
  wooded: 'wooded',
  marshy: 'marshy',
};

function joinSentences(...parts: (string | false | undefined)[]): string {
  const sentences = parts.flatMap((part) => (part ? part.trim() : []));
  return sentences.map((each) => (/[.!?…]["”’)]?$/.test(each) ? each : `${each}.`)).join(' ');
}

function tellCountry(terrains: readonly Terrain[]): string {
  return `${listed([...new Set(terrains)].map((terrain) => COUNTRY[terrain]))} country`;
}

function tellWay({ route, visited, terrains, map }: Recap): string {
  const [start, end] = [route[0], route.at(-1)];
  if (!start || !end || !map)
    return terrains.length > 0
      ? `The way led through ${tellCountry(terrains)}.`
      : 'The party stayed where it was.';
  const known = knownAmong(visited);
  const name = (position: HexPosition): string => {
    const hex = known(position);
    return shortened((hex && nameOfHex(hex)) ?? `hex ${hexLabel(position)}`, LONGEST_NAME);
  };
  const moves = route.filter(
    (hex, index) => index > 0 && hexesApart(hex, itemAt(route, index - 1)) === 1,
  ).length;
  if (moves === 0) return `The party was at ${name(end)}.`;
  const ends = isSameHex(start, end) ? `from ${name(start)} and back` : `from ${name(start)} to ${name(end)}`;
  const lands = landsIn(map)
    .map(({ name, hexes }) => ({ name, crossed: hexes.filter(known).length }))
    .filter(({ crossed }) => crossed > 0)
    .sort((one, other) => other.crossed - one.crossed)
    .slice(0, MOST_LANDS)
    .map((land) => `the ${shortened(land.name, LONGEST_NAME)}`);
  const ashore = visited.filter(({ sea }) => !sea).map(({ ground }) => ground.terrain);
  const way =
    lands.length > 0
      ? `by way of ${listed(lands)}`
      : ashore.length > 0
        ? `through ${tellCountry(ashore)}`
        : 'by sea';
  const miles = moves * map.milesPerHex;
  return `The party travelled ${formatCount(miles)} ${miles === 1 ? 'mile' : 'miles'} ${ends}, ${way}.`;
}

function listPlaces(reached: readonly NamedHex[], { places }: Recap): Item[] {
  const onMap = reached.flatMap((hex): Item[] => {
    const { settlement, population, town, find } = hex;
    const name = nameOfHex(hex);
    // A find gives its hex a name, and has a line of its own.
    if (!name || (find && !settlement)) return [];
    const size = settlement ? `, ${withArticle(positionLabel('population', population).toLowerCase())}` : '';
    const trouble = town?.secret.trouble && `${PART_LABELS.trouble}: ${town.secret.trouble}`;
    return [
      {
        name,
        rest: `${size}.`,
        more: joinSentences(town?.trait, trouble),
        weight: settlement ? -population : 0,
      },
    ];
  });
  return [...onMap, ...places.map((name) => ({ name, rest: '.' }))];
}

function listFinds(hexes: readonly NamedHex[], { lairs }: Recap): Item[] {
  const finds = hexes.flatMap((hex): Item[] => {
    if (!hex.find) return [];
    const { name, kind, status, sight, secret, great } = hex.find;
    const secrets = FIND_SECRETS.map((part) => secret[part] && `${PART_LABELS[part]}: ${secret[part]}`);
    return [
      {
        name: (!hex.settlement && nameOfHex(hex)) || name,
        rest: `, ${withArticle(kind)} in hex ${hexLabel(hex)}${status ? `, ${status}` : ''}.`,
        more: secrets.some(Boolean) ? joinSentences(...secrets) : sight,
        weight: Number(Boolean(great)) + Number(Boolean(status)),
      },
    ];
  });
  return [...finds, ...lairs.map(({ text }) => ({ name: 'A lair', rest: `: ${text}` }))];
}

/** The players' copy holds only the secrets that the referee chose to reveal, so those never wait for room. */
function listMeetings({ meetings, isReferees }: RecapCopy): Item[] {
  return meetings.map(({ day, groups, ending, reaction }) => {
    const secrets = [
      ...groups.map(({ patrol }) => patrol?.disguise && missionInWords(patrol.disguise)),
      reaction && `Reaction: ${reaction}`,
    ];
    return {
      name: `Day ${formatCount(day)}`,
      rest: `: ${joinSentences(describeEnding(groupsInWords(groups), ending), ...(isReferees ? [] : secrets))}`,
      more: joinSentences(groups[0]?.look, ...(isReferees ? secrets : [])),
      weight: ending ? 1 : 0,
    };
  });
}

function listNotes(notes: readonly Secret[]): Item[] {
  return notes.map(({ text }) => ({ name: '', rest: text }));
}

function listLeads({ map }: Recap): Item[] {
  const party = map?.party;
  if (!party) return [];
  return map.leads
    .map((lead) => {
      const hexes = hexesApart(party, lead);
      const way = hexes > 0 ? `${counted(hexes, 'hex', 'hexes')} ${nameBearing(party, lead)}` : 'here';
      return { name: lead.name, rest: `, ${withArticle(lead.kind)} ${way}.`, weight: -hexes };
    })
    .sort((one, other) => other.weight - one.weight);
}

function tellItem({ name, rest, more }: Item, isFull: boolean): RecapLine {
  const short = shortened(name.replace(/\s+/g, ' '), LONGEST_NAME);
  const words = (isFull && more ? `${rest} ${more}` : rest).replace(/\s+/g, ' ');
  return { name: short, rest: shortened(words, (isFull ? LONGEST_FULL : LONGEST_BRIEF) - short.length) };
}

function countLines(line?: RecapLine): number {
  return line ? Math.ceil((line.name.length + line.rest.length) / LINE_LETTERS) : 0;
}

/** The sections take turns at the room: first for a brief line each, and then to tell one in full. */
function fitSections(all: Record<string, Item[]>): RecapPage['sections'] {
  const turns = Object.values(all)
    .flatMap((items) =>
      items
        .toReversed()
        .sort((one, other) => (other.weight ?? 0) - (one.weight ?? 0))
        .slice(0, MOST_LINES)
        .map((item, turn) => ({ item, turn })),
    )
    .sort((one, other) => one.turn - other.turn);
  const told = new Map<Item, RecapLine>();
  for (const isFull of [false, true])
    for (const { item } of turns) {
      const line = tellItem(item, isFull);
      const room = MOST_LINES - sum([...told.values()].map(countLines)) + countLines(told.get(item));
      if (countLines(line) <= room) told.set(item, line);
    }
  return Object.entries(all).flatMap(([heading, items]) => {
    const lines = items.flatMap((item) => told.get(item) ?? []);
    const share = lines.length < items.length ? ` (${lines.length} of ${formatCount(items.length)})` : '';
    return items.length > 0 ? { heading: `${heading}${share}`, lines } : [];
  });
}

/** `dateLabel` writes a real time as the reader's date. */
export function writeRecap(recap: RecapCopy, dateLabel: (at: number) => string): RecapPage {
  const { title, days, times, map, route, visited, isResumed, outlook } = recap;
  // The hex that the party set out from was reached before, unless it came back to it or never left.
  const [start] = route;
  const isOld = (hex: NamedHex): boolean =>
    isResumed && start !== undefined && isSameHex(hex, start) && !isSameHex(hex, route.at(-1) ?? start);
  const span =
    days[0] === days[1] ? `Day ${formatCount(days[0])}` : `Days ${days.map(formatCount).join(' to ')}`;
  // An evening that runs past midnight keeps the date that it began on.
  const dates = [...new Set((times[1] - times[0] <= LONGEST_EVENING ? [times[0]] : times).map(dateLabel))]
    .filter(Boolean)
    .join(' to ');
  return {
    title,
    caption: dates ? `${span}, played ${dates}` : span,
    opening: tellWay(recap),
    sections: fitSections({
      'Places reached': listPlaces(
        visited.filter((hex) => !isOld(hex)),
        recap,
      ),
      Finds: listFinds(
        visited.filter((hex) => !isOld(hex) || hex.find?.status),
        recap,
      ),
      Meetings: listMeetings(recap),
      Notes: listNotes(recap.notes),
      'Open leads': listLeads(recap),
    }),
    picture: map?.trail?.length ? { map: { ...map, trail: map.trail } } : { outlook },
  };
}

/** Plain text, for a chat. */
export function formatRecap({ title, caption, opening, sections }: RecapPage): string {
  const parts = sections.map(({ heading, lines }) =>
    [heading, ...lines.map(({ name, rest }) => `• ${name}${rest}`)].join('\n'),
  );
  return `${[`${title}\n${caption}`, opening, ...parts].join('\n\n')}\n`;
}

export function nameRecapFile({ title, days, isReferees }: RecapCopy, extension: string): string {
  const span = days[0] === days[1] ? `day-${days[0]}` : `days-${days.join('-')}`;
  return fileNameOf(
    isReferees ? title.slice(REFEREES_COPY.length) : title,
    extension,
    `${isReferees ? 'referee-' : ''}recap-${span}`,
  );
}
