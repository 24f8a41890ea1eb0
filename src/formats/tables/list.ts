// A list with no numbers in front: one result a line, perhaps with bullets, weights or a title.
import { quoted } from '../../engine/tables/draft';
import { assertTableCount } from '../../engine/tables/limits';
import { tableDice, totalsOf, USUAL_SIDES } from '../../engine/tables/table-dice';
import { countsUp } from './columns';
import { couldBeTitle, diceIn, roleOf, withoutDice } from './headings';
import type { Block, Cut, Line, ReadOptions } from './reading';

interface List {
  title?: string;
  items: string[];
  isNested?: boolean;
}

const AMOUNT = String.raw`\d{1,7}(?:[.,]\d{1,4})?`;
const WEIGHTS = [
  `^(?<weight>${AMOUNT}(?: ?%|[x×])):? (?:- )?`,
  `^(?:[x×]|weight:? ?)(?<weight>${AMOUNT}):? `,
  String.raw` [([](?:[x×]|w(?:eight)?[:=]? ?)?(?<weight>${AMOUNT} ?%?)[)\]]$`,
  String.raw`(?: [x×*] ?| ?\^| ?[:=] ?| - |,? weight:? ?)(?<weight>${AMOUNT}%?)$`,
  `(?: -|,)? (?<weight>${AMOUNT} ?%)$`,
].map((pattern) => new RegExp(pattern, 'i'));
const LAST_RANGE = /(?::| \p{Pd})? \(?(?<weight>\d{1,7}(?: ?\p{Pd} ?\d{1,7})?)\)?$/u;

/** The number that a pattern finds in an item, and the rest of the item. */
function parted(item: string, patterns: RegExp[]): string[] | undefined {
  const pattern = patterns.find((each) => each.test(item));
  return pattern && [pattern.exec(item)?.groups?.weight ?? '', item.replace(pattern, '').trim()];
}

function blockOf({ title, items, isNested }: List, { numbers }: ReadOptions): Block {
  const notes =
    title && !title.endsWith(':') ? [`${quoted(title)} is taken as the title, not as a row.`] : [];
  if (isNested) notes.push('An indented bullet is read as part of the row above it.');
  else if (!title && USUAL_SIDES.includes(items.length - 1))
    notes.push(`If ${quoted(items[0] ?? '')} is the title and not a row, put a colon after it.`);
  const plain = { title, rows: items.map((item) => [item]), isList: true, notes };
  if (numbers === 'text') return plain;
  const ranged = items.map((item) => parted(item, [LAST_RANGE]) ?? ['', item]);
  const ranges = ranged.map(([range = '']) => range);
  const hasRanges = ranges.every(Boolean) && ranges.some((range) => /\D/.test(range)) && countsUp(ranges);
  if (hasRanges) return { title, rows: ranged, notes };

  const weighed = items.map((item) => parted(item, WEIGHTS));
  const example = items.find((_, index) => weighed[index]);
  if (!example) return plain;
  if (numbers === 'weights' || (items.length > 1 && weighed.every(Boolean))) {
    const rows = items.map((item, index) => weighed[index] ?? ['1', item]);
    return { title, header: ['Weight', 'Result'], rows, notes };
  }
  const note = `Not every row has a weight, so the number in ${quoted(example)} is kept as text.`;
  return { ...plain, notes: [...notes, note] };
}

/** A die with no count, and then a capital: "d20 Things in the Well". */
const DIE_TITLE = /^[dD](?:\d+|%):? \p{Lu}/u;

/** "d6 wolves" is a result; "d6 Omens" and "Omens (d6)" are titles, unless other lines have dice too. */
function namesDice(text: string, items: string[]): boolean {
  const dice = tableDice(diceIn(text) ?? '');
  if (!dice || !couldBeTitle(text)) return false;
  if (DIE_TITLE.test(text) && !items.some((item) => DIE_TITLE.test(item))) return true;
  const { min, max } = totalsOf(dice);
  const isOnlyOne = !items.some(diceIn);
  const isCounted = max - min + 1 === items.length;

  const words = withoutDice(text);
  if (/^\p{Ll}/u.test(words)) return isCounted && isOnlyOne;
  return isCounted || (isOnlyOne && (words === '' || items.length * 2 > max - min));
}

