// The source says what is allowed, not how to choose. These dice are the app's own.
import { OUR_OWN, type Row, type Table } from '../tables/table';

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

export const EXTRA_COMPULSORY = countTable(
  'extra-compulsory',
  'Compulsory pieces above the minimum',
  [2, 5, 6],
);
export const OPTIONAL_PIECES = countTable('optional', 'Pieces of an optional type', [1, 4, 6]);
/** The same die, for a river or a waterway, of which one is enough. */
export const OPTIONAL_WATER = countTable('optional-water', 'An optional river or waterway', [1, 6]);
export const OFF_LIST_PIECES = countTable('off-list', 'Pieces off the list', [3, 6]);

export const AREA_TABLES: Table[] = [EXTRA_COMPULSORY, OPTIONAL_PIECES, OPTIONAL_WATER, OFF_LIST_PIECES];
