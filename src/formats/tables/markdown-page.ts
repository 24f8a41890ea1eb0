// A Markdown page: its pipe tables, and its lists. Each is named by the heading above it.
import { quoted } from '../../engine/tables/draft';
import { assertColumnCount, assertTableCount, MOST_ROWS } from '../../engine/tables/limits';
import { markdownInline } from '../markdown';
import { joinCuts } from './blocks';
import { numberColumnOf } from './columns';
import { spanOfCell } from './dates';
import { couldBeTitle, diceIn, isNumbering, roleOf } from './headings';
import { cellsOfHtml } from './html';
import { textOfMarkdown } from './markdown-text';
import { LINK_MARK } from './note-links';
import { cutPlain, linesOf } from './plain';
import { type Block, type Cut, type ReadOptions, someOf } from './reading';

interface Section {
  heading?: string;
  firstNumber: number;
  /** Its lines as plain text, with blanks in place of its tables. */
  texts: string[];
  tables: Block[];
  /** The `^id` below its list. */
  listId?: string;
}

const HEADING = /^#{1,6}\s+(?=\S)/;
/** In Iron Vault, a link to an oracle rolls it. */
const ORACLE_LINK = /\[([^[\]]+)\]\((?:datasworn:)?(?:oracle_rollable:|id:\w+\/oracles\/)[^()]*\)/g;
/** Dice Roller's button for a table often stands above it or in its header, but is no name. */
const TABLE_BUTTON = /`dice: ?[^`[]*\[(?!\d)[^`]*`/g;
const COLUMN_LINK = new RegExp(String.raw`\^[\w-]+${LINK_MARK}[^\]]`, 'g');

function isDivider(line: string | undefined): boolean {
  return line !== undefined && /^[-:|\s]+$/.test(line) && line.includes('|') && line.includes('-');
}

export function hasPipeTable(lines: readonly string[]): boolean {
  return lines.some((line) => isDivider(line.replace(/^>/, '')));
}

/** A page may have its tables in HTML. Each is rewritten with pipes, under its caption or heading. */
export function withPipeTables(page: string): string {
  if (!/<\/table>/i.test(page)) return page;
  if (!/(?:^[ \t]{0,40}|<(?:body|\/h\d|\/p|div)>)<table\b[^<>]*>\s*</im.test(page)) return page;
  const pieces = page
    .replace(/<h\d\b[^<>]*>/gi, '\n# ')
    .replace(/<\/h\d>/gi, '\n')
    .split(/(<\/?table\b[^<>]*>)/i);
  const piped = (cells: string[]): string => `| ${cells.map(markdownInline).join(' | ')} |`;
  return pieces
    .map((piece, index) => {
      if (index % 2 === 1) return '';
      if (!/^<table/i.test(pieces[index - 1] ?? '')) return piece;
      const [[caption] = [], first = [], ...rows] = cellsOfHtml(piece);
      const title = caption ? `**${markdownInline(caption)}**` : '';
      return [title, piped(first), '| - |', ...rows.map(piped), ''].join('\n');
    })
    .join('\n');
}

export function hasMarkup(lines: readonly string[]): boolean {
  return lines.some((line) => HEADING.test(line) || /\*\*|\]\(|`dice/.test(line));
}

/** A pipe inside a [[link|with other words]] or `dice: code` is often left unescaped. */
function cellsOf(line: string): string[] {
  const guarded = line.replace(/\\.|\[\[[^[\]]*\]\]|`dice[^`]{0,200}`/g, (kept) =>
    kept === '\\|' ? '&#124;' : kept.replace(/\\?\|/g, '&#124;'),
  );
  const cells = guarded
    .replace(ORACLE_LINK, '[[$1]]')
    .replace(/^\||\|$/g, '')
    .split('|');
  assertColumnCount(cells.length);
  return cells.map(textOfMarkdown);
}

/** Some pages leave the header empty, put a banner there with the true header below, or start with their first row. */
function tableOf(lines: string[], above: string, heading: string | undefined): Block {
  // It will be left out, so its cells need not be read.
  if (lines.length > MOST_ROWS + 3) return { title: heading, rows: lines.map(() => ['1']), notes: [] };
  const [written = [], ...body] = lines
    .filter((line) => !isDivider(line))
    .map((line, row) => cellsOf(row > 0 ? line : line.replace(TABLE_BUTTON, '')));
  const filled = [written, ...body].filter((cells) => cells.some(Boolean));
  const isBanner = !(filled[0]?.[0] && filled[0][1]) && isNumbering(filled[1]?.[0]);
  const rows = isBanner ? filled.slice(1) : filled;
  const [first = []] = rows;
  const hasHeader = !spanOfCell(first[0]) && (first === written || first.length > 1 || isNumbering(first[0]));
  const caption = textOfMarkdown(above.replace(/^[-*+] /, ''));
  const isCaption = couldBeTitle(caption) && (!heading || /^(\*\*|__).*\1:?$/.test(above));
  return {
    title: isCaption ? caption.replace(/:$/, '') : heading,
    dice: /\broll\b/i.test(caption) ? diceIn(caption) : undefined,
    instruction: /\broll\b/i.test(caption) && diceIn(caption) ? caption : undefined,
    header: hasHeader ? first : undefined,
    rows: hasHeader ? rows.slice(1) : rows,
    notes: [],
  };
}

function sectionsOf(page: readonly string[]): Section[] {
  const lines = page.map((line) => line.replace(/^[>\s]+/, '').trimEnd());
  const hasFrontMatter = lines[0] === '---' && /^[\w-]+:/.test(lines[1] ?? '');
  const start = hasFrontMatter ? lines.indexOf('---', 1) + 1 : 0;
  let section: Section = { firstNumber: start + 1, texts: [], tables: [] };
  const sections = [section];
  let above = '';
  for (let index = start; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (line.includes('|') && isDivider(lines[index + 1])) {
      let end = index + 2;
      while (lines[end]?.includes('|') || (lines[end] === '' && carriesOn(lines, end + 1))) end++;
      const table = tableOf(lines.slice(index, end).filter(Boolean), above, section.heading);
      const column = table.header?.length === 2 && !roleOf(table.header[1]) && table.header[1];
      // A heading is about the first table below it, so a later one is told apart by its column.
      if (column && section.heading && table.title === section.heading && section.tables.length > 0)
        table.title = `${section.heading}: ${column}`;
      const stray = lines[end] ?? '';
      if (/^[\p{L}\p{N}]/u.test(stray))
        table.notes.push(`Line ${end + 1}, ${quoted(stray)}, has no pipes and is left out.`);
      assertTableCount(section.tables.push(table));
      for (let blank = index; blank < end; blank++) section.texts.push('');
      [index, above] = [end - 1, ''];
    } else if (HEADING.test(line)) {
      const heading = textOfMarkdown(line.replace(HEADING, '').replace(/ #{1,6}$/, ''));
      section = { heading, firstNumber: index + 2, texts: [], tables: [] };
      sections.push(section);
      above = '';
    } else {
      const isBlockId = /^\^[\w-]+$/.test(line);
      const indent = /^[ \t]*/.exec(page[index] ?? '')?.[0];
      section.texts.push(isBlockId || !line ? '' : indent + textOfMarkdown(line));
      const table = above === '' ? section.tables.at(-1) : undefined;
      if (isBlockId && table) table.blockId ??= line.slice(1);
      else if (isBlockId) section.listId = line.slice(1);
      else above = line.replace(TABLE_BUTTON, '').trim() || above;
    }
  }
  return sections;
}

/** After a stray blank line, a row with no divider below it is still part of the table. */
function carriesOn(lines: readonly string[], index: number): boolean {
  return lines[index]?.startsWith('|') === true && !isDivider(lines[index + 1]);
}

function isRollable(block: Block): boolean {
  const { blockId, header } = block;
  return Boolean(blockId || numberColumnOf(block) || isNumbering(header?.[0]) || header?.length === 1);
}

/** On a page of several sections, one with no bullet, number or die is only prose. */
function cutSection(
  { heading, firstNumber, texts, listId }: Section,
  isAlone: boolean,
  options: ReadOptions,
): Cut {
  const lines = linesOf(texts, firstNumber);
  const hasItems = lines.some(({ bulletAt, cells }) => bulletAt !== undefined || /^\d/.test(cells[0] ?? ''));
  if (!isAlone && !hasItems && !diceIn(heading ?? '')) return { blocks: [], leftOut: lines };
  const { blocks: lists, leftOut } = cutPlain(lines, options, heading !== undefined);
  const blocks = lists.map((list) => ({
    ...list,
    title: heading && lists.length === 1 ? heading : (list.title ?? heading),
    dice: list.dice ?? diceIn(list.title ?? ''),
    instruction: list.instruction ?? (diceIn(list.title ?? '') && list.title),
    blockId: list === lists.at(-1) ? listId : undefined,
  }));
  return { blocks, leftOut };
}

function namesDice({ dice, title, header }: Block): boolean {
  return Boolean(dice ?? diceIn(title ?? '') ?? diceIn(header?.[0] ?? ''));
}

export function cutMarkdown(page: readonly string[], options: ReadOptions): Cut {
  const sections = sectionsOf(page);
  const tables = sections.flatMap((section) => section.tables);
  if (tables.length === 0)
    return joinCuts(sections.map((section) => cutSection(section, sections.length <= 2, options)));
  // A link to a column needs it as a table of its own.
  const links = tables.flatMap(({ rows }) => rows.join().match(COLUMN_LINK) ?? []);
  const linked = new Set(links.map((link) => link.split(LINK_MARK)[0]));
  for (const table of tables) if (linked.has(`^${table.blockId}`)) table.columns = 'apart';

  // Among tables, prose needs no mention, and a list is more often a set of rules than something to roll on.
  const rollable = tables.filter(isRollable);
  const kept = new Set(rollable.length > 0 ? rollable : tables);
  const blocks = sections.flatMap((section) => {
    const lists = cutSection(section, false, options).blocks.filter(
      (list) => section.tables.length === 0 || !list.isList,
    );
    for (const list of lists) if (namesDice(list)) kept.add(list);
    return [...section.tables, ...lists];
  });
  const skipped = [...tables, ...blocks].filter((block) => !kept.has(block));
  const names = someOf([...new Set(skipped.map(({ title }) => quoted(title ?? 'Untitled')))]);
  const note = `Left out, since they name no die: the tables or lists under ${names}. Paste one alone to use it.`;
  return { blocks: blocks.filter((block) => kept.has(block)), leftOut: [], notes: names ? [note] : [] };
}
