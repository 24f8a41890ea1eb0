// Keeps a board's pieces to those that the players own.
import { Refusal } from '../refusal';
import type { Roller } from '../tables/roller';
import { BOX_KINDS, BOX_NAMES, type BoxKind, piecesLeft, type TerrainBox } from '../terrain/box';
import { counted, listed } from '../words';
import { type Area, isListed, listedTypes, offListTypes } from './area';
import { isWanted } from './choose';
import { LEAST_BAD_GOING, LEAST_PIECES } from './legality';
import { boxKindOf, isBadGoing, type TerrainType, traitsOf, typesInWords } from './types';

type Types = readonly TerrainType[];

/** Whether one more of a type can join these. */
type Limit = (type: TerrainType, chosen: Types) => boolean;

function countOf(kind: BoxKind, types: Types): number {
  return types.filter((type) => boxKindOf(type) === kind).length;
}

export function isLeftInBox(type: TerrainType, chosen: Types, box: TerrainBox | undefined): boolean {
  const kind = boxKindOf(type);
  return !kind || piecesLeft(box, kind, countOf(kind, chosen)) > 0;
}

/** "1 more wood and 2 more hills". */
function moreOf(kinds: readonly BoxKind[]): string {
  return listed(
    [...new Set(kinds)].map((kind) => {
      const [one, many] = BOX_NAMES[kind];
      return counted(kinds.filter((each) => each === kind).length, `more ${one}`, `more ${many}`);
    }),
  );
}

/** What these pieces need beyond the box, in words. Empty if they fit it. */
export function beyondBox(types: Types, box: TerrainBox | undefined): string {
  const extra = types.filter((type, index) => !isLeftInBox(type, types.slice(0, index), box));
  return moreOf(extra.flatMap((type) => boxKindOf(type) ?? []));
}

/** The pieces of `types` that are left once each of `taken` has been taken out. */
function without(types: Types, taken: Types): TerrainType[] {
  return taken.reduce(
    (left, type) => (left.includes(type) ? left.toSpliced(left.indexOf(type), 1) : left),
    [...types],
  );
}

/** The fewest pieces that the rules ask for, taken from the diced ones where possible. Nothing, if they run out. */
function leastLegal(area: Area, diced: Types, offList: boolean, limit: Limit): TerrainType[] | undefined {
  const chosen: TerrainType[] = [];
  const allowed = [...listedTypes(area), ...(offList ? offListTypes(area) : [])];
  const addOneOf = (types: Types): boolean => {
    const type = [...without(diced, chosen), ...types].find(
      (each) => types.includes(each) && limit(each, chosen),
    );
    if (type) chosen.push(type);
    return type !== undefined;
  };
  while (chosen.length < traitsOf(area.compulsory).minimum)
    if (!addOneOf([area.compulsory])) return undefined;
  if (offList && !area.optional.every((type) => addOneOf([type]))) return undefined;
  while (chosen.filter(isBadGoing).length < LEAST_BAD_GOING)
    if (!addOneOf(allowed.filter(isBadGoing))) return undefined;
  while (chosen.length < LEAST_PIECES) if (!addOneOf(allowed)) return undefined;
  return chosen;
}

/** A legal set of pieces from the box, with as many of the diced ones as it has. */
function legalFromBox(area: Area, diced: Types, box: TerrainBox): TerrainType[] | undefined {
  const owned: Limit = (type, chosen) => isLeftInBox(type, chosen, box);
  const ownedAndWanted: Limit = (type, chosen) => owned(type, chosen) && isWanted(type, chosen);
  const dicedOffList = diced.some((type) => !isListed(area, type));
  // A second river is a last resort, but better than no board.
  for (const limit of [ownedAndWanted, owned]) {
    const chosen =
      leastLegal(area, diced, dicedOffList, limit) ?? leastLegal(area, diced, !dicedOffList, limit);
    if (!chosen) continue;
    for (const type of without(diced, chosen)) {
      const keepsRule3 = isListed(area, type) || area.optional.every((each) => chosen.includes(each));
      if (keepsRule3 && ownedAndWanted(type, chosen)) chosen.push(type);
    }
    return chosen;
  }
  return undefined;
}

/** The fewest more pieces that would allow a legal board, of the area's own kinds where possible. */
function toBring(area: Area, box: TerrainBox): BoxKind[] {
  const own = listedTypes(area).flatMap((type) => boxKindOf(type) ?? []);
  const kinds = [...new Set([...own, ...BOX_KINDS])].filter((kind) => box[kind] !== undefined);
  const isEnough = (extra: BoxKind[]): boolean => {
    const bigger = { ...box };
    for (const kind of extra) bigger[kind] = piecesLeft(bigger, kind) + 1;
    return legalFromBox(area, [], bigger) !== undefined;
  };
  // Every list of one piece, then of two, and so on. It ends, since a playable area needs six pieces at most.
  let lists: BoxKind[][] = [[]];
  for (;;) {
    const enough = lists.find(isEnough);
    if (enough) return enough;
    lists = lists.flatMap((list) =>
      kinds
        .filter((_, index) => list.every((kind) => kinds.indexOf(kind) <= index))
        .map((kind) => [...list, kind]),
    );
  }
}

/** Why no legal board for a playable area fits the box, if none does. */
export function boxFaultOf(area: Area, box: TerrainBox | undefined): string | undefined {
  if (!box || legalFromBox(area, [], box)) return undefined;
  return `No legal board for this area fits the terrain box. Bring ${moreOf(toBring(area, box))}.`;
}

/** Pieces that fit the box already are left as they are. */
export function fittedToBox(
  area: Area,
  diced: TerrainType[],
  box: TerrainBox | undefined,
  roller: Roller,
): TerrainType[] {
  if (!box || !beyondBox(diced, box)) return diced;
  const fitted = legalFromBox(area, diced, box);
  if (!fitted) throw new Refusal(boxFaultOf(area, box));
  const added = without(fitted, diced);
  roller.note(
    'Terrain box',
    `Left out: ${typesInWords(without(diced, fitted))}`,
    `The dice asked for ${beyondBox(diced, box)} than the box holds.`,
  );
  if (added.length > 0) roller.note('To keep the board legal', `Added: ${typesInWords(added)}`);
  return fitted;
}
