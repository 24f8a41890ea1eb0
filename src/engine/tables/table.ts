// One model for the built-in tables and the players' own. It is plain JSON, so any table can be shown,
// exported or replaced.
import { Refusal } from '../refusal';

export interface Row<Text extends string = string> {
  min: number;
  max: number;
  text: Text;
}

export interface Table<R extends Row = Row> {
  /** Stored in campaigns, so a built-in table's id never changes. */
  id: string;
  name: string;
  dice: string;
  rows: readonly R[];
  /** Who wrote it. */
  source: string;
  /** A player's table with a gap, an overlap or the wrong die: kept, but not rolled until it is mended. */
  faulty?: true;
}

/** The `source` of a table that no published system gave us. */
export const OUR_OWN = 'The app’s own';

/** The players' tables, as a generator sees them. */
export interface TableLookup {
  named(name: string): Table | undefined;
  /** The player's table that stands in for a built-in one, if there is one. */
  inPlaceOf(builtInId: string): Table | undefined;
  /** What cannot be rolled stays as it was written, with a note, and is not refused. */
  isForgiving?: true;
}

export const BUILT_IN_ONLY: TableLookup = { named: () => undefined, inPlaceOf: () => undefined };

/** A player's table is stored under its name, folded so that a reference need not match its case or spacing. */
export function idOfName(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** A row as a rule book prints it: `[1, 70, 'Featureless']`. */
export type PrintedRow<Text> = readonly [min: number, max: number, text: Text];

export function rowsOf<const Text extends string>(...rows: PrintedRow<Text>[]): Row<Text>[] {
  return rows.map(([min, max, text]) => ({ min, max, text }));
}

export function rowFor<R extends Row>(table: Table<R>, total: number): R {
  const row = table.rows.find(({ min, max }) => min <= total && total <= max);
  if (!row) throw new Refusal(`The table “${table.name}” has no row for ${total}.`);
  return row;
}

/** "1-15", or "16". */
export function rangeLabel({ min, max }: Pick<Row, 'min' | 'max'>): string {
  return min === max ? String(min) : `${min}-${max}`;
}
