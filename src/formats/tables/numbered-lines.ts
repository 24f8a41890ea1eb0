// Finds the rows in typed or pasted lines. Not every number at the start of a line is a roll: it may count
// wolves, in a list or in the second line of a wrapped result.
import { follows, OR_LESS, OR_MORE, parseRange, type Span } from '../../engine/tables/range';
import { splitRanges } from './dates';
import { diceIn, isNumbering, roleOf, tellsOfAnotherRoll } from './headings';
import { type Line, mostOf } from './reading';

interface Lead {
  range: string;
  span: Span;
  text: string;
  /** It is set off as a number of things would not be: by a range, a stop or a capital letter. */
  isMarked: boolean;
}

const DASH = String.raw`[\p{Pd}−]`;
const NUMBER = String.raw`[-−]?\p{Nd}{1,9}`;
const END = String.raw`(?:([.):\]]{1,2}(?!\p{Nd})|${DASH}(?=\p{Lu})| ?(?:[-=]>|${DASH}|[:=|→])(?= |$)|\.{3,})|(?= |$|\p{Lu}\p{Ll}))`;
const LEADS = [
  String.raw`${NUMBER} ?(?:${DASH}{1,2}>?|=>|[~→]|to|\.\.) ?${NUMBER}%?`,
  String.raw`${NUMBER}(?:\+| ${OR_MORE}| ${OR_LESS})|[<>≤≥]=? ?${NUMBER}`,
  String.raw`\d{1,9}(?:(?:, ?|/| (?:or|and|&) )\d{1,9}){1,9}`,
  NUMBER,
].map((range) => new RegExp(`^[([#]?(${range})${END}`, 'u'));

export function leadOf(line: string, patterns = LEADS): Lead | undefined {
  for (const pattern of patterns) {
    const [whole = '', range = '', stop] = pattern.exec(line) ?? [];
    const span = range ? parseRange(splitRanges(range)[0] ?? '') : undefined;
    if (!span) continue;
    const text = line
      .slice(whole.length)
      .replace(/^[.…_ ]{4,}/, '')
      .trim();
    return { range, span, text, isMarked: Boolean(stop) || span.min !== span.max || !/^\p{Ll}/u.test(text) };
  }
  return undefined;
}

/** "d6 Result" and "Roll Result" are headers, and "d6 wolves" is one only above a table's first row. */
function headerCells(line: string): string[] | undefined {
  if (/^roll /i.test(line) && tellsOfAnotherRoll(line)) return undefined;
  const [, first = '', rest = ''] =
    /^((?:(?:roll|dice:?|die) )?[^ ]+(?: \+ [^ ]+)?)(?: (.*))?$/i.exec(line.slice(0, 200)) ?? [];
  if (isNumbering(first)) return [first, rest];
  const [word = '', ...others] = line.split(' ', 5);
  return isNumbering(word) && others.length < 4 && !diceIn(line) ? [word, others.join(' ')] : undefined;
}

/** For each line, the next one that starts with a number. */
function nextLeads(leads: readonly (Lead | undefined)[]): (Lead | undefined)[] {
  let next: Lead | undefined;
  return leads
    .toReversed()
    .map((lead) => {
      const found = next;
      next = lead ?? next;
      return found;
    })
    .reverse();
}

/** "1 - 3 goblins" is row 1 if row 2 comes next, and "1 -1 to hit" always is. The last row goes by the others. */
function leadsOf(texts: string[]): (Lead | undefined)[] {
  const leads = texts.map((text) => leadOf(text));
  const nexts = nextLeads(leads);
  const dashesPart = texts.some((text) => /^[\d-]+ (?:\p{Pd}|→|[-=]>) (?!\d+ )/u.test(text));
  let wasSingle: boolean | undefined;
  return leads.map((lead, index) => {
    if (!lead || !/^\d+ \D>? ?\d+$/.test(lead.range)) return lead;
    const { min, max } = lead.span;
    const next = nexts[index];
    const isCount = /^\p{Ll}/u.test(lead.text);
    wasSingle = next
      ? next.span.min === min + 1 && (dashesPart || isCount)
      : (wasSingle ?? (dashesPart && isCount));
    return ((wasSingle || max <= min) && leadOf(texts[index] ?? '', LEADS.slice(-1))) || lead;
  });
}

/** "100 Forest Encounters" is a title, if the rows below it run up to 100. */
function withoutCountingTitle(leads: (Lead | undefined)[]): (Lead | undefined)[] {
  const [first, second, ...rest] = leads.filter((lead) => lead !== undefined);
  const isTitle = second?.span.min === 1 && first?.range === String((rest.at(-1) ?? second).span.max);
  return isTitle && rest.length > 0 && first.span.min > 1
    ? leads.map((lead) => (lead === first ? undefined : lead))
    : leads;
}

