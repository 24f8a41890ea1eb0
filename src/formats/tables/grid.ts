// Reads a block of cells as a table, or as one table for each of its result columns.
import { sum } from '../../engine/lists';
import { type DraftRow, quoted } from '../../engine/tables/draft';
import { problemsOf } from '../../engine/tables/problems';
import { featureOfRow } from '../../engine/terrain/terrain';
import { cellsAt, type NumberColumn, numberColumnOf, panelsOf } from './columns';
import { spanOfCell, splitRanges } from './dates';
import {
  diceIn,
  everyDiceIn,
  isNumbering,
  isSerial,
  roleOf,
  tellsOfAnotherRoll,
  withoutDice,
} from './headings';
import { byListColumn, byRollColumn, upright } from './layouts';
import { byOrder, byRolls, byWeights, type Numbering, weightOf } from './numbering';
import { type Block, type FoundTable, noteOn, type ReadOptions } from './reading';
import { readResults } from './results';

/** Leaves out a spreadsheet's row of totals, and rows that have no chance. A row on "1, 3, 5" becomes three. */
function keepRowsInPlay(block: Block, { column, kind }: NumberColumn): Block {
  const { rows } = block;
  const cells = cellsAt(rows, column);
  const weights = cells.map((cell) => weightOf(cell) ?? 0);
  const isWeighted = kind === 'weights';
  const hasTotal =
    rows.at(-1)?.some((cell) => /^(?:grand )?(?:totals?|sum):?$/i.test(cell)) &&
    (!spanOfCell(cells.at(-1)) || (isWeighted && Math.abs(sum(weights) - 2 * (weights.at(-1) ?? 0)) < 0.01));
  const isOut = (index: number): boolean =>
    (hasTotal === true && index === rows.length - 1) || (isWeighted && weightOf(cells[index]) === 0);
  const out = rows.filter((_, index) => isOut(index)).map((row) => quoted(row.join(' ').trim()));
  const notes = [...block.notes, ...noteOn('Left out, as a total or for a weight of 0', out)];
  const kept = rows.filter((_, index) => !isOut(index));
  const split = (row: string[]): string[][] =>
    row[column] ? splitRanges(row[column]).map((part) => row.with(column, part)) : [row];
  return { ...block, notes, rows: isWeighted ? kept : kept.flatMap(split) };
}

/** The column in which each range ends, as under From and To. */
function endColumnOf({ header, rows }: Block, numbers: NumberColumn | undefined): number | undefined {
  if (numbers?.kind !== 'rolls') return undefined;
  const headed = header?.findIndex((heading) => roleOf(heading) === 'to') ?? -1;
  if (headed >= 0) return roleOf(header?.[numbers.column]) === 'from' ? headed : undefined;
  const next = numbers.column + 1;
  const joinsUp = rows.every(
    (row, index) =>
      row.length > next + 1 &&
      spanOfCell(row[next]) &&
      (index === 0 || Number(row[numbers.column]) === Number(rows[index - 1]?.[next]) + 1),
  );
  return joinsUp && rows.length > 1 && !header?.[next] ? next : undefined;
}

function fillsItsDice({ dice, ranges }: Numbering): boolean {
  return problemsOf({ name: '', dice, rows: ranges.map((range) => ({ range, text: 'x' })) }).length === 0;
}

function numberingOf(block: Block, numbers: NumberColumn | undefined, end: number | undefined): Numbering {
  const { rows, header, title = '', instruction = block.dice ? '' : title } = block;
  const cells = cellsAt(rows, numbers?.column ?? 0);
  if (numbers?.kind === 'weights') return byWeights(cells);
  const ends = end === undefined ? [] : cellsAt(rows, end);
  const whole = (cell: string): string => cell.replace(/\.0$/, '');
  const rolls = cells.map((cell, index) => (ends[index] ? `${whole(cell)} to ${whole(ends[index])}` : cell));
  const on = (dice: string | undefined): Numbering =>
    numbers ? byRolls(rolls, dice) : byOrder(rows.length, dice);

  const heading = header?.[numbers?.column ?? 0] ?? '';
  const headed = diceIn(heading) ?? /^dice: ?(.+)/i.exec(heading)?.[1];
  const isInDoubt = tellsOfAnotherRoll(instruction) || everyDiceIn(instruction).length > 1;
  if (headed || !isInDoubt) return on(headed ?? block.dice ?? diceIn(title));
  const fitting = everyDiceIn(`${title} ${instruction}`).map(on).find(fillsItsDice);
  if (fitting) return fitting;
  const implied = on(undefined);
  const note = `The dice in ${quoted(instruction)} do not fit the rows, so the table is read as ${implied.dice}.`;
  return diceIn(instruction) ? { ...implied, notes: [note, ...implied.notes] } : implied;
}

function readPanel(panel: Block, options: ReadOptions): FoundTable[] {
  const numbers =
    panel.isList && !(panel.header && options.numbers) ? undefined : numberColumnOf(panel, options.numbers);
  const block = numbers ? keepRowsInPlay(panel, numbers) : panel;
  const { header = [], blockId, splitsInto } = block;
  const end = endColumnOf(block, numbers);
  const { dice, ranges, notes: guesses } = numberingOf(block, numbers, end);
  const featureColumn = header.findIndex((heading) => roleOf(heading) === 'feature');
  const isSpare = (heading: string, at: number): boolean =>
    isSerial(heading) || (roleOf(heading) === 'weight' && block.rows.some((row) => weightOf(row[at])));
  const spare = header.findIndex(
    (each, at) => numbers && at !== numbers.column && header[2] && isSpare(each, at),
  );
  const notes = [...block.notes, ...guesses];
  if (spare >= 0) notes.push(`The column ${quoted(header[spare] ?? '')} is left out.`);
  const over = header[numbers?.column ?? -1];
  if (over && !isNumbering(over) && !diceIn(over) && !options.numbers)
    notes.push(`The numbers under ${quoted(over)} are read as the rolls.`);
  const title = (block.dice ?? diceIn(over ?? '')) ? (block.title ?? '') : withoutDice(block.title ?? '');
  const wanted = options.columns ?? block.columns ?? (numbers ? undefined : 'joined');
  const results = readResults(block, [numbers?.column, end, featureColumn, spare], wanted);
  return results.map(({ heading, texts, columns }) => {
    const rows = block.rows.map((row, index): DraftRow => {
      const feature = row[featureColumn] && featureOfRow({ text: row[featureColumn] });
      return { range: ranges[index] ?? '', text: texts[index] ?? '', ...(feature && { feature }) };
    });
    const name = title && columns === 'apart' ? `${title}: ${heading}` : title || heading;
    return { draft: { name, dice, rows }, notes, columns, blockId, splitsInto };
  });
}

export function readBlock(block: Block, options: ReadOptions): FoundTable[] {
  return panelsOf(upright(block)).flatMap((panel) => {
    const mayHoldRolls = options.numbers !== 'text' && options.numbers !== 'weights';
    const parts = (mayHoldRolls && byRollColumn(panel)) || byListColumn(panel);
    if (!parts) return readPanel(panel, options);
    const isJoined = options.columns === 'joined';
    return (isJoined ? [panel] : parts)
      .flatMap((part) => readPanel(part, { ...options, columns: 'joined' }))
      .map((table) => ({ ...table, columns: isJoined ? 'joined' : 'apart' }));
  });
}
