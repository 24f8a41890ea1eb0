// HTML as plain text. The tokenizer alone is used, since a parser's stack of open tags is slow when none is closed.
import { Tokenizer } from 'htmlparser2';
import { tidy } from '../../engine/tables/draft';

export const BLOCK_TAGS = String.raw`br|p|div|li|ul|ol|h\d|hr|tr|td|th|blockquote`;
const BLOCK_TAG = new RegExp(`^(?:${BLOCK_TAGS})$`);
/** A browser would take "salt&notes" for "salt¬es", and drop all that follows "a <b". */
const STRAY_MARK = /&(?!#?\w+;)|<(?![/!]?[a-z-][^<>]*>)/gi;
const ignore = (): void => {};

export function asEntity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

/** Passes on each piece of text, and the name of each tag, with a slash before it if it closes. */
function scan(written: string, onText: (text: string) => void, onTag: (name: string) => void): void {
  const html = written.replace(STRAY_MARK, asEntity);
  let isCode = false;
  function tag(name: string): void {
    isCode = name === 'script' || name === 'style';
    onTag(name);
  }
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => isCode || onText(html.slice(start, end)),
      ontextentity: (code) => onText(String.fromCodePoint(code)),
      onopentagname: (start, end) => tag(html.slice(start, end).toLowerCase()),
      onclosetag: (start, end) => tag(`/${html.slice(start, end).toLowerCase()}`),
      onattribdata: ignore,
      onattribentity: ignore,
      onattribend: ignore,
      onattribname: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}

function gapFor(tag: string): string {
  return BLOCK_TAG.test(tag.replace('/', '')) ? ' ' : '';
}

export function textOfHtml(html: string): string {
  if (!/[<&]/.test(html)) return tidy(html);
  let text = '';
  const add = (more: string): void => {
    text += more;
  };
  scan(html, add, (tag) => add(gapFor(tag)));
  return tidy(text);
}

/** The cells of one `<table>`, row by row. Its caption is the first row, which may be empty. */
export function cellsOfHtml(html: string): string[][] {
  const rows = [['']];
  function add(more: string): void {
    const cells = rows.at(-1) ?? [];
    if (cells.length > 0) cells[cells.length - 1] += more;
  }
  scan(html, add, (tag) => {
    if (tag === 'tr') rows.push([]);
    else if (tag === 'td' || tag === 'th') rows.at(-1)?.push('');
    else add(gapFor(tag));
  });
  return rows.map((cells) => cells.map(tidy));
}
