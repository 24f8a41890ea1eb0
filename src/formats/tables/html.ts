// HTML as plain text, and its tables as cells.
import { type Handler, Parser } from 'htmlparser2';
import { sum } from '../../engine/lists';
import { tidy } from '../../engine/tables/draft';
import { assertColumnCount, assertFileSize } from '../../engine/tables/limits';

export const BLOCK_TAGS = String.raw`br|p|div|li|ul|ol|h\d|hr|tr|td|th|blockquote`;
const BLOCK_TAG = new RegExp(String.raw`</?(?:${BLOCK_TAGS})\b`, 'gi');
/** A browser would take "salt&notes" for "salt¬es", and drop all that follows "a <b". */
const STRAY_MARK = /&(?!\w+;|#x?[\da-f]|amp\b|nbsp)|<(?![/!]?[a-z-][^<>]*>)/gi;

/** It keeps no stack of open tags, which is slow when none is closed. */
class FlatParser extends Parser {
  protected override isVoidElement = (): boolean => true;
}

export function asEntity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

function scan(html: string, handler: Partial<Handler>): void {
  const shown = html.replace(/<(script|style)\b[^<>]*>.*?(?:<\/\1>|$)/gis, '');
  new FlatParser(handler).end(shown.replace(STRAY_MARK, asEntity).replace(BLOCK_TAG, ' $&'));
}

export function textOfHtml(html: string): string {
  if (!/[<&]/.test(html)) return tidy(html);
  const pieces: string[] = [];
  scan(html, { ontext: (text) => pieces.push(text) });
  return tidy(pieces.join(''));
}

/** The cells of one `<table>`, row by row, after its caption. A merged result is given in each place that it covers. */
export function cellsOfHtml(html: string): string[][] {
  let cell = { text: '', lastRow: 0 };
  let row: (typeof cell | undefined)[] = [cell];
  const rows = [row];
  let [column, size] = [0, 0];
  function onopentag(tag: string, { rowspan, colspan }: Record<string, string>): void {
    if (tag === 'tr') {
      [row, column] = [row.map((above) => (above && above.lastRow >= rows.length ? above : undefined)), 0];
      rows.push(row);
      size += sum(row.map((above) => ` | ${above?.text ?? ''}`.length));
      assertFileSize(size);
    }
    if (tag !== 'td' && tag !== 'th') return;
    while (row[column]) column++;
    const [start, end] = [column, column + Math.max(1, Number(colspan) || 1)];
    assertColumnCount(end);
    cell = { text: '', lastRow: rows.length - 2 + Number(rowspan) };
    const beside = tag === 'th' || start === 0 ? { ...cell } : cell;
    for (; column < end; column++) row[column] = column === start ? cell : beside;
  }
  scan(html, { onopentag, ontext: (text) => (cell.text += text) });
  assertFileSize(sum(rows.flat().map((each) => each?.text.length ?? 0)));
  return rows.map((cells) => cells.map((each) => tidy(each?.text ?? '')));
}
