import { followUp, forgiving } from '../tables/follow-up';
import type { Roller } from '../tables/roller';
import type { Table, TableLookup } from '../tables/table';
import type { TerrainRow } from './terrain';

/** A row of a terrain table, with any `2d6` or `[[Other table]]` in its words rolled. A built-in row has none. */
export function rolledRow(row: TerrainRow, table: Table, roller: Roller, tables: TableLookup): TerrainRow {
  return { ...row, text: followUp(row.text, table, roller, forgiving(tables)) };
}
