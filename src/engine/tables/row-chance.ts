import { chanceBetween } from '../chance/odds';
import { sum } from '../lists';
import { type Row, rangeLabel, type Table } from './table';

/** A player's table may repeat a result on hundreds of rows. */
const MOST_RANGES_NAMED = 6;

export function rowChance(table: Table, { min, max }: Pick<Row, 'min' | 'max'>): number {
  return chanceBetween(table.dice, min, max);
}

/** The totals that give a row's result, as "1, 3, 5" or "1-15", and their chance. Other rows may give it too. */
export function resultOdds(table: Table, { text }: Row): { range: string; chance: number } {
  const spans: Pick<Row, 'min' | 'max'>[] = [];
  for (const { min, max } of table.rows.filter((row) => row.text === text).sort((a, b) => a.min - b.min)) {
    const last = spans.at(-1);
    if (last?.max === min - 1) last.max = max;
    else spans.push({ min, max });
  }
  const named = spans.slice(0, MOST_RANGES_NAMED).map(rangeLabel).join(', ');
  const unnamed = spans.length - MOST_RANGES_NAMED;
  return {
    range: unnamed > 0 ? `${named} and ${unnamed} more` : named,
    chance: sum(spans.map((span) => rowChance(table, span))),
  };
}
