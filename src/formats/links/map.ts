// The players' map, carried whole in a link. Version 1 must open in every later release: for any change to the
// layout or to the words in it, write a version 2 and keep this reader.
//
// The hexes are listed by column and row, and each of their parts is a list of its own, which deflates far better
// than a list of hexes. A list is its distinct values, and a letter for each hex that says which it has. All the
// letters are deflated apart from the words, which saves a tenth.
import * as v from 'valibot';
import { deriveSeed } from '../../engine/chance/dice';
import { LAND_KINDS, type LandNames } from '../../engine/environment/scene';
import { LAST_POSITION, PLAIN } from '../../engine/environment/trackers';
import { WATERS } from '../../engine/environment/water';
import { FIND_SECRETS, FIND_STATUSES, SYMBOL_KINDS } from '../../engine/finds/find';
import { HEX_DIRECTIONS, type HexDirection, type HexPosition } from '../../engine/geometry/hex-grid';
import { hexId } from '../../engine/geometry/hex-id';
import { FIND_SYMBOLS } from '../../engine/geometry/layout';
import type { HexRiver, NamedHex, SeenHex } from '../../engine/journey/hex';
import { currentLandName, type Renamed } from '../../engine/journey/named-lands';
import { compact, keysOf, recordOf } from '../../engine/lists';
import { type Atlas, type PlayerView, playerView } from '../../engine/players/view';
import { Refusal } from '../../engine/refusal';
import { FEATURES, TERRAINS } from '../../engine/terrain/terrain';
import { formatCount } from '../../engine/words';
import { damagedLink, packLink, unpackLink } from './packed';

const VERSION = 1;
export const MOST_LINKED_HEXES = 5000;
/** Of what is lettered on the map, or read for every hex that is drawn. */
const LONGEST_NAME = 300;
const FURTHEST = 400_000;
const LONGEST_TRAIL = 12;
/** The first letter after the double quote, which JSON would escape. */
const FIRST_LETTER = 35;

const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const text = v.string();
const name = v.pipe(text, v.maxLength(LONGEST_NAME));
const offset = whole(-FURTHEST, FURTHEST);
const position = v.tuple([offset, offset]);
const orNone = <Schema extends v.GenericSchema>(schema: Schema) => v.union([v.literal(0), schema]);

/** What one hex has of each part. A hex that has only been seen has no `people`, and nothing after it. */
const PARTS = v.object({
  /** From the hex before, or from column 0 and row 0. */
  step: position,
  /** 0 is the sea. */
  elevation: whole(0, LAST_POSITION),
  terrain: v.picklist(TERRAINS),
  water: v.picklist(WATERS),
  lands: v.record(v.picklist(LAND_KINDS), name),
  people: whole(0, LAST_POSITION),
  /** 1 for a settlement, or the step to the one whose outskirts these are. */
  built: v.union([whole(0, 1), position]),
  ground: v.union([name, v.tuple([name, v.picklist(FEATURES)])]),
  river: whole(0, 2 ** 17),
  roads: whole(0, 63),
  name,
  find: orNone(v.tuple([name, v.picklist(FIND_SYMBOLS), orNone(v.picklist(FIND_STATUSES))])),
  /** The find's kind and sight, then what has been revealed. */
  told: v.array(text),
  town: orNone(v.tuple([text, text, text, text])),
});
type Parts = v.InferOutput<typeof PARTS>;
const PART_NAMES = keysOf(PARTS.entries);
const SEEN_PARTS = PART_NAMES.slice(0, PART_NAMES.indexOf('people') + 1);

const LAYOUT = v.tuple([
  name,
  v.pipe(v.number(), v.gtValue(0), v.maxValue(10_000)),
  /** The trail, which ends at the party. */
  v.pipe(v.array(position), v.nonEmpty(), v.maxLength(LONGEST_TRAIL)),
  /** Leads: where, name, kind, words, where heard, day. */
  v.pipe(v.array(v.tuple([position, name, name, text, position, v.number()])), v.maxLength(500)),
  /** Stories: where, lair, notes. */
  v.array(v.tuple([position, text, v.array(text)])),
  /** The distinct values of each part. */
  v.array(v.array(v.unknown())),
]);

type Pair = [column: number, row: number];
const toPair = ({ column, row }: HexPosition, from = { column: 0, row: 0 }): Pair => [
  column - from.column,
  row - from.row,
];
const fromPair = ([column, row]: Pair, from = { column: 0, row: 0 }): HexPosition => ({
  column: column + from.column,
  row: row + from.row,
});
const cut = (words = ''): string => words.slice(0, LONGEST_NAME);

