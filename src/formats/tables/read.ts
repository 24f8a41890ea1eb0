// The one way in for tables: works out the format, and gives drafts to preview.
import { Refusal } from '../../engine/refusal';
import { assertTableCount, LONGEST_ROW, PastLimit } from '../../engine/tables/limits';
import { isDatasworn, readDatasworn } from './datasworn';
import { cutDelimited, separatorOf } from './delimited';
import { withDigitsJoined } from './digit-dice';
import { readFoundry } from './foundry';
import { readBlock } from './grid';
import { isNumbering } from './headings';
import { isHexDescribe, readHexDescribe } from './hex-describe';
import { documentsIn, isJson } from './json';
import { cutMarkdown, hasMarkup, hasPipeTable, withPipeTables } from './markdown-page';
import { dropLinkMarks, linkTables } from './note-links';
import { cutPlain, linesOf } from './plain';
import type { Cut, Found, FoundTable, ReadOptions } from './reading';
import { assertReadable, keepWithin, mostOf, nameOfFile, noteLeftOut, tableNamer } from './reading';
import { recordsOf, unquoteLines } from './spreadsheet';

type TextFormat = 'Markdown' | 'CSV' | 'tab-separated text' | 'plain text';
export type Reading = Found & { format: TextFormat | 'Foundry JSON' | 'Datasworn JSON' | 'Hex Describe' };

/** Columns lined up with spaces, under a header that is lined up in the same way. */
function isAligned(lines: readonly string[]): boolean {
  const rows = lines
    .slice(0, 100)
    .filter(Boolean)
    .map((line) => line.trim().split(/ {2,}/));
  const header = rows.find(([first]) => isNumbering(first));
  return header !== undefined && header.length > 2 && mostOf(rows, (cells) => cells.length === header.length);
}

function cutText(text: string, options: ReadOptions): [TextFormat, Cut] {
  const lines = text.split('\n');
  const isSheet = /\.[ct]sv$/i.test(options.fileName ?? '');
  if (!isSheet && hasPipeTable(lines)) return ['Markdown', cutMarkdown(lines, options)];
  const [sepLine = '', declared] = /^"?sep=([,;|\t])"?[,;]*$/im.exec(lines[0] ?? '') ?? [];
  const body = isAligned(lines)
    ? lines.map((line) => line.trim().replace(/ {2,}/g, '\t')).join('\n')
    : text.slice(sepLine.length);
  const separator = declared ?? separatorOf(body, isSheet);
  const format = separator === '\t' ? 'tab-separated text' : 'CSV';
  if (separator) return [format, cutDelimited(body, separator, isSheet)];
  if (!isSheet && hasMarkup(lines)) return ['Markdown', cutMarkdown(lines, options)];
  const [texts, notes] = isSheet
    ? [recordsOf(text, ',').map((cells) => cells.filter(Boolean).join(',')), []]
    : unquoteLines(lines);
  return ['plain text', { ...cutPlain(linesOf(texts), options), notes }];
}

function readText(text: string, options: ReadOptions): Reading {
  if (isJson(text.trimStart())) {
    const documents = documentsIn(text);
    return documents[0] && documents.every(isDatasworn)
      ? { format: 'Datasworn JSON', ...readDatasworn(documents, text) }
      : { format: 'Foundry JSON', ...readFoundry(documents) };
  }
  if (isHexDescribe(text)) return { format: 'Hex Describe', ...readHexDescribe(text) };
  const [format, { blocks, leftOut, notes = [] }] = cutText(withDigitsJoined(withPipeTables(text)), options);
  assertTableCount(blocks.length);
  const [kept, past] = keepWithin(blocks, ({ rows, title }) => [title, rows.length]);
  const tables: FoundTable[] = [];
  for (const [place, block] of kept.entries()) {
    const found = readBlock(block, { ...options, columns: options.columnsAt?.[place] ?? options.columns });
    assertTableCount(tables.push(...found.map((table) => ({ ...table, place }))));
  }
  return { format, tables, notes: [...past, ...notes, ...noteLeftOut(leftOut)] };
}

const VERY_MANY_LINES = 100_000;
const OPENING_LINES = 25_000;

/** Reading a million short lines takes seconds, so their opening is first tried against the limits. */
function refuseEarly(text: string, options: ReadOptions): void {
  const lines = text.split('\n');
  if (lines.length < VERY_MANY_LINES || hasPipeTable(lines) || isHexDescribe(text)) return;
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
  const { format, tables: all, notes } = readText(text, options);
  assertTableCount(all.length);
  const filled = all.filter(({ draft }) => draft.rows.length > 0);
  if (!filled[0]) throw new Refusal('There are no rows in that. Give each its own line, like “1-3 Wolves”.');
  const freeName = tableNamer();
  for (const { draft } of filled)
    draft.name = freeName(dropLinkMarks(draft.name) || nameOfFile(options.fileName) || 'My table');
  const guesses = linkTables(filled, /^# (.+)/m.exec(text)?.[1], options.fileName);
  const measure = ({ draft }: FoundTable): [string, number] => [
    draft.name,
    draft.rows.reduce((most, row) => Math.max(most, row.text.length), 0),
  ];
  const [tables, past] = keepWithin(filled, measure, [LONGEST_ROW, 'characters in a row']);
  return { format, tables, notes: [...past, ...notes, ...guesses].map(dropLinkMarks) };
}
