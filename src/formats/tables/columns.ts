// Finds the columns of a block that hold its numbers, and takes apart tables that were printed side by side.
import { follows } from '../../engine/tables/range';
import { spanOfCell } from './dates';
import { diceIn, isSerial, type Role, roleOf } from './headings';
import { weightOf } from './numbering';
import { type Block, mostOf, type ReadOptions } from './reading';

/** Numbers are looked for no further to the right. */
const MOST_COLUMNS = 24;
const SAMPLE_ROWS = 200;

/** Books print a dash where a column cannot give the row. */
export function isDash(cell: string | undefined): boolean {
  return /^(?:[\p{Pd}−.]{0,3}|n\/a)$/iu.test(cell ?? '');
}

export function cellsAt(rows: readonly string[][], column: number): string[] {
  return rows.map((row) => row[column] ?? '');
}

export function firstColumns(rows: readonly string[][]): number[] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) => column);
}

function holds(rows: readonly string[][], column: number, read: (cell: string) => unknown): boolean {
  const cells = cellsAt(rows.slice(0, SAMPLE_ROWS), column).filter((cell) => !isDash(cell));
  return cells.length > 0 && cells.filter((cell) => read(cell) !== undefined).length * 2 >= cells.length;
}

export function countsUp(cells: readonly string[]): boolean {
  // The first cell may be a heading.
  const spans = cells
    .slice(spanOfCell(cells[0]) ? 0 : 1, SAMPLE_ROWS)
    .filter((cell) => !isDash(cell))
    .map(spanOfCell);
  const steps = spans.slice(1);
  return mostOf(steps, (span, index) => follows(spans[index], span) || follows(span, spans[index]));
}

export interface NumberColumn {
  column: number;
  kind: 'rolls' | 'weights';
}

/** A heading settles it. Without one, rolls come first or count up, and other numbers are weights. */
export function numberColumnOf(
  { header, rows }: Pick<Block, 'header' | 'rows'>,
  wanted?: ReadOptions['numbers'],
): NumberColumn | undefined {
  if (wanted === 'text') return undefined;
  const columns = firstColumns(rows);
  const ranged = columns.filter((column) => holds(rows, column, spanOfCell));
  const weighted = columns.filter((column) => holds(rows, column, weightOf));
  // Numbers under a die's heading are rolls even if they cannot be read, so that they are reported.
  const numeric = columns.filter((column) => columns[1] && rows.some((row) => /^\d/.test(row[column] ?? '')));
  const headed = (among: number[], role: Role): number | undefined =>
    among.find((column) => roleOf(header?.[column]) === role);
  const leftmost = columns.find((column) => rows.some((row) => row[column]));
  // "%d4" and "Chance (d6)" sound like weights, but head rolls if the numbers count up.
  const diced = ranged.find(
    (column) =>
      roleOf(header?.[column]) === 'weight' &&
      diceIn(header?.[column] ?? '') &&
      countsUp(cellsAt(rows, column)),
  );
  const rolls = headed(ranged, 'from') ?? headed(ranged, 'roll') ?? diced ?? headed(numeric, 'roll');
  const weights = headed(weighted, 'weight');
  if (weights !== undefined && (rolls === undefined || wanted === 'weights' || isSerial(header?.[rolls]))) {
    return wanted === 'rolls'
      ? { column: rolls ?? weights, kind: wanted }
      : { column: weights, kind: 'weights' };
  }
  const others = ranged.filter((each) => wanted || each === leftmost || roleOf(header?.[each]) !== 'figure');
  const column = rolls ?? others.find((each) => each === leftmost || countsUp(cellsAt(rows, each)));
  if (column !== undefined) return { column, kind: wanted ?? 'rolls' };
  const [unheaded] = header && !wanted ? [] : weighted;
  return unheaded === undefined ? undefined : { column: unheaded, kind: wanted ?? 'weights' };
}

function panelStarts({ header, rows }: Block): number[] {
  const starts = [0];
  const lastSpan = (column: number): ReturnType<typeof spanOfCell> =>
    spanOfCell(cellsAt(rows, column).findLast(Boolean));
  for (const column of firstColumns(rows).slice(0, -1)) {
    const previous = starts.at(-1) ?? 0;
    if (column < previous + 2 || !holds(rows, column, spanOfCell)) continue;
    const first = spanOfCell(rows[0]?.[column]);
    const carriesOn = follows(lastSpan(previous), first) || follows(spanOfCell(rows[0]?.[previous]), first);
    const isHeaded = header && (roleOf(header[column]) === 'roll' || header[column] === header[0]);
    if (header ? isHeaded : carriesOn) starts.push(column);
  }
  return holds(rows, 0, spanOfCell) ? starts : [0];
}

/** `1 | Wolves | 4 | Bears` is one table in two halves, or two tables if the numbers start again. */
export function panelsOf(block: Block): Block[] {
  const starts = block.isList ? [0] : panelStarts(block);
  if (starts.length === 1) return [block];
  const panels: Block[] = [];
  const lowest = (row: string[] | undefined): number => spanOfCell(row?.[0])?.min ?? Infinity;
  for (const [index, start] of starts.entries()) {
    const cut = (row: string[]): string[] => row.slice(start, starts[index + 1]);
    const rows = block.rows.map(cut).filter((row) => row.some(Boolean));
    const header = block.header && cut(block.header);
    const last = panels.at(-1);
    const isSameDie = diceIn(header?.[0] ?? '') === diceIn(last?.header?.[0] ?? '');
    if (last && isSameDie && lowest(rows[0]) > lowest(last.rows[0])) {
      last.rows = [...last.rows, ...rows].sort((a, b) => lowest(a) - lowest(b) || 0);
    } else panels.push({ ...block, header, rows });
  }
  if (panels.length === 1) return panels;
  return panels.map((panel) => ({
    ...panel,
    title: [block.title, panel.header?.[1]].filter(Boolean).join(': '),
  }));
}
