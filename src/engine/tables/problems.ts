// Checks a draft: every total that its dice can make must lead to exactly one row.
import { itemAt } from '../lists';
import { Refusal } from '../refusal';
import { type Draft, type OwnTable, quoted, tidy } from './draft';
import { assertRowCount, LONGEST_ROW, LONGEST_TABLE_NAME } from './limits';
import { changeDice, changeRange, FILL_BLANKS, type Mend, RENUMBER } from './mends';
import { parseRange, type Span, within } from './range';
import { idOfName, rangeLabel } from './table';
import { diceFor, type Totals, tableDice, totalsOf } from './table-dice';

export interface Problem {
  message: string;
  /** The index of the row to look at. */
  row?: number;
  mend?: Mend;
  /** The table cannot even be kept until this is mended. */
  blocking?: true;
}

interface Placed extends Span {
  index: number;
}

export const PLAYERS_OWN = 'Your own';

function named({ index, ...span }: Placed): string {
  return `${index + 1} (${rangeLabel(span)})`;
}

/** The rows whose ranges can be read, lowest first. */
function placedRows({ rows }: Draft, bounds?: Span): Placed[] {
  return rows
    .flatMap((row, index) => {
      const span = parseRange(row.range);
      return span && span.min <= span.max ? [{ ...(bounds ? within(span, bounds) : span), index }] : [];
    })
    .sort((a, b) => a.min - b.min || a.index - b.index);
}

function rangeFault(range: string): string | undefined {
  const span = parseRange(range);
  if (span) return span.min > span.max ? `: ${quoted(range)} runs backwards.` : undefined;
  return range.trim() ? `: ${quoted(range)} is not a number or a range like 1-15.` : ' has no number.';
}

function lengthFault(text: string): string | undefined {
  return text.length > LONGEST_ROW ? ' has more than 5,000 characters, which is the limit.' : undefined;
}

function rowProblems({ rows }: Draft): Problem[] {
  const firstBlank = rows.findIndex(({ text }) => !tidy(text));
  return rows.flatMap(({ range, text }, row): Problem[] => {
    const fault = rangeFault(range) ?? lengthFault(text);
    if (fault) return [{ message: `Row ${row + 1}${fault}`, row, blocking: true }];
    if (tidy(text)) return [];
    const mend = row === firstBlank ? FILL_BLANKS : undefined;
    return [{ message: `Row ${row + 1} (${range}) has no result.`, row, mend }];
  });
}

function overlap(before: Placed, after: Placed, { misprints }: Fit): Problem {
  const shared = rangeLabel({ min: after.min, max: Math.min(before.max, after.max) });
  const canShorten = before.min < after.min && before.max <= after.max;
  const shorten = canShorten ? changeRange(before.index, { min: before.min, max: after.min - 1 }) : undefined;
  const isRepeat = before.min === after.min && before.max === after.max;
  return {
    message: `Rows ${named(before)} and ${named(after)} overlap: both have ${shared}.`,
    row: after.index,
    mend:
      misprints.get(after.index)?.mend ??
      misprints.get(before.index)?.mend ??
      (isRepeat ? RENUMBER : shorten),
  };
}

interface Fit {
  totals: Totals;
  /** "2d6 makes 2 to 12". */
  reach: string;
  /** Dice that would suit the rows better. */
  otherDice?: Mend;
  /** By the index of the row. */
  misprints: Map<number, Misprint>;
  /** The gaps that mending them would fill. */
  filled: Set<string>;
}

interface Misprint {
  meant: string;
  mend: Mend;
}

/** In 1, 2, 2, 4 the third row is a misprint: it clashes, and its neighbours leave a gap just as wide as it is. */
function misprintsIn(rows: readonly Placed[], totals: Totals): Map<number, Misprint> {
  const written = new Map(rows.map((row) => [row.index, row]));
  const misprints = new Map<number, Misprint>();
  for (const [place, row] of rows.entries()) {
    const clashes =
      (rows[place - 1]?.max ?? -Infinity) >= row.min || (rows[place + 1]?.min ?? Infinity) <= row.max;
    if (!clashes && totals.among(row)) continue;
    const [above, below] = [written.get(row.index - 1), written.get(row.index + 1)];
    const gap = totals.among({ min: (above?.max ?? -Infinity) + 1, max: (below?.min ?? Infinity) - 1 });
    if (gap && gap.min !== row.min && gap.max - gap.min === row.max - row.min)
      misprints.set(row.index, { meant: rangeLabel(gap), mend: changeRange(row.index, gap) });
  }
  return misprints;
}

