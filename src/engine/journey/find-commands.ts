// What the referee can do to a find or a settlement's details, in a known hex or a prepared one. Each is one entry.
import type { Command, Context, Write } from '../campaign/command';
import { assertUnchanged, type Typed } from '../campaign/versions';
import { terrainAt } from '../environment/house-rules';
import {
  changeSymbol,
  type Find,
  type FindPart,
  type FindSecret,
  type FindStatus,
  makeBlankFind,
  PART_LABELS,
  readFindPart,
  readTownPart,
  type Town,
  type TownPart,
  writeFindPart,
  writeTownPart,
} from '../finds/find';
import { type FindLand, generateFind, LONGEST_NAME, rerollFindPart, rollTownPart } from '../finds/generate';
import { type HexPosition, hexLabel } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import type { FindSymbol } from '../geometry/layout';
import { Refusal } from '../refusal';
import { formatCount } from '../words';
import { journeyOf } from './commands';
import { createDealer, detailTown, isDesert, locateFind, readFindLand, readRolls } from './finds';
import { nameSiteAt, saveMap } from './hex-commands';
import { putPrepared } from './prepare-commands';
import { mapAround, type StoredMap } from './stored-map';

/** What one command has to work with. */
interface Spot {
  find?: Find;
  town?: Town;
  land: FindLand;
  map: StoredMap;
  context: Context;
}

interface Change {
  /** Followed by the hex. Undo shows it where the players may see, so it tells no secret. */
  title: string;
  summary?: string;
  parts: Pick<Spot, 'find' | 'town'>;
  writes?: Write<'dealt' | 'rolled'>[];
}

function readSpot(position: HexPosition, context: Context): Spot {
  const { rules, scene } = context.state;
  const map = mapAround(position, context);
  const hex = map.known(position);
  const look = hex ? undefined : map.landformAt(position);
  if ((hex ?? look)?.sea && !hex?.find) throw new Refusal('Nothing is found at sea.');
  if (hex)
    return { find: hex.find, town: detailTown(hex, rules), land: readFindLand(hex, rules), map, context };
  const { find, town, water, population, terrain } = map.prepared.at(position) ?? {};
  const land = {
    terrain: terrain ?? look?.terrain ?? terrainAt(scene.markers.elevation, rules),
    water,
    population,
  };
  return { find, town, land: { ...land, isDesert: isDesert(rules) }, map, context };
}

function changeSpot(position: HexPosition, change: (spot: Spot) => Change): Command<'find'> {
  return (context) => {
    journeyOf(context);
    const spot = readSpot(position, context);
    const { map } = spot;
    const { title: what, summary, parts, writes = [] } = change(spot);
    if (map.known(position)) map.change(position, parts);
    else putPrepared(map, position, { ...map.prepared.at(position), ...parts });
    const title = `${what} in hex ${hexLabel(position)}`;
    const effects = saveMap(map, context);
    return {
      kind: 'find',
      title,
      summary: summary ?? `${title}.`,
      about: nameSiteAt(position, context),
      changes: effects.changes,
      writes: [...effects.writes, ...writes],
    };
  };
}

function changeFind(position: HexPosition, change: (find: Find, spot: Spot) => Change): Command<'find'> {
  return changeSpot(position, (spot) => {
    if (!spot.find) throw new Refusal(`There is no longer a find in hex ${hexLabel(position)}.`);
    return change(spot.find, spot);
  });
}

function changeTown(position: HexPosition, change: (town: Town, spot: Spot) => Change): Command<'find'> {
  return changeSpot(position, (spot) => {
    if (!spot.town) throw new Refusal(`There is no longer a settlement in hex ${hexLabel(position)}.`);
    return change(spot.town, spot);
  });
}

function dropRolls(
  position: HexPosition,
  isDropped: (stream: string) => boolean,
  context: Context,
): Write<'rolled'>[] {
  const before = readRolls(position, context);
  const rolls = before.filter(({ stream }) => !isDropped(stream));
  return rolls.length < before.length
    ? [{ collection: 'rolled', id: hexId(position), value: { rolls } }]
    : [];
}

/** The referee's own, which is hidden. Without a symbol all of it is rolled. A find that is there only takes the symbol. */
export function makeFind(position: HexPosition, symbol?: FindSymbol): Command<'find'> {
  return changeSpot(position, ({ find: old, land, map, context }) => {
    if (old && symbol)
      return { title: 'Change the find’s symbol', parts: { find: changeSymbol(old, symbol) } };
    if (old) throw new Refusal(`Hex ${hexLabel(position)} already has a find.`);
    if (symbol) return { title: 'Add a find', parts: { find: makeBlankFind(symbol) } };
    const dealer = createDealer(context);
    const find = { ...generateFind(locateFind(position, land, map, context), dealer), hidden: true };
    const writes = dealer.writes(position, readRolls(position, context));
    return { title: 'Add a find', summary: `${find.name}. ${find.sight}`, parts: { find }, writes };
  });
}