function paragraphsOf(lines: readonly Line[]): string[][] {
  const paragraphs: string[][] = [];
  for (const { cells, spaced } of lines) {
    if (spaced || paragraphs.length === 0) paragraphs.push([]);
    paragraphs.at(-1)?.push(cells[0] ?? '');
  }
  return paragraphs;
}

function findUnbulleted(lines: readonly Line[], isTitled: boolean, isSplit = false): List[] {
  const paragraphs = paragraphsOf(lines);
  const lists: List[] = [];
  for (const [index, [first = '', ...rest]] of paragraphs.entries()) {
    const below = rest.length > 0 ? rest : (paragraphs[index + 1] ?? []);
    const isSetApart = rest.length === 0 && below.length > 1 && couldBeTitle(first);
    const opens = index === 0 && !isTitled && isSetApart && !USUAL_SIDES.includes(lines.length);
    const heads =
      isSplit && (isSetApart || (rest.length > 1 && couldBeTitle(first) && lists.at(-1)?.items.length !== 0));
    const isTitle = below.length > 0 && (opens || heads || first.endsWith(':') || namesDice(first, below));
    if (isTitle || lists.length === 0)
      assertTableCount(lists.push({ title: isTitle ? first : undefined, items: [] }));
    for (const item of isTitle ? rest : [first, ...rest]) lists.at(-1)?.items.push(item);
  }
  return lists.map((list, index) => withoutHeader(list, lists[index - 1]));
}

/** A title can have a die on a line below it, and a spreadsheet's one column has a heading. */
function withoutHeader({ title, items }: List, above: List | undefined): List {
  const isDieAlone = title !== undefined && withoutDice(title) === '' && above?.items.length === 0;
  return {
    title: isDieAlone ? `${above.title} ${title}` : title,
    items: roleOf(items[0]) === 'result' ? items.slice(1) : items,
  };
}

/** A bullet under another is part of its result, unless all are under one. */
function findBulleted(lines: readonly Line[], bullets: readonly Line[]): [lists: List[], leftOut: Line[]] {
  const [lists, leftOut]: [List[], Line[]] = [[], []];
  const isIndented = ({ bulletAt = 0 }: Line): boolean => bulletAt > (bullets[0]?.bulletAt ?? 0);
  const mayNest = !bullets.slice(1).every(isIndented);
  let isOpen = false;
  for (const [index, line] of lines.entries()) {
    const [text = ''] = line.cells;
    const list = lists.at(-1);
    const items = list?.items;
    if (mayNest && isOpen && list && items?.length && isIndented(line)) {
      items.push(`${items.pop()} (${text})`);
      list.isNested = true;
    } else if (line.bulletAt !== undefined) {
      if (isOpen) items?.push(text);
      else lists.push({ items: [text] });
      isOpen = true;
    } else if (isOpen && items?.length && !line.spaced && !text.endsWith(':'))
      items.push(`${items.pop()} ${text}`);
    else {
      isOpen = lines[index + 1]?.bulletAt !== undefined && couldBeTitle(text);
      if (isOpen) lists.push({ title: text, items: [] });
      else leftOut.push(line);
    }
  }
  return [lists, leftOut];
}

export function cutLists(lines: Line[], isTitled: boolean, options: ReadOptions): Cut {
  const bullets = lines.filter(({ bulletAt }) => bulletAt !== undefined);
  const [lists, leftOut] = bullets[1]
    ? findBulleted(lines, bullets)
    : [findUnbulleted(lines, isTitled, options.isSplit), []];
  assertTableCount(lists.length);
  const blocks = lists.filter(({ items }) => items.length > 0).map((list) => blockOf(list, options));
  const parts = bullets[1] ? 0 : findUnbulleted(lines, isTitled, true).length;
  const splitsInto = parts > lists.length ? parts : undefined;
  return { blocks: blocks.map((block) => ({ ...block, splitsInto })), leftOut };
}
