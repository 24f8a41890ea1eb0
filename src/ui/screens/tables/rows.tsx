import type { VNode } from 'preact';
import { chanceBetween } from '../../../engine/chance/odds';
import type { DraftRow } from '../../../engine/tables/draft';
import type { Problem } from '../../../engine/tables/problems';
import { parseRange } from '../../../engine/tables/range';
import { percent } from '../../../engine/words';
import { useFirst } from './hooks';

const ROWS_AT_A_TIME = 250;

interface RowsProps {
  label: string;
  dice: string;
  rows: readonly DraftRow[];
  /** A table with problems has no chances to show. */
  problems: readonly Problem[];
  rolled?: string;
  search?: string;
  isPreview?: boolean;
}

function chanceOf(dice: string, { range }: DraftRow): number {
  const span = parseRange(range);
  return span ? chanceBetween(dice, span.min, span.max) : 0;
}

function chanceLabel(chance: number): string {
  return chance < 0.00005 ? '<0.01%' : percent(chance);
}

/** Each row, with its chance as a figure and as a bar. */
export function Rows({ label, dice, rows, problems, rolled, search = '', isPreview }: RowsProps): VNode {
  const wanted = search.trim().toLowerCase();
  const found = [...rows.entries()].filter(([, row]) =>
    `${row.range} ${row.text}`.toLowerCase().includes(wanted),
  );
  const [shown, more] = useFirst(found, ROWS_AT_A_TIME, 'rows');
  const faulty = new Set(problems.map(({ row }) => row));
  const isSound = problems.length === 0;
  const chances = shown.map(([, row]) => (isSound ? chanceOf(dice, row) : 0));
  const likeliest = Math.max(...chances);
  return (
    <>
      <table class="data-table tables-rows" aria-label={label}>
        <thead>
          <tr>
            <th scope="col">{dice}</th>
            <th scope="col">Result</th>
            <th scope="col" class="figure">
              {isSound ? 'Chance' : 'Row'}
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map(([index, { range, text, feature }], place) => (
            <tr
              key={index}
              aria-current={range === rolled || undefined}
              class={faulty.has(index) ? 'faulty' : undefined}
            >
              <th scope="row">
                <span data-testid={isPreview && 'row-range'}>{range}</span>
              </th>
              <td>
                <span data-testid={isPreview && 'row-text'}>{text}</span>
                {feature && feature !== text && <small>Drawn as {feature}</small>}
              </td>
              <td class="figure">
                {isSound ? chanceLabel(chances[place] ?? 0) : `${faulty.has(index) ? '⚠ ' : ''}${index + 1}`}
                {isSound && (
                  <span class="tables-bar" style={{ width: percent((chances[place] ?? 0) / likeliest) }} />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {found.length === 0 && wanted && <p class="hint">No row has that.</p>}
      {more}
    </>
  );
}