export function removeFind(position: HexPosition): Command<'find'> {
  return changeFind(position, (_, { context }) => ({
    title: 'Remove the find',
    parts: { find: undefined },
    writes: dropRolls(position, (stream) => stream.startsWith('find:'), context),
  }));
}

function nameChange(
  verb: string,
  part: FindPart | TownPart,
  text: string,
): Pick<Change, 'title' | 'summary'> {
  const label = PART_LABELS[part];
  return { title: `${verb} “${label}”`, summary: `${label}: ${text || 'nothing.'}` };
}

export function rerollFind(position: HexPosition, part: FindPart): Command<'find'> {
  return changeFind(position, (before, { land, map, context }) => {
    const dealer = createDealer(context);
    const find = rerollFindPart(before, part, locateFind(position, land, map, context), dealer);
    const writes = dealer.writes(position, readRolls(position, context));
    return { ...nameChange('Roll', part, readFindPart(find, part)), parts: { find }, writes };
  });
}

export function rerollTown(position: HexPosition, part: TownPart): Command<'find'> {
  return changeTown(position, (before, { land, context }) => {
    const dealer = createDealer(context);
    const text = rollTownPart(part, land, dealer);
    // A new trouble is a secret again.
    const town = { ...writeTownPart(before, part, text), ...(part === 'trouble' && { revealed: [] }) };
    return {
      ...nameChange('Roll', part, text),
      parts: { town },
      writes: dealer.writes(position, readRolls(position, context)),
    };
  });
}

const LONGEST_PART = 2000;

function checkText(typed: Typed, part: FindPart | TownPart, stored: string): string {
  const text = typed.text.trim();
  const most = part === 'name' ? LONGEST_NAME : LONGEST_PART;
  if (part === 'name' && !text) throw new Refusal('Give the find a name.');
  if (text.length > most) throw new Refusal(`That is too long. It can have ${formatCount(most)} characters.`);
  assertUnchanged(`“${PART_LABELS[part]}”`, stored, typed.opened, text);
  return text;
}

export function rewriteFind(position: HexPosition, part: FindPart, typed: Typed): Command<'find'> {
  return changeFind(position, (before, { context }) => {
    const text = checkText(typed, part, readFindPart(before, part));
    const writes = dropRolls(position, (stream) => stream === `find:${part}`, context);
    return {
      ...nameChange('Rewrite', part, text),
      parts: { find: writeFindPart(before, part, text) },
      writes,
    };
  });
}

export function rewriteTown(position: HexPosition, part: TownPart, typed: Typed): Command<'find'> {
  return changeTown(position, (before, { context }) => {
    const text = checkText(typed, part, readTownPart(before, part));
    const writes = dropRolls(position, (stream) => stream === `town:${part}`, context);
    return {
      ...nameChange('Rewrite', part, text),
      parts: { town: writeTownPart(before, part, text) },
      writes,
    };
  });
}

export function markFind(position: HexPosition, status: FindStatus | undefined): Command<'find'> {
  return changeFind(position, ({ status: _, ...find }) => ({
    title: `Mark as ${status ?? 'untouched'} the find`,
    summary: `${find.name} is ${status ?? 'untouched'}.`,
    parts: { find: { ...find, ...(status && { status }) } },
  }));
}

/** Shows the players its name and what is seen there, once they have entered its hex. */
export function revealFind(position: HexPosition, isShown: boolean): Command<'find'> {
  return changeFind(position, (find) => ({
    title: `${isShown ? 'Reveal' : 'Hide'} the find`,
    parts: { find: { ...find, hidden: !isShown } },
  }));
}

export function revealFindSecret(position: HexPosition, part: FindSecret, isShown: boolean): Command<'find'> {
  return changeFind(position, (find) => {
    const others = find.revealed?.filter((each) => each !== part) ?? [];
    const revealed = isShown ? [...others, part] : others;
    return {
      title: `${isShown ? 'Reveal' : 'Hide'} “${PART_LABELS[part]}”`,
      parts: { find: { ...find, revealed } },
    };
  });
}

export function revealTrouble(position: HexPosition, isShown: boolean): Command<'find'> {
  return changeTown(position, (town) => ({
    title: `${isShown ? 'Tell' : 'Hide'} the trouble`,
    parts: { town: { ...town, revealed: isShown ? ['trouble'] : [] } },
  }));
}
