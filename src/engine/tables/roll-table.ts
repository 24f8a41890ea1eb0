import type { DiceSource } from '../chance/dice';
import { assertMended, expand } from './follow-up';
import { createRoller, type Roll } from './roller';
import { idOfName, type Table, type TableLookup } from './table';

export interface TableRoll {
  tableId: string;
  /** The row as it was written. */
  row: string;
  /** The row with its dice and tables rolled. */
  text: string;
  /** The first is the roll on the table itself. */
  rolls: Roll[];
}

/** Its rows may roll on `builtIns` as well as on the player's tables. `entered` is a total that the player threw. */
export function rollTable(
  { table, builtIns, entered }: { table: Table; builtIns: readonly Table[]; entered?: number },
  source: DiceSource,
  tables: TableLookup,
): TableRoll {
  assertMended(table);
  const roller = createRoller(source);
  const row = roller.table(table, { entered }).text;
  const text = expand(row, { table, askedFor: table.id }, roller.on('follow-up'), {
    tables,
    builtInNamed: (name) => builtIns.find((each) => idOfName(each.name) === idOfName(name)),
    isBuiltIn: (each) => builtIns.includes(each),
  }).words;
  return { tableId: table.id, row, text, rolls: roller.rolls };
}
