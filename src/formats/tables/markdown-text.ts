// A line of Markdown as plain text. Each pattern stops at the next mark of its own kind, which keeps the time
// linear: a full Markdown lexer takes seconds over a few kilobytes of unmatched emphasis.
import { relinked } from '../../engine/tables/follow-up';
import { asEntity, BLOCK_TAGS, textOfHtml } from './html';
import type { FoundTable } from './reading';

/** No text holds this non-character. It marks a link to a block id, until the page's tables have their names. */
const BLOCK_MARK = '\ufdd0';
const MOST_REPEATS = 20;

const PIPE = /\||&#124;/;
const EMPHASIS = /(?<![\p{L}\p{N}])(?:(\*{1,3})([^*\s][^*]*)(?<!\s)\1|(_{1,3})([^_\s][^_]*)(?<!\s)\3)/gu;
const INLINE_TAGS = 'a|abbr|b|center|code|dfn|em|font|i|img|kbd|mark|small|span|strong|sub|sup|u';
/** Any other word in angle brackets, such as `<name>`, is the player's own. */
const NOT_A_TAG = new RegExp(String.raw`<(?!/?(?:${BLOCK_TAGS}|${INLINE_TAGS})\b[^<>]*>)`, 'gi');

/** Obsidian links to `Page`, `Page#Heading` or `Page#^block-id`. */
function tableLinked(target: string, column = ''): string {
  const [page = '', blockId] = target.split('^');
  const name = blockId === undefined ? page.split(/(?<!&)#/).at(-1) : ['', blockId, column].join(BLOCK_MARK);
  return `[[${name}]]`;
}

/** Dice Roller's code rolls dice or a table, perhaps several times. After a pipe come a column's name and flags. */
function rolled(code: string): string {
  const [, times = '', wikiLink, link, rest = ''] =
    /^([^[]*)(?:\[\[([^[\]]+)\]\]|\[[^[\]]*\]\(([^()]+)\))(.*)/.exec(code) ?? [];
  const target = wikiLink?.split(PIPE)[0] ?? link?.replace(/\.md\b/, '').replaceAll('%20', ' ');
  if (!target) return code.split(PIPE)[0]?.trim() ?? '';
  const table = tableLinked(target, rest.split(PIPE)[1]);
  const count = Number(times || 1);
  return Number.isInteger(count) && count >= 1 && count <= MOST_REPEATS
    ? Array(count).fill(table).join(', ')
    : `${times.trim()} ${table}`;
}

/** A link with words of its own only shows them. */
function linked(written: string, link: string): string {
  if (link.startsWith(BLOCK_MARK)) return written;
  const [target = '', words] = link.split(PIPE);
  return words?.trim() || tableLinked(target);
}

export function textOfMarkdown(markdown: string): string {
  if (!/[\\`[*_<]/.test(markdown)) return textOfHtml(markdown);
  return textOfHtml(
    markdown
      .replace(/\\([!-/:-@[-`{-~])/g, (_, mark) => asEntity(mark))
      .replace(/`(dice(?:-mod|[-+])?: ?)?([^`]*)`/g, (_, isRoll, code) => (isRoll ? rolled(code) : code))
      .replace(/<!--[^<>]*-->/g, '')
      .replace(/\[\[([^[\]]+)\]\]/g, linked)
      .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
      .replace(EMPHASIS, '$2$4')
      .replace(EMPHASIS, '$2$4')
      .replace(NOT_A_TAG, asEntity),
  );
}

/** For a title or a message, where a link to a block can only be words. */
export function withoutBlockMarks(text: string): string {
  return text.replaceAll(BLOCK_MARK, '');
}

/** Points each link to a block id at the table that has the id. One to another page is named after its id. */
export function linkBlocks(tables: readonly FoundTable[]): void {
  // A block of several result columns makes a table of each, whose name ends with its column.
  const names = new Map<string, string>();
  for (const { blockId, draft } of tables.toReversed()) {
    const id = blockId?.toLowerCase();
    if (id) names.set(id, draft.name).set(`${id}|${draft.name.split(': ').at(-1)}`, draft.name);
  }
  function rewrite(link: string): string | undefined {
    if (!link.startsWith(BLOCK_MARK)) return undefined;
    const [, id = '', column] = link.split(BLOCK_MARK);
    const name = names.get(`${id.toLowerCase()}|${column}`) ?? names.get(id.toLowerCase());
    return `[[${name ?? id.replaceAll('-', ' ')}]]`;
  }
  for (const row of tables.flatMap(({ draft }) => draft.rows))
    row.text = withoutBlockMarks(relinked(row.text, rewrite));
}
