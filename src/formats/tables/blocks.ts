// Cuts a run of lines into tables. A table ends where the numbers start again; the lines between two rows are the
// rest of a wrapped result, the next table's title and header, or prose.
import { assertTableCount } from '../../engine/tables/limits';
import { follows, type Span } from '../../engine/tables/range';
import { isDash } from './columns';
import { spanOfCell } from './dates';
import { couldBeTitle, diceIn, roleOf, tellsOfAnotherRoll } from './headings';
import { type Cut, type Line, numbered } from './reading';

interface Run {
  lead: Line[];
  /** Each row, with the lines that come after it. */
  rows: { line: Line; after: Line[] }[];
}

const textOf = (line: Line): string => line.cells.join(' ').trim();
const isBare = (line: Line): boolean => line.cells.filter(Boolean).length === 1;

function isTitle(line: Line): boolean {
  return /^\p{Lu}/u.test(textOf(line)) && couldBeTitle(textOf(line));
}

function startsAfresh({ rows, lead }: Run, line: Line, span: Span): boolean {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first?.line.span || !last?.line.span) return false;
  const between = last.after.slice(isBare(last.line) ? 1 : 0);
  const titles = between.filter(isTitle);
  if (between.some(({ isHeader }) => isHeader) || titles.some((each) => diceIn(textOf(each))))
    return !follows(last.line.span, span);
  if (lead.some(({ cells }) => cells.some((cell) => roleOf(cell) === 'weight'))) return false;
  if (last.line.span.min <= first.line.span.min || span.min > last.line.span.max) return false;
  const isTitled = titles.length > 0 || between.some(({ spaced }) => spaced);
  return span.min <= first.line.span.min ? line.spaced || between.length > 0 : isTitled && span.min <= 3;
}

/** Takes from the lines after a table's last row those that introduce the next table. */
function takeLead({ line, after }: Run['rows'][number]): Line[] {
  const own = isBare(line) ? 1 : 0;
  const gap = after.findIndex(({ spaced }, index) => spaced && index >= own);
  const header = after.findLastIndex(({ isHeader }) => isHeader);
  const above = after[header - 1];
  const hasTitle = above && isTitle(above);
  const unspaced = header < 0 ? after.length - 1 : header - (hasTitle ? 1 : 0);
  return after.splice(Math.max(own, gap >= 0 ? gap : unspaced));
}

function findRuns(lines: readonly Line[]): Run[] {
  let run: Run = { lead: [], rows: [] };
  const runs = [run];
  for (const line of lines) {
    const last = run.rows.at(-1);
    if (!line.span) {
      (last?.after ?? run.lead).push(line);
      continue;
    }
    const isSetOff = last && (line.spaced || last.after.length > 0);
    if (isSetOff && startsAfresh(run, line, line.span)) {
      run = { lead: takeLead(last), rows: [] };
      assertTableCount(runs.push(run));
    }
    run.rows.push({ line, after: [] });
  }
  return runs;
}

function unwrapped(parts: string[]): string {
  return parts
    .map((part) => (/\p{L}-$/u.test(part.slice(-2)) ? part : `${part} `))
    .join('')
    .trim();
}

/** The cells of each row, with the lines that it wraps onto. A header repeated on a new page is dropped. */
function joinRows({ rows }: Run, header?: Line): { body: string[][]; strays: Line[]; wrapped: number[] } {
  const [body, strays, wrapped]: [string[][], Line[], number[]] = [[], [], []];
  const headerText = header && textOf(header);
  for (const { line, after } of rows) {
    const row = isBare(line) ? [...line.cells, ''] : [...line.cells];
    const parts = [row.pop() ?? ''];
    body.push(row);
    let isOpen = true;
    for (const next of after) {
      const text = textOf(next);
      if (text === headerText) continue;
      const isAwaited = parts.length === 1 && parts[0] === '';
      isOpen &&= (isAwaited || !(next.spaced || next.isHeader)) && /[\p{L}\p{N}]|^[—–?]$/u.test(text);
      if (next.cells.length > 1 && !next.isHeader) body.push(next.cells);
      else if (!isOpen) strays.push(next);
      else {
        parts.push(text);
        if (!isAwaited) wrapped.push(next.number);
      }
    }
    row.push(unwrapped(parts));
  }
  return { body, strays, wrapped };
}

/** A sentence about a roll can have commas in it. */
function couldBeHeader({ cells: [first = '', ...rest] }: Line): boolean {
  return rest.length > 0 && (roleOf(first) !== undefined || !tellsOfAnotherRoll(first));
}

function readRun(run: Run): Cut {
  const { lead } = run;
  // A row can start with a dash, and have its rolls in a later column.
  const last = lead.findLast(({ cells }) => !(isDash(cells[0]) && cells.some(spanOfCell)));
  const header =
    lead.findLast(({ isHeader }) => isHeader) ?? (last && couldBeHeader(last) ? last : undefined);
  const start = header ? lead.indexOf(header) : lead.length;
  // Cells below the header are a row, even if its number cannot be read.
  const unread = new Set(lead.slice(start + 1).filter(({ cells }) => cells.length > 1));
  const words = lead.filter(
    (line) => line !== header && !unread.has(line) && roleOf(textOf(line)) !== 'result',
  );
  const title = words.findLast((line) => isBare(line) && couldBeTitle(textOf(line)));
  const prose = words.filter((line) => line !== title);
  const instruction = prose.map(textOf).findLast((text) => /\broll\b/i.test(text) && diceIn(text));
  const { body, strays, wrapped } = joinRows(run, header);
  const note = `Joined to the row above, for want of a number: ${numbered('line', wrapped)}.`;
  const block = {
    title: title && textOf(title).replace(/^#+(?: |(?=\p{L}))/u, ''),
    dice: instruction && diceIn(instruction),
    instruction,
    header: header?.cells,
    rows: [...[...unread].map(({ cells }) => cells), ...body],
    notes: wrapped.length > 0 ? [note] : [],
  };
  return { blocks: block.rows.length > 0 ? [block] : [], leftOut: [...prose, ...strays] };
}

export function joinCuts(cuts: readonly Cut[]): Cut {
  return { blocks: cuts.flatMap(({ blocks }) => blocks), leftOut: cuts.flatMap(({ leftOut }) => leftOut) };
}

export function cutRows(lines: readonly Line[]): Cut {
  return joinCuts(findRuns(lines).map(readRun));
}