function packEdges(edges: readonly HexDirection[] = []): number {
  return edges.reduce((bits, edge) => bits | (1 << HEX_DIRECTIONS.indexOf(edge)), 0);
}

function unpackEdges(bits: number): HexDirection[] {
  return HEX_DIRECTIONS.filter((_, index) => bits & (1 << index));
}

/** From the lowest bit: 3 for the outflow (7 if none), 6 for inflows, `large`, `edgePool`, and 6 for springs. */
function packRiver({ inflows, outflow, large, edgePool, edgeSprings }: HexRiver): number {
  const way = outflow ? HEX_DIRECTIONS.indexOf(outflow) + 1 : 7;
  return (
    way |
    (packEdges(inflows) << 3) |
    (large ? 512 : 0) |
    (edgePool ? 1024 : 0) |
    (packEdges(edgeSprings) << 11)
  );
}

function unpackRiver(bits: number): HexRiver {
  return compact({
    inflows: unpackEdges(bits >> 3),
    outflow: HEX_DIRECTIONS[(bits & 7) - 1],
    large: Boolean(bits & 512),
    edgePool: Boolean(bits & 1024),
    edgeSprings: bits >> 11 ? unpackEdges(bits >> 11) : undefined,
  });
}

function packHex(hex: NamedHex | SeenHex, before: HexPosition | undefined, renamed: Renamed): Partial<Parts> {
  const { sea, lands = {} } = hex;
  const land = {
    step: toPair(hex, before),
    elevation: sea ? 0 : hex.elevation,
    water: (!sea && hex.water) || 'none',
    lands: recordOf(keysOf(lands), (kind) => cut(currentLandName(kind, lands[kind] ?? '', renamed))),
  };
  if (!('ground' in hex)) return { ...land, terrain: sea ? 'clear' : hex.terrain, people: 0 };
  const { ground, find, town, settlement, outskirtsOf, river } = hex;
  const told = find
    ? [
        find.kind === SYMBOL_KINDS[find.symbol] ? '' : find.kind,
        find.sight,
        ...FIND_SECRETS.map((part) => find.secret[part] ?? ''),
      ]
    : [];
  return {
    ...land,
    terrain: ground.terrain,
    people: hex.population,
    built: outskirtsOf ? toPair(outskirtsOf, hex) : Number(settlement !== undefined),
    ground: ground.row.feature ? [cut(ground.row.text), ground.row.feature] : cut(ground.row.text),
    river: river ? packRiver(river) : 0,
    roads: packEdges(hex.roads),
    name: cut(hex.name ?? settlement ?? hex.label),
    find: find ? [cut(find.name), find.symbol, find.status ?? 0] : 0,
    told: told.slice(0, told.findLastIndex(Boolean) + 1),
    town: town ? [town.trait, town.inn, town.person, town.secret.trouble] : 0,
  };
}

function unpackSeen(at: HexPosition, { elevation, terrain, water, lands }: Parts): SeenHex {
  const names: LandNames | undefined = keysOf(lands).length > 0 ? lands : undefined;
  const more = compact({ sea: elevation === 0, water: water === 'none' ? undefined : water, lands: names });
  return { ...at, elevation: elevation || PLAIN, terrain, ...more };
}

function unpackHex(at: HexPosition, parts: Parts): NamedHex {
  const { terrain, ...land } = unpackSeen(at, parts);
  const { built, ground, river, roads, find, town } = parts;
  const [kind, sight = '', ...secrets] = parts.told;
  const row = typeof ground === 'string' ? { text: ground } : { text: ground[0], feature: ground[1] };
  return {
    ...land,
    site: hexId(at),
    // The true seed would take as much room as all the rest, and only places the trees and roofs.
    seed: deriveSeed(0, hexId(at)),
    population: parts.people,
    water: parts.water,
    ground: { terrain, number: 0, row: { min: 0, max: 0, ...row } },
    ...compact(built === 1 ? { settlement: parts.name } : { name: parts.name }),
    ...(typeof built !== 'number' && { outskirtsOf: fromPair(built, at) }),
    ...(river && { river: unpackRiver(river) }),
    ...(roads && { roads: unpackEdges(roads) }),
    ...(find && {
      find: {
        ...{
          name: find[0],
          kind: cut(kind) || SYMBOL_KINDS[find[1]],
          symbol: find[1],
          status: find[2] || undefined,
          sight,
        },
        secret: recordOf(FIND_SECRETS, (part) => secrets[FIND_SECRETS.indexOf(part)]),
        revealed: [...FIND_SECRETS],
      },
    }),
    ...(town && {
      town: {
        trait: town[0],
        inn: town[1],
        person: town[2],
        secret: { trouble: town[3] },
        revealed: ['trouble'],
      },
    }),
  };
}