/** A line such as "12 goblins" is the rest of the row above, unless the rows count on through it. */
function isWrapped(lead: Lead, last: Lead, next: Lead | undefined): boolean {
  if (lead.isMarked) return false;
  const isCapitalised = /^\p{Lu}/u.test(last.text);
  if (follows(last.span, next?.span)) return isCapitalised || lead.span.min > last.span.max + 2;
  return isCapitalised && !follows(last.span, lead.span) && !follows(lead.span, next?.span);
}

/** A PDF can give a whole column of numbers, and then the column of results. */
function zipped(lines: Line[]): Line[] {
  const isNumber = (line: Line | undefined): boolean => parseRange(line?.cells[0] ?? '') !== undefined;
  const start = lines.findIndex(isNumber);
  const count = lines.slice(start).findIndex((line) => !isNumber(line));
  if (start < 0 || count < 2) return lines;
  const results = lines.slice(start + count);
  if (roleOf(results[0]?.cells[0]) === 'result') results.shift();
  if (results.length !== count) return lines;
  const rows = lines
    .slice(start, start + count)
    .map((line, index) => ({ ...line, cells: [`${line.cells[0]}: ${results[index]?.cells[0]}`] }));
  return [...lines.slice(0, start), ...rows];
}

/** Rolls are marked as such, or count up. A list may have a few items that start with a number. */
function areRolls(texts: string[], leads: (Lead | undefined)[]): boolean {
  const found = leads.filter((lead) => lead !== undefined);
  const marked = found.filter(({ isMarked }) => isMarked).length;
  const chain = found.slice(0, 1);
  for (const lead of found) if (follows(chain.at(-1)?.span, lead.span)) chain.push(lead);
  const steps = found.slice(1);
  const countsUp = chain.length > 2 || mostOf(steps, (lead, index) => follows(found[index]?.span, lead.span));
  const above = texts.slice(0, leads.findIndex(Boolean));
  const isHeaded = above.some((text) => diceIn(text) || headerCells(text));
  const isMostly = found.length * 2 >= texts.length - above.length;
  // 1, 2, 4, 6 is a table with gaps.
  const rises = steps.every(({ span }, index) => span.min > (found[index]?.span.max ?? 0));
  if (rises && found[0]?.span.min === 1 && found.length >= Math.max(3, texts.length - above.length))
    return true;
  if (marked > 1) return countsUp || isMostly || isHeaded || marked === found.length;
  if (countsUp) return found.length * 3 >= texts.length * 2 || (isHeaded && isMostly);
  return marked === 1 && found.length === 1 && found[0]?.span.min === 1 && texts.length - above.length <= 2;
}

/** The lines with their rows and headers marked, or undefined if they are a plain list. */
export function numberedLines(written: Line[], isKnown: boolean): Line[] | undefined {
  const lines = zipped(written);
  // Rows that run from below zero, as Fate's do, go on with +1. Elsewhere that starts a magic sword.
  const isSigned = [/^[-−]\d/, /^\+?0\b/].every((start) =>
    lines.some(({ cells }) => start.test(cells[0] ?? '')),
  );
  const texts = lines.map(({ cells: [text = ''] }) => (isSigned ? text.replace(/^\+(?=\d)/, '') : text));
  const leads = withoutCountingTitle(leadsOf(texts));
  if (!leads.some(Boolean) || !(isKnown || areRolls(texts, leads))) return undefined;
  const nexts = nextLeads(leads);
  // In a stacked table each range has a line to itself, and its result is awaited on the next.
  const isStacked = leads.filter((lead) => lead?.text === '').length * 2 >= leads.filter(Boolean).length;
  let last: Lead | undefined;
  let isAwaited = false;
  return lines.map((line, index) => {
    const text = texts[index] ?? '';
    const lead = leads[index];
    const isResult = isAwaited && (lead?.text ? isStacked : !follows(last?.span, lead?.span));
    const isText =
      !lead ||
      isResult ||
      (isStacked ? !lead.isMarked : !isKnown && last && !line.spaced && isWrapped(lead, last, nexts[index]));
    isAwaited = !isText && lead?.text === '';
    if (lead && !isText) {
      last = lead;
      const cells = lead.text ? [lead.range, lead.text] : [lead.range];
      return { number: line.number, spaced: line.spaced, span: lead.span, cells };
    }
    const header = isResult ? undefined : headerCells(text);
    const isHeader =
      header && (!last || line.spaced || !follows(last.span, nexts[index]?.span)) && nexts[index];
    return isHeader ? { ...line, cells: header, isHeader: true } : line;
  });
}