/** With no row on one side, the gap is at an end, where the die is the likelier fault. */
function gapBetween(before: Placed | undefined, after: Placed | undefined, fit: Fit): Problem[] {
  const gap = fit.totals.among({ min: (before?.max ?? -Infinity) + 1, max: (after?.min ?? Infinity) - 1 });
  const row = before ?? after;
  if (!gap || !row) return [];
  const widen = changeRange(row.index, { min: Math.min(row.min, gap.min), max: Math.max(row.max, gap.max) });
  const missing = `no row has ${rangeLabel(gap)}`;
  const isFilled = fit.filled.has(rangeLabel(gap));
  if (before && after) {
    const message = `There is a gap between rows ${named(before)} and ${named(after)}: ${missing}.`;
    return [{ message, row: after.index, mend: isFilled ? undefined : widen }];
  }
  const message = `The formula ${fit.reach}, but ${missing}: there is a gap ${before ? 'after' : 'before'} row ${row.index + 1}.`;
  return [{ message, row: row.index, mend: isFilled ? undefined : (fit.otherDice ?? widen) }];
}

function outOfReach(row: Placed, { totals, reach, otherDice, misprints }: Fit): Problem[] {
  const isInside = totals.min <= row.min && row.max <= totals.max;
  if (isInside && totals.among(row)) return [];
  const message = `Row ${named(row)} does not fit the die: ${reach}${isInside ? ', but never that' : ''}.`;
  return [{ message, row: row.index, mend: misprints.get(row.index)?.mend ?? otherDice }];
}

function coverProblems(rows: Placed[], dice: string, totals: Totals): Problem[] {
  const implied = tableDice(diceFor(rows));
  const otherDice = implied && implied !== dice ? changeDice(implied) : undefined;
  const misprints = misprintsIn(rows, totals);
  const filled = new Set([...misprints.values()].map(({ meant }) => meant));
  const fit = { totals, otherDice, misprints, filled, reach: `${dice} makes ${totals.min} to ${totals.max}` };
  let furthest: Placed | undefined;
  const problems = rows.flatMap((row) => {
    const before = furthest;
    if (!before || row.max > before.max) furthest = row;
    const overlaps = before && totals.among({ min: row.min, max: Math.min(row.max, before.max) });
    return [
      ...(overlaps ? [overlap(before, row, fit)] : gapBetween(before, row, fit)),
      ...outOfReach(row, fit),
    ];
  });
  return [...problems, ...gapBetween(furthest, undefined, fit)];
}

export function problemsOf(draft: Draft): Problem[] {
  if (draft.rows.length === 0) return [{ message: 'The table has no rows.', blocking: true }];
  const byRow = rowProblems(draft);
  const dice = tableDice(draft.dice);
  if (!dice) {
    const message = `${quoted(draft.dice)} is not a roll that a table can use. Write it like d20, 2d6 or d66.`;
    const implied = tableDice(diceFor(placedRows(draft)));
    return [{ message, blocking: true, mend: implied ? changeDice(implied) : undefined }, ...byRow];
  }
  // A row that cannot be read would be reported again as a gap.
  if (byRow.some(({ blocking }) => blocking)) return byRow;
  const totals = totalsOf(dice);
  return [...coverProblems(placedRows(draft, totals), dice, totals), ...byRow];
}

/** The table to store. One with gaps or overlaps is marked as faulty; one that cannot be read is refused. */
export function tableOf(draft: Draft): OwnTable {
  const name = tidy(draft.name);
  if (!name) throw new Refusal('Give the table a name.');
  if (name.length > LONGEST_TABLE_NAME)
    throw new Refusal(`A table’s name can have ${LONGEST_TABLE_NAME} characters.`);
  assertRowCount(draft.rows.length);
  const problems = problemsOf(draft);
  const blocking = problems.find((problem) => problem.blocking);
  const dice = tableDice(draft.dice);
  if (blocking || !dice) throw new Refusal(`“${name}” cannot be saved yet. ${blocking?.message}`);
  const rows = placedRows(draft, totalsOf(dice)).map(({ min, max, index }) => {
    const { text, feature } = itemAt(draft.rows, index);
    return { min, max, text: tidy(text), ...(feature && { feature }) };
  });
  const source = draft.source || PLAYERS_OWN;
  const group = tidy(draft.group ?? '');
  return {
    id: idOfName(name),
    name,
    dice,
    rows,
    source,
    ...(group && { group }),
    ...(problems.length > 0 && { faulty: true }),
  };
}
