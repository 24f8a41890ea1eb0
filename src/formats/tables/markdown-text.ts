// A line of Markdown as plain text, with Obsidian's links and Dice Roller's code as links to tables.
import { Lexer, type Token } from 'marked';
import { asEntity, BLOCK_TAGS, textOfHtml } from './html';
import { LINK_MARK } from './note-links';

/** The lexer's time grows as the square of nested emphasis, so marks past this many in a line stay as text. */
const MOST_MARKS = 100;
const MOST_REPEATS = 20;

const PIPE = /\||&#124;/;
const FLAG = /^(?:(?:no)?(?:dice|form|render|round)|avg|none|exp|paren|signed|text\(.*)$/;
const WIKI_LINK = String.raw`\[\[([^[\]]+)\]\]`;
/** Dice Roller's code, the same with its backticks forgotten, or a link. */
const OBSIDIAN = new RegExp(
  String.raw`\x60dice(?:-mod|[-+])?: ?([^\x60]*)\x60|\bdice: ?([\dd]{0,9}\[\[[^[\]]+\]\](?:&#124;\w+)*)|${WIKI_LINK}`,
  'g',
);
const INLINE_TAGS = 'a|abbr|b|center|code|dfn|em|font|i|img|kbd|mark|small|span|strong|sub|sup|u';
/** Any other words in angle brackets, such as `<name>` or `<a place>`, are the player's own. */
const TAG = String.raw`/?(?:${BLOCK_TAGS}|${INLINE_TAGS})(?:\s[^<>=]*=[^<>]*|\s*/?)`;
const NOT_A_TAG = new RegExp(`<(?!(?:!--[^<>]*|${TAG})>)`, 'gi');

/** Obsidian links to `Page`, `Page#Heading` or `Page#^block-id`. */
function linkTable(target: string, column = ''): string {
  const [, page = '', part] = /^(.*?)(?:(?<!&)#(?:.*(?<!&)#)?|(?=\^))(.+)/.exec(target) ?? [];
  return `[[${part ? ['', page, part, column].join(LINK_MARK) : target}]]`;
}

/** Dice Roller's code rolls dice or a table, perhaps several times. After a pipe come a column's name and flags. */
function readRoll(code: string): string {
  const [, times = '', wikiLink, link, rest = ''] =
    /^([^[]*)(?:\[\[([^[\]]+)\]\]|\[[^[\]]*\]\(([^()]+)\))(.*)/.exec(code) ?? [];
  const target = wikiLink?.split(PIPE)[0] ?? link?.replace(/\.md\b/, '').replaceAll('%20', ' ');
  if (!target) return code.split(PIPE)[0]?.trim() ?? '';
  const table = linkTable(
    target,
    rest.split(PIPE).find((word) => word && !FLAG.test(word)),
  );
  const count = Number(times || 1);
  return Number.isInteger(count) && count >= 1 && count <= MOST_REPEATS
    ? Array(count).fill(table).join(', ')
    : `${times.trim()} ${table}`;
}

/** A link with words of its own only shows them. */
function readLink(link: string): string {
  const [target = '', words] = link.split(PIPE);
  return words?.trim() || linkTable(target);
}

function dropMarkup(token: Token): string {
  if ('tokens' in token && token.tokens) return token.tokens.map(dropMarkup).join('');
  return token.type === 'codespan' || token.type === 'image' ? token.text : token.raw;
}

export function textOfMarkdown(markdown: string): string {
  if (!/[\\`[*_<]/.test(markdown)) return textOfHtml(markdown);
  let marks = 0;
  // Whatever must stay as text is made an entity, which the lexer leaves alone. That includes the sign in 2d6*10.
  const guarded = markdown
    .replace(/\\([!-/:-@[-`{-~])/g, (_, mark) => asEntity(mark))
    .replace(OBSIDIAN, (_, code, bare, link) =>
      (link ? readLink(link) : readRoll(code ?? bare)).replace(/[[\]]|(?<=\w)[*_](?=\w)/g, asEntity),
    )
    .replace(/(?<=[\d)])\*(?=[\d(])/g, asEntity)
    .replace(/[*_[<`]/g, (mark) => (++marks > MOST_MARKS ? asEntity(mark) : mark));
  const tokens = marks > 0 ? Lexer.lexInline(guarded, { gfm: false }) : undefined;
  return textOfHtml((tokens?.map(dropMarkup).join('') ?? guarded).replace(NOT_A_TAG, asEntity));
}
