// What the referee can do to unexplored land: prepare it, and reveal it as seen. Neither takes a card or a minute.

import type { Command, Edit, Query } from '../campaign/command';
import { checkedName, noteOf } from '../campaign/notes';
import { assertNameIsFree } from '../campaign/places';
import { assertUnchanged, type Typed } from '../campaign/versions';
import { seededDice } from '../chance/dice';
import { type HexPosition, hexesApart, hexLabel, positionOf } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { compact } from '../lists';
import { Refusal } from '../refusal';
import { createRoller } from '../tables/roller';
import { counted } from '../words';
import { journeyOf } from './commands';
import { knownAmong, type SeenHex } from './hex';
import { nameSiteAt, saveMap } from './hex-commands';
import { seeHexes } from './horizon';
import { keepSuitableNames } from './named-lands';
import { isPreparedDry, type PreparedHex } from './prepared';
import { mapAround, NEAR, type StoredMap, wholeMap } from './stored-map';

export type PreparedParts = Omit<PreparedHex, keyof HexPosition>;

const SEEN_PARTS = ['sea', 'elevation', 'terrain', 'water'] as const;

/** Puts a prepared hex on the map, or takes it off if it has no parts. A hex that has been seen shows its new land. */
export function putPrepared(map: StoredMap, position: HexPosition, parts: PreparedParts): void {
  if (map.known(position)) throw new Refusal(`Hex ${hexLabel(position)} has already been explored.`);
  const before = map.prepared.at(position);
  const { column, row, ...given } = compact({ ...parts, ...positionOf(position) });
  if (Object.keys(given).length > 0) map.prepared.put({ ...positionOf(position), ...given });
  else map.prepared.remove(position);
  const seen = map.seen.at(position);
  // The house rules may have changed since it was seen, so a new look would give away a secret name or find.
  const isSameLand = SEEN_PARTS.every((part) => before?.[part] === parts[part]);
  if (!seen || (isSameLand && !(seen.sea && isPreparedDry({ ...position, ...parts })))) return;
  map.seen.remove(position);
  const look = map.landformAt(position);
  if (look) map.seen.put({ ...look, lands: keepSuitableNames(look, seen.lands) });
}

/** Parts that are left out stay as they are, and one that is set to `undefined` goes back to the cards. Sea clears the land. */
export function prepareHex(position: HexPosition, changes: PreparedParts): Command<'journey'> {
  return (context) => {
    journeyOf(context);
    const map = mapAround(position, context);
    const before = map.prepared.at(position);
    const name = changes.name?.trim() ? checkedName(changes.name, 'place') : undefined;
    if (name && name !== before?.name) assertNameIsFree(name, context);
    if (changes.sea && before?.find)
      throw new Refusal('Nothing is found at sea. Remove this hex’s find first.');
    const kept = changes.sea ? { name: before?.name, imported: before?.imported } : before;
    putPrepared(map, position, { ...kept, ...changes, ...('name' in changes && { name }) });
    map.nameLands([position], createRoller(seededDice(context.seed)));
    // The journal and Undo may be in view of the players, so the words keep the secret.
    const title = `${map.prepared.at(position) ? 'Prepare' : 'Clear what was prepared in'} hex ${hexLabel(position)}`;
    return {
      kind: 'journey',
      title,
      summary: `${title}.`,
      about: nameSiteAt(position, context),
      ...saveMap(map, context),
    };
  };
}

export function nameUnexploredHex(position: HexPosition, { text, opened }: Typed): Command<'journey'> {
  return (context) => {
    assertUnchanged('This name', context.record('prepared', hexId(position))?.name, opened, text);
    return prepareHex(position, { name: text })(context);
  };
}

/** Hexes further apart than this take one read of the whole map. */
const WIDEST_SPREAD = 10;

/** As when a map is bought. */
export function revealHexes(positions: readonly HexPosition[]): Command<'journey'> {
  return (context) => {
    const [first = journeyOf(context).hex] = positions;
    // The land round each of them must be at hand, or one that has a name could be given another.
    const spread = Math.max(0, ...positions.map((each) => hexesApart(first, each)));
    const map = spread > WIDEST_SPREAD ? wholeMap(context) : mapAround(first, context, spread + NEAR);
    const seen = seeHexes(map, positions);
    if (seen.length === 0) throw new Refusal('There is no unseen land there to reveal.');
    map.nameLands(seen, createRoller(seededDice(context.seed)));
    const title = `Reveal ${seen.length === 1 ? `hex ${hexLabel(seen[0] ?? first)}` : counted(seen.length, 'hex', 'hexes')}`;
    const about = positions.length === 1 ? nameSiteAt(first, context) : undefined;
    return { kind: 'journey', title, summary: `${title}, as seen.`, about, ...saveMap(map, context) };
  };
}

/** The hexes of an imported map that have been neither seen nor entered. */
export const unseenImported: Query<HexPosition[]> = ({ list }) => {
  const imported = list('prepared').filter((hex) => hex.imported);
  const seenAt = knownAmong(imported.length > 0 ? list('seen') : []);
  return imported.filter((hex) => !seenAt(hex)).map(positionOf);
};

/** The referee's note on a hex. It is the player's text, so Undo leaves it alone. A blank note is no note. */
export function saveHexNote(position: HexPosition, { text, opened }: Typed): Edit {
  return (context) => {
    assertUnchanged('This note', hexNote(position)(context), opened, text);
    const note = noteOf(text);
    const before = context.record('hex-note', hexId(position));
    return [
      {
        collection: 'hex-note',
        id: hexId(position),
        value: note && { ...before, ...positionOf(position), ...note },
      },
    ];
  };
}

export function hexNote(position: HexPosition): Query<string | undefined> {
  return ({ record }) => record('hex-note', hexId(position))?.text;
}

export interface UnexploredHex {
  /** How it looks, or would if it were seen. */
  look?: SeenHex;
  isSeen: boolean;
  hasLead: boolean;
  prepared?: PreparedHex;
  note?: string;
}

export function unexploredHex(position: HexPosition): Query<UnexploredHex> {
  return (context) => {
    const map = mapAround(position, context);
    return {
      note: hexNote(position)(context),
      look: map.landformAt(position),
      isSeen: map.seen.at(position) !== undefined,
      hasLead: context.record('lead', hexId(position)) !== undefined,
      prepared: map.prepared.at(position),
    };
  };
}
