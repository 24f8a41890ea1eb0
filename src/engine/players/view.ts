// The one place where secrets are taken out. Each part is built by naming what the players may see, so a field that
// is added to a record stays secret until it is named here.

import { isNameSecret } from '../campaign/places';
import type { Group } from '../encounter/group';
import type { Ending, Meeting } from '../encounter/meeting';
import { asSeen } from '../encounter/words';
import type { Clock } from '../environment/clock';
import { inferTelling } from '../environment/narration';
import type { Ground, Outlook } from '../environment/scene';
import type { EncounterField } from '../field/encounter-field';
import { fieldLayout } from '../field/layout';
import { distanceLabel } from '../field/sighting';
import { placeStandoff } from '../field/standoff';
import { FIND_SECRETS, type Find, type Lead, type Town } from '../finds/find';
import { type HexPosition, positionOf } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import type { MapLayout } from '../geometry/layout';
import type { NamedHex, SeenHex } from '../journey/hex';
import { landsIn, type Renamed } from '../journey/named-lands';
import { compact, keysOf } from '../lists';
import type { Terrain } from '../terrain/terrain';
import { listed } from '../words';
import type { Revealed } from './revealed';

/** Words that are the referee's until they are shared. */
export interface Secret {
  text: string;
  shared?: boolean;
}

/** What was played or written in a hex. */
export interface HexStory extends HexPosition {
  notes: readonly Secret[];
  lair?: Secret;
  encounters?: readonly string[];
}

/** A journey's map, or a part of it, with all that goes into a picture, a gazetteer or a link. */
export interface Atlas {
  title: string;
  milesPerHex: number;
  hexes: readonly NamedHex[];
  seen: readonly SeenHex[];
  renamed: Renamed;
  leads: readonly Lead[];
  party?: HexPosition;
  /** Oldest first. */
  trail?: readonly HexPosition[];
  stories?: readonly HexStory[];
}

export interface RecapMeeting extends Revealed {
  day: number;
  groups: readonly Group[];
  reaction?: string;
  ending?: Ending;
}

/** A stretch of play. */
export interface Recap {
  title: string;
  /** The first and last game days, and the real times of the first and last play. */
  days: [number, number];
  times: [number, number];
  /** The last scene. */
  outlook: Outlook & Clock;
  /** The land round the route, with the open leads. */
  map?: Atlas;
  route: readonly HexPosition[];
  /** The party was already in the route's first hex. */
  isResumed: boolean;
  visited: readonly NamedHex[];
  /** The named sites and the ground that were not on the map. */
  places: readonly string[];
  terrains: readonly Terrain[];
  meetings: readonly RecapMeeting[];
  lairs: readonly Secret[];
  notes: readonly Secret[];
}

/** What the referee knows. A caller gives only the parts that it needs. */
export interface RefereeView {
  outlook: Outlook & Clock;
  map: Atlas;
  meetings: readonly (Meeting & Revealed)[];
  field: EncounterField;
  notes: readonly Secret[];
  recap: Recap;
}

declare const FOR_PLAYERS: unique symbol;

/** Only `playerView` makes one, so the compiler refuses the referee's value in its place. */
type ForPlayers<Value> = Value & { readonly [FOR_PLAYERS]: true };

export type PlayerView = { [Part in keyof RefereeView]: ForPlayers<ReturnType<(typeof SEE)[Part]>> };

/** What leaves the phone. The referee's says so in its title and its file's name. */
type Copy<Part extends keyof RefereeView> =
  (PlayerView[Part] & { isReferees?: undefined }) | (RefereeView[Part] & { isReferees: true });
export type MapCopy = Copy<'map'>;
export type RecapCopy = Copy<'recap'>;

export const REFEREES_COPY = 'Referee’s copy: ';

/** The words go first, where the shortening of a long title leaves them. */
export function makeRefereesCopy<Whole extends { title: string }>(
  whole: Whole,
): Whole & { isReferees: true } {
  return { ...whole, title: `${REFEREES_COPY}${whole.title}`, isReferees: true };
}

function pick<Value extends object, Key extends keyof Value>(value: Value, ...keys: Key[]): Pick<Value, Key> {
  const kept = keys.filter((key) => value[key] !== undefined);
  return Object.fromEntries(kept.map((key) => [key, value[key]])) as Pick<Value, Key>;
}

/** The row's words, without the dice that gave them. */
function seeGround({ terrain, row, ownTable }: Ground): Ground {
  return {
    terrain,
    number: 0,
    row: { min: 0, max: 0, ...pick(row, 'text', 'feature') },
    ...compact({ ownTable }),
  };
}

function seeFind(find: Find): Find | undefined {
  if (find.hidden) return undefined;
  const revealed = FIND_SECRETS.filter((part) => find.revealed?.includes(part) && find.secret[part]);
  return {
    ...pick(find, 'name', 'kind', 'symbol', 'sight', 'great', 'status'),
    secret: pick(find.secret, ...revealed),
    revealed,
  };
}

function seeTown(town: Town): Town {
  const trouble = town.revealed?.includes('trouble') ? town.secret.trouble : '';
  return {
    ...pick(town, 'trait', 'inn', 'person'),
    secret: { trouble },
    revealed: trouble ? ['trouble'] : [],
  };
}

