// CSV and TSV. The separator is the one that leaves a column of numbers, since results are full of commas.
import { quoted, tidy } from '../../engine/tables/draft';
import { assertColumnCount, assertTableCount } from '../../engine/tables/limits';
import { follows, type Span } from '../../engine/tables/range';
import { cutRows } from './blocks';
import { cellsAt, countsUp, isDash, numberColumnOf } from './columns';
import { spanOfCell } from './dates';
import { couldBeTitle, diceIn, isNumbering, roleOf } from './headings';
import { areListsSideBySide } from './layouts';
import { leadOf } from './numbered-lines';
import { weightOf } from './numbering';
import { type Block, type Cut, type Line, mostOf, numbered } from './reading';
import { recordsOf, unguarded } from './spreadsheet';

const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_CHARACTERS = 100_000;
const SAMPLE_RECORDS = 1000;
const SAMPLE_HEADERS = 20;
const NO_SPAN = { min: 0, max: 0 };

interface Sheet {
  separator: string;
  header?: string[];
  /** The column of the rows' numbers. */
  column?: number;
  /** It has one column of results, so any further separators are part of the text. */
  isPair: boolean;
}

function cleaned(record: readonly string[]): string[] {
  const cells = record.map((cell) => cell && unguarded(tidy(cell)));
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

function isHeader(cells: readonly string[]): boolean {
  return (
    cells.length > 1 && cells.some((cell) => roleOf(cell) && (!diceIn(cell) || cell === cells.find(Boolean)))
  );
}

/** The first table's header, if it has one, and the column of its numbers. */
function layoutOf(rows: string[][]): { header?: string[]; column?: number } {
  const wide = rows.filter((cells) => cells.length > 1);
  const headers = wide.slice(0, SAMPLE_HEADERS).filter((cells) => isHeader(cells) && !cells.some(spanOfCell));
  const first = wide.findIndex((cells) => cells.some(spanOfCell));
  const above = headers.filter((cells) => first < 0 || wide.indexOf(cells) < first);
  const header = above.find((cells) => cells.some(isNumbering)) ?? headers[0];
  const body = header ? wide.slice(wide.indexOf(header) + 1) : wide;
  return { header, column: numberColumnOf({ header, rows: body })?.column };
}

/** The commas in "1,000 gold" and "1,2 Wolves" part no cells. */
function splitsNumbers(rows: string[][]): boolean {
  if (mostOf(rows, ([, second = '']) => /^0\d\d\b/.test(second))) return true;
  const ranges = rows.flatMap((cells) => leadOf(cells.join())?.range ?? []);
  const totals = ranges.join().split(',').map(Number);
  const fillsDie = new Set(totals.filter((total) => total <= totals.length)).size === totals.length;
  return ranges.some((range) => range.includes(',')) && (fillsDie || !countsUp(cellsAt(rows, 0)));
}

/** How many rows this separator gives a number of their own. `isSheet` is for a file named .csv or .tsv. */
function scoreOf(sample: string, separator: string, isSheet: boolean): number {
  if (!sample.includes(separator)) return 0;
  const records = recordsOf(sample, separator).filter((record) => record.some(Boolean));
  const rows = records.map(cleaned).filter((cells) => cells.length > 0);
  const { header, column } = layoutOf(rows);
  const wide = rows.filter((cells) => cells.length > 1);
  if (header === rows.at(-1) && header?.some(isNumbering)) return 0.5;
  if (column === undefined) {
    // A spreadsheet writes out the empty cells of a short column, which tells it from prose with commas.
    const isGrid = records.slice(0, SAMPLE_RECORDS).every((record) => record.length === rows[0]?.length);
    const isSaved = isSheet && wide.length > 1 && !records[0]?.join(separator).includes(`${separator} `);
    if (isGrid && (isSaved || areListsSideBySide(rows))) return 0.5;
    const isEven = mostOf(rows, (cells) => cells.length === wide[0]?.length);
    return isEven && (header || separator === '\t') && !mostOf(rows, ([first = '']) => leadOf(first)?.text)
      ? 0.5
      : 0;
  }
  const numbers = wide.filter((cells) => spanOfCell(cells[column]) ?? weightOf(cells[column]));
  if (separator === ',' && !header && splitsNumbers(numbers)) return 0;
  const typed = rows.flatMap(([first = '']) => (spanOfCell(first) ? [] : (leadOf(first)?.range ?? [])));
  if (!header && column > 0 && countsUp(typed)) return 0;
  const isEnough = header || numbers.length * (column === 0 ? 4 : 2) > rows.length;
  return isEnough && numbers.length >= typed.length ? numbers.length : 0;
}

export function separatorOf(text: string, isSheet: boolean): string | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const scores = SEPARATORS.map((separator) => scoreOf(sample, separator, isSheet));
  const best = Math.max(...scores);
  return best > 0 ? SEPARATORS[scores.indexOf(best)] : undefined;
}

