// What happened in a stretch of play, as the referee knows it. `playerView` makes the players' copy.
import type { Context, Query } from '../campaign/command';
import { isDraw } from '../campaign/draws';
import { allPlaces, readSpokenName } from '../campaign/places';
import { type Entry, type EntryKind, type RecordOf, sortableId } from '../campaign/records';
import type { Group } from '../encounter/group';
import { lairInWords } from '../encounter/lair';
import { meetingsOf } from '../encounter/site-meetings';
import type { Clock } from '../environment/clock';
import type { Outlook } from '../environment/scene';
import { type HexBounds, type HexPosition, isSameHex, positionOf } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { detailTown } from '../journey/finds';
import type { NamedHex } from '../journey/hex';
import { compact, itemAt } from '../lists';
import type { Terrain } from '../terrain/terrain';
import { makeLairId, markRevealed, readRevealed } from './revealed';
import { readAtlas } from './secrets';
import type { Recap, RecapMeeting, Secret } from './view';

const HOUR = 3_600_000;
/** A longer break than this ends an evening. */
export const EVENING_GAP = 5 * HOUR;
export const LONGEST_EVENING = 18 * HOUR;
/** After a break this long, the app offers the last evening's recap. */
export const LONG_BREAK = 48 * HOUR;

/** A referee makes these between evenings too, so they neither start an evening nor prolong one. */
const PREPARING: readonly EntryKind[] = [
  'note',
  'journey',
  'find',
  'field',
  'lair',
  'region',
  'rules',
  'shuffle',
  'roll',
];

interface Met {
  seed: number;
  groups: Group[];
  reaction?: string;
}

/** The little that a recap needs of an entry, so that a long journal is never held whole. */
export interface Moment {
  id: number;
  at: number;
  day: number;
  isPlay: boolean;
  site: string;
  hex?: HexPosition;
  /** The ground that a draw gave. */
  terrain?: Terrain;
  met: Met[];
  /** The entry whose meetings these replace. */
  amends?: number;
  /** The entry with the meeting that this one ends, and that meeting's seed. */
  ends?: { entry?: number; seed: number };
  lair?: { seed: number; text: string };
}

/** Oldest first, with the moment before them if there is one. */
export interface Stretch {
  moments: Moment[];
  before?: Moment;
}

function listMet(entry: Entry | undefined): Met[] {
  return (meetingsOf(entry)?.meetings ?? []).map(({ seed, groups, reaction }) => ({
    seed,
    groups,
    reaction,
  }));
}

export function makeMoment(entry: Entry): Moment {
  const { id, at, kind, state, written } = entry;
  const lair = entry.kind === 'lair' ? entry.outcome : undefined;
  return {
    id,
    at,
    day: state.day,
    isPlay: !PREPARING.includes(kind),
    site: state.site.id,
    hex: state.site.hex,
    terrain: isDraw(entry) ? state.scene.ground?.terrain : undefined,
    met: listMet(entry),
    amends: meetingsOf(entry)?.amends,
    ends:
      kind === 'ending'
        ? { entry: state.site.meetings ?? state.current.meetings, seed: Number(written?.[0]?.id) }
        : undefined,
    lair: lair && { seed: lair.seed, text: `${lairInWords(lair.result)}${lair.cleared ? ' Cleared.' : ''}` },
  };
}

/** Each as it was last rolled. One that began earlier is told if it ended now. */
function listMeetings(moments: readonly Moment[], context: Context): RecapMeeting[] {
  const amended = new Set(moments.map(({ amends }) => amends));
  const isGone = (entry?: number): boolean => amended.has(entry ?? 0);
  const ids = new Set(moments.map(({ id }) => id));
  const told = moments.flatMap(({ id, day, met, ends }) => {
    if (!ends) return isGone(id) ? [] : met.map((each) => ({ ...each, day }));
    const earlier = ids.has(ends.entry ?? 0) || isGone(ends.entry) ? [] : listMet(context.entry(ends.entry));
    return earlier.filter(({ seed }) => seed === ends.seed).map((each) => ({ ...each, day }));
  });
  const meetings = [...new Map(told.map((each) => [`${each.day}/${each.seed}`, each])).values()];
  const endings = context.records(
    'ending',
    meetings.map(({ seed }) => String(seed)),
  );
  const revealed = readRevealed(context);
  return meetings.map((meeting, index) =>
    compact({ ...markRevealed(meeting, revealed), ending: endings[index]?.ending }),
  );
}

function listLairs(moments: readonly Moment[], context: Context): Secret[] {
  const lairs = [
    ...new Map(moments.flatMap(({ site, lair }) => (lair ? [[site, lair] as const] : []))).values(),
  ];
  const revealed = readRevealed(context);
  return lairs.map(({ seed, text }) => ({ text, shared: revealed.has(makeLairId(seed)) }));
}