function seeHex(hex: NamedHex): NamedHex {
  const { ground, river, find, town } = hex;
  return {
    ...pick(hex, 'column', 'row', 'seed', 'population', 'elevation', 'water', 'highland', 'sea'),
    ...pick(hex, 'roads', 'lands', 'settlement', 'outskirtsOf'),
    ...(!isNameSecret(hex) && pick(hex, 'name', 'label')),
    // A site's own id counts the journal's entries, secret ones too.
    site: hexId(hex),
    ground: seeGround(ground),
    ...compact({
      river: river && pick(river, 'inflows', 'outflow', 'edgeSprings', 'edgePool', 'large'),
      find: find && seeFind(find),
      town: town && seeTown(town),
    }),
  };
}

function seeNotes(notes: readonly Secret[]): Secret[] {
  return notes.filter(({ shared }) => shared).map(({ text }) => ({ text, shared: true }));
}

function seeStories(stories: readonly HexStory[] = []): HexStory[] {
  return stories.flatMap((story) => {
    const [notes, [lair]] = [seeNotes(story.notes), seeNotes(story.lair ? [story.lair] : [])];
    return notes.length > 0 || lair ? { ...positionOf(story), notes, ...compact({ lair }) } : [];
  });
}

function seeMap(map: Atlas): Atlas {
  const renamed = landsIn(map).filter(({ id }) => Object.hasOwn(map.renamed, id));
  return {
    ...pick(map, 'title', 'milesPerHex'),
    ...compact({ party: map.party && positionOf(map.party), trail: map.trail?.map(positionOf) }),
    hexes: map.hexes.map(seeHex),
    seen: map.seen.map((hex) => pick(hex, 'column', 'row', 'elevation', 'terrain', 'sea', 'water', 'lands')),
    renamed: Object.fromEntries(renamed.map(({ id, name }) => [id, name])),
    leads: map.leads.map((lead) => ({
      ...pick(lead, 'column', 'row', 'name', 'kind', 'words', 'from', 'day'),
      entry: 0,
      source: '',
    })),
    stories: seeStories(map.stories),
  };
}

/** `place` is never a secret name: see `readSpokenName`. */
function seeOutlook(outlook: Outlook & Clock): Outlook & Clock {
  const { scene, rules, telling = inferTelling(scene) } = outlook;
  return {
    ...pick(outlook, 'day', 'minute', 'time', 'place'),
    rules: pick(rules, 'climate', 'windOff', 'landforms', 'terrains'),
    telling: pick(telling, 'occasion', 'news', 'detail'),
    scene: {
      ...pick(scene, 'seed', 'markers', 'water', 'hand', 'steps', 'highland', 'sea', 'coast', 'lands'),
      ...pick(scene, 'settlement', 'find', 'road', 'riverInHex', 'arrival', 'ahead'),
      ...compact({ ground: scene.ground && seeGround(scene.ground) }),
    },
  };
}

/** A false patrol's mission, with its hidden numbers, is told only once its disguise is off. */
function seeGroup(group: Group, { revealed = [] }: Revealed): Group {
  const { label, patrol } = group;
  if (!patrol?.disguise || !revealed.includes('disguise')) return asSeen(group);
  const disguise = revealed.includes('mission')
    ? pick(patrol.disguise, 'mission', 'hidden', 'seenAs')
    : undefined;
  return { ...asSeen(group), name: label, label, patrol: compact({ banner: patrol.banner, disguise }) };
}

function seeMet(met: Omit<RecapMeeting, 'day'>): { groups: Group[]; reaction?: string } {
  return {
    groups: met.groups.map((group) => seeGroup(group, met)),
    ...(met.revealed?.includes('reaction') && pick(met, 'reaction')),
  };
}

function seeMeetings(
  meetings: RefereeView['meetings'],
): { groups: Group[]; reaction?: string; distance: string }[] {
  return meetings.map((meeting) => ({ ...seeMet(meeting), distance: distanceLabel(meeting.sighting) }));
}

function seeRecap(recap: Recap): Recap {
  return {
    ...pick(recap, 'title', 'days', 'times', 'isResumed', 'places', 'terrains'),
    outlook: seeOutlook(recap.outlook),
    ...compact({ map: recap.map && seeMap(recap.map) }),
    route: recap.route.map(positionOf),
    visited: recap.visited.map(seeHex),
    meetings: recap.meetings.map((meeting) => ({ ...pick(meeting, 'day', 'ending'), ...seeMet(meeting) })),
    lairs: seeNotes(recap.lairs),
    notes: seeNotes(recap.notes),
  };
}

/** The ground and the two sides, without the dice or who is surprised. */
function seeField(shown: EncounterField): { layout: MapLayout; words: string } {
  const { field, seed } = shown;
  const layout = fieldLayout(field, seed, placeStandoff(shown));
  return { layout, words: `${layout.title}: ${listed(field.sections.map(({ text }) => text))}.` };
}

const SEE = {
  outlook: seeOutlook,
  map: seeMap,
  meetings: seeMeetings,
  field: seeField,
  notes: seeNotes,
  recap: seeRecap,
};

/** The same parts, as the players know them. */
export function playerView<Part extends keyof RefereeView>(
  known: {
    [Each in Part]: RefereeView[Each];
  },
): Pick<PlayerView, Part> {
  const see: { [Each in keyof RefereeView]: (value: RefereeView[Each]) => unknown } = SEE;
  const parts = keysOf(known).map((part) => [part, see[part](known[part])]);
  return Object.fromEntries(parts);
}
