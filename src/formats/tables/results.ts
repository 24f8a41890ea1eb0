// Columns such as Summer and Winter are a table each. Columns such as Creature and Number are one result.
import { sum } from '../../engine/lists';
import { quoted } from '../../engine/tables/draft';
import { assertTableCount } from '../../engine/tables/limits';
import { cellsAt, isDash } from './columns';
import { isSerial, roleOf, withoutDice } from './headings';
import type { Block, FoundTable } from './reading';

interface Results extends Pick<FoundTable, 'columns'> {
  heading: string;
  texts: string[];
}

const LONGEST_LABEL = 40;

/** How many cells each column has, for those that have any. */
function cellCounts(rows: readonly string[][]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const row of rows) {
    for (const [column, cell] of row.entries()) if (cell) counts.set(column, (counts.get(column) ?? 0) + 1);
  }
  return counts;
}

function labelOf(heading = ''): string {
  const role = roleOf(heading);
  return role === 'detail' || role === 'result' ? '' : heading.slice(0, LONGEST_LABEL);
}

/** "Sign: a footprint", or "Wolves; Number: 2d6". */
function joined(row: string[], labels: Map<number, string>): string {
  let text = '';
  for (const [column, cell] of row.entries()) {
    const label = labels.get(column);
    if (!cell || label === undefined) continue;
    if (text === '') text = cell;
    else text += label ? `; ${label}: ${cell}` : `: ${cell}`;
  }
  return text;
}

/** The results in every column but those `taken` for something else. */
export function resultsOf(
  { header = [], rows }: Block,
  taken: readonly (number | undefined)[],
  wanted: FoundTable['columns'],
  notes: string[],
): Results[] {
  const counts = cellCounts(rows);
  const free = [...counts.keys()].filter((column) => !taken.includes(column)).sort((a, b) => a - b);
  const isNumbered = taken[0] !== undefined && free.length > 1;
  const spare = free.find(
    (column) => isNumbered && (roleOf(header[column]) === 'weight' || isSerial(header[column])),
  );
  if (spare !== undefined) notes.push(`The column ${quoted(header[spare] ?? '')} is left out.`);
  // A column of nothing but dashes has no results to give.
  const worded = free.filter((column) => !rows.every((row) => isDash(row[column])));
  const columns = (worded.length > 0 ? worded : free).filter((column) => column !== spare);
  const headingOf = (column = -1): string => (roleOf(header[column]) ? '' : (header[column] ?? ''));

  // Taking apart columns that are mostly empty would make far more rows than the file has cells.
  const cellCount = sum(columns.map((column) => counts.get(column) ?? 0));
  const canPart = columns.length > 1 && cellCount * 4 >= columns.length * rows.length;
  if (canPart && (wanted ? wanted === 'apart' : columns.every(headingOf))) {
    assertTableCount(columns.length);
    return columns.map((column) => ({
      heading: header[column] || `Column ${column + 1}`,
      texts: cellsAt(rows, column),
      columns: 'apart',
    }));
  }
  const labels = new Map(columns.map((column) => [column, labelOf(header[column])]));
  const texts = rows.map((row) => joined(row, labels));
  return [{ heading: withoutDice(headingOf(columns[0])), texts, columns: canPart ? 'joined' : undefined }];
}
