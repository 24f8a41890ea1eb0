// The one way in for tables: works out the format, and gives drafts to preview.
import { Refusal } from '../../engine/refusal';
import { nameGiver, tidy } from '../../engine/tables/draft';
import { assertTableCount, LONGEST_TABLE_NAME, PastLimit } from '../../engine/tables/limits';
import { capitalised } from '../../engine/words';
import { type Line, leftOutNotes } from './blocks';
import { delimitedBlocks, separatorOf } from './delimited';
import { foundryTables, isJson } from './foundry';
import { tablesOf } from './grid';
import { isNumbering } from './headings';
import { hasMarkup, hasPipeTable, markdownBlocks } from './markdown-page';
import { linesOf, plainBlocks } from './plain';
import { type Block, type FoundTable, mostOf, type ReadOptions } from './reading';
import { recordsOf } from './spreadsheet';

export interface Reading {
  format: 'Foundry JSON' | 'Markdown' | 'CSV' | 'tab-separated text' | 'plain text';
  tables: FoundTable[];
  notes: string[];
}

const MOST_BYTES = 5 * 2 ** 20;

export function assertSize(bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new Refusal('That is more than 5 MB, which is the limit. Split it into parts.');
}

/** Columns lined up with spaces, under a header that is lined up in the same way. */
function isAligned(lines: readonly string[]): boolean {
  const rows = lines
    .slice(0, 100)
    .filter(Boolean)
    .map((line) => line.trim().split(/ {2,}/));
  const header = rows.find(([first]) => isNumbering(first));
  return header !== undefined && header.length > 2 && mostOf(rows, (cells) => cells.length === header.length);
}

function blocksIn(
  text: string,
  options: ReadOptions,
  leftOut: Line[],
  notes: string[],
): [Reading['format'], Block[]] {
  const lines = text.split('\n');
  const isSheet = /\.[ct]sv$/i.test(options.fileName ?? '');
  if (!isSheet && hasPipeTable(lines)) return ['Markdown', markdownBlocks(lines, options, leftOut, notes)];
  const [sepLine = '', declared] = /^"?sep=([,;|\t])"?[,;]*$/im.exec(lines[0] ?? '') ?? [];
  const body = isAligned(lines)
    ? lines.map((line) => line.trim().replace(/ {2,}/g, '\t')).join('\n')
    : text.slice(sepLine.length);
  const separator = declared ?? separatorOf(body);
  if (separator)
    return [
      separator === '\t' ? 'tab-separated text' : 'CSV',
      delimitedBlocks(body, separator, leftOut, notes),
    ];
  if (!isSheet && hasMarkup(lines)) return ['Markdown', markdownBlocks(lines, options, leftOut, notes)];
  const texts = isSheet ? recordsOf(text, ',').map((cells) => cells.filter(Boolean).join(',')) : lines;
  return ['plain text', plainBlocks(linesOf(texts), options, leftOut)];
}

function readText(text: string, options: ReadOptions): Reading {
  if (isJson(text.trimStart())) return { format: 'Foundry JSON', tables: foundryTables(text), notes: [] };
  const [leftOut, notes, tables]: [Line[], string[], FoundTable[]] = [[], [], []];
  const [format, blocks] = blocksIn(text, options, leftOut, notes);
  assertTableCount(blocks.length);
  for (const block of blocks) assertTableCount(tables.push(...tablesOf(block, options)));
  return {
    format,
    tables: tables.filter(({ draft }) => draft.rows.length > 0),
    notes: [...notes, ...leftOutNotes(leftOut)],
  };
}

const VERY_MANY_LINES = 100_000;
const OPENING_LINES = 25_000;

/** Reading a million short lines takes seconds, so their opening is first tried against the limits. */
function refuseEarly(text: string, options: ReadOptions): void {
  const lines = text.split('\n');
  if (lines.length < VERY_MANY_LINES || hasPipeTable(lines)) return;
  try {
    readText(lines.slice(0, OPENING_LINES).join('\n'), options);
  } catch (error) {
    // Any other fault may come from the cut.
    if (error instanceof PastLimit) throw error;
  }
}

/** Throws a Refusal, and nothing else, for a text that holds no table or is past a limit. */
export function readTables(written: string, options: ReadOptions = {}): Reading {
  assertSize(written.length);
  assertSize(new TextEncoder().encode(written).length);
  const text = written
    .replace(/^\ufeff/, '')
    .replace(/\r\n?|[\u2028\u2029\f]/g, '\n')
    .replace(/^```[\w-]*$/gm, '');
  refuseEarly(text, options);
  const reading = readText(text, options);
  if (reading.tables.length === 0)
    throw new Refusal('There are no rows in that. Give each its own line, like “1-3 Wolves”.');
  const fromFile = tidy((options.fileName ?? '').replace(/\.\w+$/, '').replace(/[-_]/g, ' '));
  const freeName = nameGiver([]);
  for (const { draft } of reading.tables) {
    draft.name = freeName(
      (draft.name || capitalised(fromFile) || 'My table').slice(0, LONGEST_TABLE_NAME).trim(),
    );
  }
  return reading;
}
