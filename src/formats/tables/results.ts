// Columns such as Summer and Winter are a table each. Columns such as Creature and Number are one result.
import { sum } from '../../engine/lists';
import { assertTableCount } from '../../engine/tables/limits';
import { cellsAt, isDash } from './columns';
import { roleOf, withoutDice } from './headings';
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
  return role === 'detail' || (role === 'result' && !/value/i.test(heading))
    ? ''
    : heading.slice(0, LONGEST_LABEL);
}

/** "Sign: a footprint", or "Wolves; Number: 2d6". */
function joinCells(row: string[], labels: Map<number, string>): string {
  let text = '';
  for (const [column, cell] of row.entries()) {
    const label = labels.get(column);
    if (isDash(cell) || label === undefined) continue;
    if (label) text += `${text && '; '}${label}: ${cell}`;
    else if (cell !== text) text += `${text && ': '}${cell}`;
  }
  return text || (row.find((cell, column) => cell && labels.has(column)) ?? '');
}

/** The results in every column but those `taken` for something else. */
export function readResults(
  { header = [], rows }: Block,
  taken: readonly (number | undefined)[],
  wanted: FoundTable['columns'],
): Results[] {
  const counts = cellCounts(rows);
  const free = [...counts.keys()].filter((column) => !taken.includes(column)).sort((a, b) => a - b);
  // A column of nothing but dashes has no results to give.
  const worded = free.filter((column) => !rows.every((row) => isDash(row[column])));
  const columns = worded.length > 0 ? worded : free;
  const headingOf = (column = -1): string => (roleOf(header[column]) ? '' : (header[column] ?? ''));

  // Taking apart columns that are mostly empty would make far more rows than the file has cells.
  const cellCount = sum(columns.map((column) => counts.get(column) ?? 0));
  const canPart = columns.length > 1 && cellCount * 4 >= columns.length * rows.length;
  // Columns that are half dashes are amounts in one result, and each needs its heading.
  const cells = canPart ? columns.flatMap((column) => cellsAt(rows, column)) : [];
  const isSparse = canPart && cells.filter((cell) => cell && isDash(cell)).length * 2 >= cellCount;
  if (canPart && (wanted ? wanted === 'apart' : !isSparse && columns.every(headingOf))) {
    assertTableCount(columns.length);
    return columns.map((column) => ({
      heading: header[column] || `Column ${column + 1}`,
      texts: cellsAt(rows, column),
      columns: 'apart',
    }));
  }
  const labels = new Map(columns.map((column) => [column, labelOf(header[column])]));
  const [first = -1, second] = columns;
  if (!isSparse && !(second && roleOf(header[first]) === 'figure')) labels.set(first, '');
  const texts = rows.map((row) => joinCells(row, labels));
  const heading = isSparse ? '' : withoutDice(headingOf(first));
  return [{ heading, texts, columns: canPart ? 'joined' : undefined }];
}
