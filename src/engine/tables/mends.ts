// The changes that put a draft right in one tap.
import { type Draft, type DraftRow, tidy } from './draft';
import { parseRange, type Span } from './range';
import { rangeLabel } from './table';
import { plainDie, tableDice, totalsOf } from './table-dice';

export interface Mend {
  label: string;
  apply(draft: Draft): Draft;
}

export function withRow(draft: Draft, index: number, change: Partial<DraftRow>): Draft {
  return { ...draft, rows: draft.rows.map((row, at) => (at === index ? { ...row, ...change } : row)) };
}

export function withoutRow(draft: Draft, index: number): Draft {
  return { ...draft, rows: draft.rows.filter((_, at) => at !== index) };
}

export function changeDice(dice: string): Mend {
  return { label: `Use ${dice}`, apply: (draft) => ({ ...draft, dice }) };
}

export function changeRange(index: number, span: Span): Mend {
  const label = rangeLabel(span);
  return {
    label: `Change row ${index + 1} to ${label}`,
    apply: (draft) => withRow(draft, index, { range: label }),
  };
}

export const FILL_BLANKS: Mend = {
  label: 'Fill every blank with “Nothing”',
  apply: (draft) => ({
    ...draft,
    rows: draft.rows.map((row) => (tidy(row.text) ? row : { ...row, text: 'Nothing' })),
  }),
};

/** Numbers the rows afresh in their order, each as wide as it was, on the same dice if they still fit. */
export function renumbered(draft: Draft): Draft {
  const widths = draft.rows.map((row) => {
    const { min, max } = parseRange(row.range) ?? { min: 1, max: 1 };
    return Number.isFinite(max - min) ? Math.abs(max - min) + 1 : 1;
  });
  const dice = tableDice(draft.dice);
  const totals = dice ? totalsOf(dice) : undefined;
  const faces = widths.reduce((total, width) => total + width, 0);
  const fits = totals !== undefined && totals.max - totals.min + 1 === faces;
  let max = fits ? totals.min - 1 : 0;
  const rows = draft.rows.map((row, index) => {
    const min = max + 1;
    max += widths[index] ?? 1;
    return { ...row, range: rangeLabel({ min, max }) };
  });
  return { ...draft, dice: fits ? draft.dice : plainDie(faces), rows };
}

export const RENUMBER: Mend = { label: 'Renumber the rows', apply: renumbered };

/** Adds the next number. A single die that was full grows by a face. */
export function withNewRow(draft: Draft): Draft {
  const last = parseRange(draft.rows.at(-1)?.range ?? '')?.max ?? 0;
  const range = Number.isFinite(last) ? String(last + 1) : '';
  const dice = tableDice(draft.dice) === plainDie(last) ? plainDie(last + 1) : draft.dice;
  return { ...draft, dice, rows: [...draft.rows, { range, text: '' }] };
}
