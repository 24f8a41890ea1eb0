// A lead is a prepared hex that the party has been told of. What is there is rolled at once, so that the words are true.
import type { Context, Write } from '../campaign/command';
import { terrainAt } from '../environment/house-rules';
import { LAST_POSITION, positionLabel } from '../environment/trackers';
import type { Lead } from '../finds/find';
import { type FindLand, generateFind, generateTown } from '../finds/generate';
import {
  canSpeak,
  findSpokenPlace,
  type LeadSource,
  readSpokenSecret,
  tellHearsay,
  tellWay,
} from '../finds/lead-words';
import type { Dealer } from '../finds/written';
import { type HexPosition, hexesApart, hexLabel, positionOf, positionsWithin } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { clamp } from '../numbers';
import type { Roller } from '../tables/roller';
import type { Terrain } from '../terrain/terrain';
import { type CampaignDealer, createDealer, furnishTown, isDesert, locateFind } from './finds';
import type { Hex } from './hex';
import { DRY_REACH } from './landform';
import { newSettlementName } from './names';
import type { PreparedHex } from './prepared';
import type { StoredMap } from './stored-map';

const [NEAREST, FURTHEST] = [2, 6];
/** Making a lead reads this far: the landform of a hex blends into those round it. */
export const LEAD_REACH = FURTHEST + DRY_REACH;
const [SMALL_TOWN, VILLAGE, HOMESTEADS] = [3, 4, 6];

function namePopulation(population: number): string {
  return positionLabel('population', population);
}

/** The distance comes first, since the outer rings have more hexes and would take most leads. */
function pickHex(map: StoredMap, from: HexPosition, roller: Roller): HexPosition | undefined {
  const free = positionsWithin(from, FURTHEST).filter(
    (each) =>
      hexesApart(from, each) >= NEAREST &&
      !map.known(each) &&
      !map.prepared.at(each) &&
      !map.landformAt(each)?.sea,
  );
  if (free.length === 0) return undefined;
  const distances = [...new Set(free.map((each) => hexesApart(from, each)))].sort();
  const distance = roller.pick('Hexes away', distances);
  return roller.pick(
    'Unexplored hex at that distance',
    free.filter((each) => hexesApart(from, each) === distance),
    hexLabel,
  );
}

/** With Landforms off, the land is within a step of the height where the lead was heard. */
function pickLand(
  map: StoredMap,
  position: HexPosition,
  from: Hex,
  roller: Roller,
  { state }: Context,
): { elevation: number; terrain: Terrain } {
  const look = map.landformAt(position);
  if (look) return { elevation: look.elevation, terrain: look.terrain };
  const elevation = clamp(from.elevation + roller.total('Steps higher than here', 'd3-2'), 1, LAST_POSITION);
  return { elevation, terrain: terrainAt(elevation, state.rules) };
}

/** What a lead leads to, and what is said of it. */
interface Goal {
  parts: Partial<PreparedHex>;
  name: string;
  kind: string;
  hearsay?: string;
}

function rollTownGoal(
  position: HexPosition,
  land: FindLand,
  isVillage: boolean,
  map: StoredMap,
  dealer: Dealer,
): Goal {
  const roller = dealer.roller.on('lead');
  const sizes = [VILLAGE, VILLAGE, SMALL_TOWN];
  const population = isVillage ? VILLAGE : roller.pick('Its size', sizes, namePopulation);
  const name = newSettlementName(
    { ...position, water: 'none', ground: land },
    roller,
    dealer.tables,
    map.founding.isNameTaken,
  );
  const town = generateTown({ ...land, population }, dealer);
  return {
    parts: { population, name, town },
    name,
    kind: namePopulation(population).toLowerCase(),
    hearsay: town.trait,
  };
}

function rollGoal(
  source: LeadSource,
  position: HexPosition,
  land: FindLand,
  map: StoredMap,
  dealer: Dealer,
  context: Context,
): Goal {
  const roller = dealer.roller.on('lead');
  const spoken = findSpokenPlace(source);
  const mayBeTown = !(
    'start' in source ||
    'find' in source ||
    ('meeting' in source && !canSpeak(source.meeting))
  );
  const isTown = spoken
    ? !spoken.kind
    : mayBeTown &&
      roller.check('What is there', { dice: 'd6', min: 6, max: 6, pass: 'A settlement', fail: 'A find' });
  if (isTown) return rollTownGoal(position, land, spoken !== undefined, map, dealer);
  // Its people are settled now, or the cards could raise a town round a lonely ruin.
  const population = roller.pick('Its people', [HOMESTEADS, LAST_POSITION], namePopulation);
  const place = locateFind(position, { ...land, population }, map, context);
  const find = generateFind(place, dealer, { kind: spoken?.kind, secret: readSpokenSecret(source) });
  return {
    parts: { find, population },
    name: find.name,
    kind: find.kind,
    hearsay: spoken ? undefined : tellHearsay(find, dealer),
  };
}

/** Prepares a lead's hex on the map. It gives nothing if no hex in reach is free. */
export function makeLead(
  source: LeadSource,
  from: Hex,
  map: StoredMap,
  dealer: CampaignDealer,
  context: Context,
): { lead: Lead; writes: Write<'lead' | 'dealt' | 'rolled'>[] } | undefined {
  const { state, entryId } = context;
  const roller = dealer.roller.on('lead');
  const position = pickHex(map, from, roller);
  if (!position || !state.journey) return undefined;
  const { elevation, terrain } = pickLand(map, position, from, roller, context);
  const { parts, name, kind, hearsay } = rollGoal(
    source,
    position,
    { terrain, isDesert: isDesert(state.rules) },
    map,
    dealer,
    context,
  );
  map.prepared.put({ ...position, elevation, terrain, ...parts });
  const way = tellWay(
    source,
    from,
    { ...position, name, kind, elevation, terrain },
    state.journey.milesPerHex,
    dealer,
  );
  const lead = {
    ...position,
    name,
    kind,
    words: hearsay ? `${way} ${hearsay}` : way,
    from: positionOf(from),
    day: state.day,
    entry: entryId,
    source: 'meeting' in source ? String(source.meeting.seed) : Object.keys(source).join(),
  };
  return {
    lead,
    writes: [{ collection: 'lead', id: hexId(position), value: lead }, ...dealer.writes(position)],
  };
}

/** A new journey's first hex gets its details if it is a settlement, and the party one lead. */
export function furnishFirstHex(
  map: StoredMap,
  first: HexPosition,
  context: Context,
): Write<'lead' | 'dealt' | 'rolled'>[] {
  const dealer = createDealer(context);
  const town = furnishTown(map, first, context, dealer);
  const lead = makeLead({ start: true }, map.at(first), map, createDealer(context, dealer.dealt), context);
  return [...town, ...(lead?.writes ?? [])];
}
