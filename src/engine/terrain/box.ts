// The terrain box: how many pieces of each kind the players own. It limits diced tables and campaign boards.
import { Refusal } from '../refusal';
import { quoted } from '../tables/draft';
import { counted, listed } from '../words';

export const BOX_KINDS = ['woods', 'hills', 'fields', 'marshes', 'rough', 'houses'] as const;
export type BoxKind = (typeof BOX_KINDS)[number];

/** A kind that is left out has no limit. */
export type TerrainBox = Partial<Record<BoxKind, number>>;

const MOST_IN_BOX = 999;

export const BOX_NAMES: Record<BoxKind, [one: string, many: string]> = {
  woods: ['wood', 'woods'],
  hills: ['hill', 'hills'],
  fields: ['field', 'fields'],
  marshes: ['marsh', 'marshes'],
  rough: ['rough patch', 'rough patches'],
  houses: ['house', 'houses'],
};

function kindNamed(name: string): BoxKind {
  const spelled = name.trim().toLowerCase().replace('-', ' ');
  const kind = BOX_KINDS.find((each) => each === spelled || BOX_NAMES[each].includes(spelled));
  if (kind) return kind;
  throw new Refusal(`The terrain box has an unknown kind, ${quoted(name)}. Use ${listed(BOX_KINDS, 'or')}.`);
}

/** Reads a box as it was typed or linked. A blank count is no limit, and a box without limits is no box. */
export function readBox(counts: readonly (readonly [kind: string, count: string])[]): TerrainBox | undefined {
  const box: TerrainBox = {};
  for (const [name, typed] of counts) {
    const [kind, count] = [kindNamed(name), typed.trim()];
    const [, pieces] = BOX_NAMES[kind];
    if (kind in box) throw new Refusal(`The terrain box lists its ${pieces} twice.`);
    if (!/^\d*$/.test(count) || Number(count) > MOST_IN_BOX) {
      throw new Refusal(
        `The terrain box has ${quoted(count)} ${pieces}, but the count must be a whole number from 0 to ${MOST_IN_BOX}.`,
      );
    }
    if (count !== '') box[kind] = Number(count);
  }
  return Object.keys(box).length > 0 ? box : undefined;
}

/** How many more of a kind can be laid out, once `used` have been. */
export function piecesLeft(box: TerrainBox | undefined, kind: BoxKind, used = 0): number {
  return Math.max(0, (box?.[kind] ?? Infinity) - used);
}

export function isSameBox(a: TerrainBox = {}, b: TerrainBox = {}): boolean {
  return BOX_KINDS.every((kind) => a[kind] === b[kind]);
}

/** "1 wood, 2 hills and no fields". */
export function boxInWords(box: TerrainBox = {}): string {
  const counts = BOX_KINDS.flatMap((kind) => {
    const count = box[kind];
    if (count === undefined) return [];
    return count === 0 ? `no ${BOX_NAMES[kind][1]}` : counted(count, ...BOX_NAMES[kind]);
  });
  return listed(counts) || 'no limits';
}