function packList(values: unknown[]): [distinct: unknown[], letters: string] {
  const indexes = new Map<string, number>();
  const letters = values.map((value) => {
    const key = JSON.stringify(value);
    if (!indexes.has(key)) indexes.set(key, indexes.size);
    return String.fromCharCode(FIRST_LETTER + (indexes.get(key) ?? 0));
  });
  return [Array.from(indexes.keys(), (key) => JSON.parse(key)), letters.join('')];
}

function assertFewEnough(hexes: number): void {
  if (hexes > MOST_LINKED_HEXES)
    throw new Refusal(
      `This map is too large: it has ${formatCount(hexes)} hexes, and a link holds ${formatCount(MOST_LINKED_HEXES)}.`,
    );
}

/** A hash route. The map must have its party. */
export async function writeMapLink(map: PlayerView['map']): Promise<string> {
  const { title, milesPerHex, party, trail = [], leads, stories = [], renamed } = map;
  const charted = [...map.hexes, ...map.seen].sort((a, b) => a.column - b.column || a.row - b.row);
  assertFewEnough(charted.length);
  const hexes = charted.map((hex, index) => packHex(hex, charted[index - 1], renamed));
  const lists = PART_NAMES.map((part) =>
    packList(hexes.filter((hex) => part in hex).map((hex) => hex[part])),
  );
  const layout: v.InferOutput<typeof LAYOUT> = [
    cut(title),
    milesPerHex,
    (trail.length > 0 || !party ? trail.slice(-LONGEST_TRAIL) : [party]).map((each) => toPair(each)),
    leads.map((lead) => [
      toPair(lead),
      cut(lead.name),
      cut(lead.kind),
      lead.words,
      toPair(lead.from),
      lead.day,
    ]),
    stories.map((story) => [toPair(story), story.lair?.text ?? '', story.notes.map((note) => note.text)]),
    lists.map(([distinct]) => distinct),
  ];
  return packLink('map', VERSION, [layout, lists.map(([, letters]) => letters)]);
}

function unpackHexes(distinct: unknown[][], letters: string[]): Pick<Atlas, 'hexes' | 'seen'> {
  const count = letters[0]?.length ?? 0;
  assertFewEnough(count);
  const readers = recordOf(PART_NAMES, (part) => {
    const index = PART_NAMES.indexOf(part);
    const values: unknown[] = v.parse(v.array(PARTS.entries[part]), distinct[index]);
    let next = 0;
    return () => values[(letters[index] ?? '').charCodeAt(next++) - FIRST_LETTER];
  });
  const read = (names: typeof PART_NAMES): object => {
    const parts = recordOf(names, (part) => readers[part]());
    if (Object.values(parts).includes(undefined)) throw damagedLink();
    return parts;
  };
  const [hexes, seen]: [NamedHex[], SeenHex[]] = [[], []];
  let at: HexPosition | undefined;
  for (let index = 0; index < count; index++) {
    const land = read(SEEN_PARTS) as Parts;
    const [across, down] = land.step;
    // In order, so that no two share a place.
    if (at && (across || down) <= 0) throw damagedLink();
    at = fromPair(v.parse(position, toPair(fromPair(land.step, at))));
    if (land.people) hexes.push(unpackHex(at, { ...land, ...read(PART_NAMES.slice(SEEN_PARTS.length)) }));
    else seen.push(unpackSeen(at, land));
  }
  return { hexes, seen };
}

function unpackMap([layout, letters]: unknown[]): Atlas {
  const [title, milesPerHex, steps, leads, stories, distinct] = v.parse(LAYOUT, layout);
  const trail = steps.map((pair) => fromPair(pair));
  const share = (text: string): { text: string; shared: true } => ({ text, shared: true });
  return {
    ...{ title, milesPerHex, trail, party: trail.at(-1), renamed: {} },
    ...unpackHexes(distinct, v.parse(v.array(text), letters)),
    leads: leads.map(([at, name, kind, words, from, day]) => ({
      ...fromPair(at),
      ...{ name, kind, words, from: fromPair(from), day, entry: 0, source: '' },
    })),
    stories: stories.map(([at, lair, notes]) => ({
      ...fromPair(at),
      lair: lair ? share(lair) : undefined,
      notes: notes.map(share),
    })),
  };
}

export async function readMapLink(params: URLSearchParams): Promise<PlayerView['map']> {
  const values = await unpackLink(params, VERSION, 2);
  try {
    return playerView({ map: unpackMap(values) }).map;
  } catch (error) {
    throw v.isValiError(error) ? damagedLink() : error;
  }
}