/** A sheet that names the table and its dice on every row, as the app's own export does. */
function groupedBlocks(header: string[], rows: string[][]): Block[] | undefined {
  const roles = header.map(roleOf);
  const [nameColumn, diceColumn] = [
    roles.indexOf('table'),
    roles.includes('from') ? roles.indexOf('roll') : -1,
  ];
  if (nameColumn < 0) return undefined;
  const others = (cells: string[]): string[] =>
    cells.filter((_, column) => column !== nameColumn && column !== diceColumn);
  const headings = others(header);
  const blocks = new Map<string, Block>();
  let title = '';
  for (const cells of rows) {
    title = cells[nameColumn] || title;
    const dice = cells[diceColumn] && (diceIn(cells[diceColumn]) ?? cells[diceColumn]);
    const block: Block = blocks.get(title) ?? { title, dice, header: headings, rows: [], notes: [] };
    block.rows.push(others(cells));
    assertTableCount(blocks.set(title, block).size);
  }
  return [...blocks.values()];
}

/** A typed file is no tidy grid: its results hold commas and wrap, and a row may have no separator at all. */
function cellsOf(record: string[], { separator, column, isPair }: Sheet, last: Span | undefined): string[] {
  const cells = cleaned(record);
  const [first = '', second = ''] = cells;
  if (column !== 0) return column && last && cells.length === 1 && first ? [first, ''] : cells;
  if (isPair && cells.length > 2 && !isHeader(cells)) {
    return [first, tidy(record.slice(1, cells.length).join(separator))];
  }
  if (separator === '\t' && cells.length === 2 && !first) return [second];
  const lead = cells.length === 1 ? leadOf(first) : undefined;
  return lead?.text && follows(last ?? NO_SPAN, lead.span) ? [lead.range, lead.text] : cells;
}

function readLines(records: string[][], sheet: Sheet): { lines: Line[]; notes: string[] } {
  const { separator, column = -1, header } = sheet;
  const lines: Line[] = [];
  const odd: number[] = [];
  let [number, spaced] = [1, false];
  let last: Span | undefined;
  for (const record of records) {
    const cells = cellsOf(record, sheet, last);
    const cell = cells[column];
    const span = spanOfCell(cell) ?? (weightOf(cell) === undefined ? undefined : NO_SPAN);
    const breaks = record.join('').split('\n').slice(1);
    const swallowsRows = breaks.some(
      (rest) => rest.includes(separator) && spanOfCell(rest.split(separator, 1)[0]),
    );
    const overflows = span && header && header.length > 2 && cells.length > header.length;
    if (swallowsRows || overflows) odd.push(number);
    const isHeader = !span && cells.length > 1 && isNumbering(cell);
    if (cells.length > 0) lines.push({ number, cells, spaced, span, isHeader });
    number += 1 + breaks.length;
    spaced = cells.length === 0;
    last = span ?? (isHeader ? NO_SPAN : last);
  }
  const note = `Check ${numbered('line', odd)}: a quotation mark or a separator seems out of place.`;
  return { lines, notes: odd.length > 0 ? [note] : [] };
}

export function cutDelimited(text: string, separator: string, isSheet: boolean): Cut {
  const records = recordsOf(text, separator);
  for (const record of records) assertColumnCount(record.findLastIndex(Boolean) + 1);
  const sample = records.slice(0, SAMPLE_RECORDS).map(cleaned);
  const [{ header: known, column }, [top = []]] = [layoutOf(sample), sample];
  const isGuessed = isSheet && !known && column === undefined && top[1] && top.every(couldBeTitle);
  const header = isGuessed ? top : known;
  const rows = sample.filter((cells) => cells.some(spanOfCell));
  const isPair = header
    ? header.length === 2 && ',;'.includes(separator)
    : separator === ',' &&
      !mostOf(rows, (cells) => cells.slice(1, 3).some((cell) => isDash(cell) || spanOfCell(cell)));
  const { lines, notes } = readLines(records, { separator, header, column, isPair });
  if (isGuessed) notes.push(`The first row, ${quoted(top.join(', '))}, is read as headings.`);
  const headerText = header?.join();
  const start = lines.findIndex(({ cells }) => cells.join() === headerText);
  const below = lines.slice(start + 1).map(({ cells }) => cells);
  const grouped = header && groupedBlocks(header, below);
  if (!grouped && column !== undefined) return { ...cutRows(lines), notes };
  const above = lines.slice(0, Math.max(start, 0));
  const title = grouped ? undefined : above.pop()?.cells.join(' ');
  const blocks = grouped ?? [{ title, header, rows: below, isList: true, notes: [] }];
  return { blocks, leftOut: above, notes };
}