/** Listing the range first tells which are absent, which is most of them. */
function readByEntry<Name extends 'note' | 'reworked'>(
  collection: Name,
  moments: readonly Moment[],
  { list, records }: Context,
): (RecordOf<Name> | undefined)[] {
  const ids = moments.map(({ id }) => sortableId(id));
  list(collection, [{ from: ids[0] ?? '', to: ids.at(-1) ?? '' }]);
  return records(collection, ids);
}

function listNotes(moments: readonly Moment[], hexes: readonly HexPosition[], context: Context): Secret[] {
  const onEntries = readByEntry('note', moments, context);
  return [...context.records('hex-note', hexes.map(hexId)), ...onEntries].flatMap((note) => note ?? []);
}

/** The named sites and the ground of the draws that were made off the map, as last corrected. */
function readOffMap(moments: readonly Moment[], context: Context): Pick<Recap, 'places' | 'terrains'> {
  const offMap = moments.filter(({ hex }) => !hex);
  const reworked = readByEntry('reworked', offMap, context);
  // A site that has become the first hex is told with the route, and its name may now be secret.
  const onRoute = new Set(moments.flatMap(({ site, hex }) => (hex ? site : [])));
  const named = new Map(allPlaces(context).map(({ site }) => [site.id, site]));
  const places = offMap.flatMap((moment, index) => {
    const site = named.get(reworked[index]?.site.id ?? moment.site);
    return (site && !onRoute.has(site.id) && readSpokenName(site, context)) || [];
  });
  const terrains = offMap.flatMap(({ terrain }, index) =>
    terrain ? (reworked[index]?.scene.ground?.terrain ?? terrain) : [],
  );
  return { places: [...new Set(places)], terrains: [...new Set(terrains)] };
}

function readVisited(route: readonly HexPosition[], { records, list, state }: Context): NamedHex[] {
  const names = new Map(list('place').map(({ site, name }) => [site.id, name]));
  return records('hex', [...new Set(route.map(hexId))]).flatMap((hex) =>
    hex ? { ...hex, ...compact({ name: names.get(hex.site), town: detailTown(hex, state.rules) }) } : [],
  );
}

/** The most of a route that a small map can show. */
const MOST_MAPPED = { columns: 36, rows: 22 };

/** As much of the route's end as fits, and a block round it that fills a wide frame. */
function frameRoute(
  route: readonly HexPosition[],
  end: HexPosition,
): { trail: HexPosition[]; bounds: HexBounds } {
  let [from, to] = [end, end];
  const trail: HexPosition[] = [];
  for (const hex of route.toReversed()) {
    const least = { column: Math.min(from.column, hex.column), row: Math.min(from.row, hex.row) };
    const most = { column: Math.max(to.column, hex.column), row: Math.max(to.row, hex.row) };
    if (most.column - least.column > MOST_MAPPED.columns || most.row - least.row > MOST_MAPPED.rows) break;
    [from, to] = [least, most];
    trail.push(hex);
  }
  const [across, down] = [to.row - from.row + 5, Math.ceil((to.column - from.column) / 4) + 3];
  return {
    trail: trail.reverse(),
    bounds: {
      from: { column: from.column - across, row: from.row - down },
      to: { column: to.column + across, row: to.row + down },
    },
  };
}

/** Undefined if nothing was played. */
export function readRecap(title: string, { moments, before }: Stretch): Query<Recap | undefined> {
  const played = moments.filter(({ isPlay }) => isPlay);
  const route = [before, ...moments]
    .flatMap((moment) => (moment?.hex ? positionOf(moment.hex) : []))
    .filter((hex, index, all) => index === 0 || !isSameHex(hex, itemAt(all, index - 1)));
  return (context) => {
    const [first, last] = [played[0], played.at(-1)];
    const state = context.entry(last?.id)?.state;
    if (!first || !last || !state) return undefined;
    const scene = context.record('reworked', sortableId(last.id))?.scene ?? state.scene;
    const outlook: Outlook & Clock = { ...state, scene };
    const end = route.at(-1) ?? state.journey?.hex;
    const framed = end && frameRoute(route, end);
    const atlas = framed && readAtlas(title, framed.bounds)(context);
    const map = atlas && {
      ...atlas,
      party: end,
      trail: framed.trail,
      leads: atlas.leads.filter(({ day }) => day <= last.day),
    };
    const isResumed = before?.hex !== undefined;
    return {
      title,
      days: [first.day, last.day],
      times: [first.at, last.at],
      outlook,
      map,
      route,
      isResumed,
      visited: readVisited(route, context),
      ...readOffMap(moments, context),
      meetings: listMeetings(moments, context),
      lairs: listLairs(moments, context),
      notes: listNotes(moments, [...new Map(route.map((hex) => [hexId(hex), hex])).values()], context),
    };
  };
}
