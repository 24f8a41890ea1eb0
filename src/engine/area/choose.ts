import type { TableSize } from '../geometry/placement';
import type { Roller } from '../tables/roller';
import { OUR_OWN, type Row, type Table } from '../tables/table';
import { capitalised } from '../words';
import { type Area, listedTypes, offListTypes } from './area';
import { LEAST_BAD_GOING, LEAST_PIECES } from './legality';
import { isBadGoing, type TerrainType, traitsOf, typeName } from './types';

// The source says what is allowed, not how to choose. These dice are the app's own.
interface CountRow extends Row {
  count: number;
}

/** The highest face that gives none, one, and so on. */
function countTable(id: string, name: string, highest: number[]): Table<CountRow> {
  const rows = ['None', 'One', 'Two']
    .slice(0, highest.length)
    .map((text, count) => ({ min: (highest[count - 1] ?? 0) + 1, max: highest[count] ?? 6, text, count }));
  return { id: `area/${id}`, name, dice: 'd6', rows, source: OUR_OWN };
}

const EXTRA_COMPULSORY = countTable('extra-compulsory', 'Compulsory pieces above the minimum', [2, 5, 6]);
const OPTIONAL_PIECES = countTable('optional', 'Pieces of an optional type', [1, 4, 6]);
/** The same die, for a river or a waterway, of which one is enough. */
const OPTIONAL_WATER = countTable('optional-water', 'An optional river or waterway', [1, 6]);
const OFF_LIST_PIECES = countTable('off-list', 'Pieces off the list', [3, 6]);

export const AREA_TABLES: Table[] = [EXTRA_COMPULSORY, OPTIONAL_PIECES, OPTIONAL_WATER, OFF_LIST_PIECES];

/** More would be legal, but would cut the board to ribbons. */
const MOST: Partial<Record<TerrainType, number>> = { waterway: 1, river: 1, road: 2 };

export function isWanted(type: TerrainType, chosen: readonly TerrainType[]): boolean {
  return chosen.filter((each) => each === type).length < (MOST[type] ?? Infinity);
}

/** Two square feet, in square inches. */
const GROUND_FOR_A_PIECE = 288;
const MOST_FOR_LENGTH = 8;

/** How many more pieces an oblong board gets, for the ground that it has beyond a square. */
function piecesForLength({ width, height }: TableSize): number {
  const beyondSquare = Math.abs(width - height) * Math.min(width, height);
  return Math.min(MOST_FOR_LENGTH, Math.floor(beyondSquare / GROUND_FOR_A_PIECE));
}

/** Which pieces a board has: first by the dice, then whatever rule 4 still needs, then more if it is long. */
export function chooseTypes(area: Area, table: TableSize, roller: Roller): TerrainType[] {
  const chosen: TerrainType[] = [];
  const hasRoomFor = (type: TerrainType): boolean => isWanted(type, chosen);
  const add = (type: TerrainType, count = 1): void => {
    for (let added = 0; added < count && hasRoomFor(type); added++) chosen.push(type);
  };
  const named = (type: TerrainType): string => capitalised(typeName(type));
  const addOneOf = (label: string, types: TerrainType[]): void =>
    add(roller.pick(label, types.filter(hasRoomFor), named));

  const { minimum } = traitsOf(area.compulsory);
  roller.note(`Rule 1: compulsory ${typeName(area.compulsory)}`, `At least ${minimum}`);
  add(area.compulsory, minimum);
  if (hasRoomFor(area.compulsory)) add(area.compulsory, roller.table(EXTRA_COMPULSORY).count);

  for (const type of area.optional) {
    const counts = MOST[type] === 1 ? OPTIONAL_WATER : OPTIONAL_PIECES;
    const { count } = roller.table(counts, { label: `Rule 2: optional ${typeName(type)}` });
    add(type, count);
  }

  const offList = offListTypes(area);
  const missing = area.optional.filter((type) => !chosen.includes(type));
  if (missing.length === 0 && offList.length > 0 && roller.table(OFF_LIST_PIECES).count > 0)
    addOneOf('Rule 3: its type', offList);

  const listedBadGoing = listedTypes(area).filter(isBadGoing);
  for (const type of listedBadGoing.length > 0 ? [] : missing) {
    roller.note('Rule 3: bad going must come from off the list', `So there must be ${typeName(type)}`);
    add(type);
  }
  const badGoing = listedBadGoing.length > 0 ? listedBadGoing : offList.filter(isBadGoing);
  while (chosen.filter(isBadGoing).length < LEAST_BAD_GOING) addOneOf('Rule 4: more bad going', badGoing);
  while (chosen.length < LEAST_PIECES) addOneOf('Rule 4: another piece', listedTypes(area));

  const patches = [...new Set(chosen)].filter((type) => !MOST[type]);
  for (let more = piecesForLength(table); more > 0; more--) addOneOf('A long board: another piece', patches);
  return chosen;
}
