// The one way in for tables: works out the format, and gives drafts to preview.
import { Refusal } from '../../engine/refusal';
import { assertTableCount, PastLimit } from '../../engine/tables/limits';
import { type Line, leftOutNotes } from './blocks';
import { dataswornTables, isDatasworn } from './datasworn';
import { delimitedBlocks, separatorOf } from './delimited';
import { withDigitsJoined } from './digit-dice';
import { foundryTables } from './foundry';
import { tablesOf } from './grid';
import { isNumbering } from './headings';
import { hexDescribeTables, isHexDescribe } from './hex-describe';
import { documentsIn, isJson } from './json';
import { hasMarkup, hasPipeTable, markdownBlocks, withPipeTables } from './markdown-page';
import { linkBlocks, withoutBlockMarks } from './markdown-text';
import { linesOf, plainBlocks } from './plain';
import {
  assertReadable,
  type Block,
  type FoundTable,
  mostOf,
  nameOfFile,
  type ReadOptions,
  tableNamer,
} from './reading';
import { recordsOf, unquoted } from './spreadsheet';

export interface Reading {
  format:
    | 'Foundry JSON'
    | 'Datasworn JSON'
    | 'Hex Describe'
    | 'Markdown'
    | 'CSV'
    | 'tab-separated text'
    | 'plain text';
  tables: FoundTable[];
  notes: string[];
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
  const texts = isSheet
    ? recordsOf(text, ',').map((cells) => cells.filter(Boolean).join(','))
    : unquoted(lines, notes);
  return ['plain text', plainBlocks(linesOf(texts), options, leftOut)];
}

function tablesIn(
  text: string,
  options: ReadOptions,
  leftOut: Line[],
  notes: string[],
): [Reading['format'], FoundTable[]] {
  if (isJson(text.trimStart())) {
    const documents = documentsIn(text);
    return documents.length > 0 && documents.every(isDatasworn)
      ? ['Datasworn JSON', documents.flatMap(dataswornTables)]
      : ['Foundry JSON', foundryTables(documents, notes)];
  }
  if (isHexDescribe(text)) return ['Hex Describe', hexDescribeTables(text, leftOut)];
  const [format, blocks] = blocksIn(withDigitsJoined(withPipeTables(text)), options, leftOut, notes);
  assertTableCount(blocks.length);
  const tables: FoundTable[] = [];
  for (const block of blocks) assertTableCount(tables.push(...tablesOf(block, options)));
  return [format, tables];
}

function readText(text: string, options: ReadOptions): Reading {
  const [leftOut, notes]: [Line[], string[]] = [[], []];
  const [format, tables] = tablesIn(text, options, leftOut, notes);
  assertTableCount(tables.length);
  return {
    format,
    tables: tables.filter(({ draft }) => draft.rows.length > 0),
    notes: [...notes, ...leftOutNotes(leftOut)].map(withoutBlockMarks),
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
  assertReadable(written);
  const text = written
    .replace(/^\ufeff/, '')
    .replace(/\r\n?|[\u2028\u2029\f]/g, '\n')
    .replace(/^```[\w-]*$/gm, '');
  refuseEarly(text, options);
  const reading = readText(text, options);
  if (reading.tables.length === 0)
    throw new Refusal('There are no rows in that. Give each its own line, like “1-3 Wolves”.');
  const freeName = tableNamer();
  for (const { draft } of reading.tables)
    draft.name = freeName(withoutBlockMarks(draft.name) || nameOfFile(options.fileName) || 'My table');
  if (reading.format === 'Markdown') linkBlocks(reading.tables);
  return reading;
}
