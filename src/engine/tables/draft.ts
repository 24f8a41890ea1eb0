// A table as it was read or is being typed: nothing in it has been checked.
import { LONGEST_TABLE_NAME } from './limits';
import { idOfName, type Row, rangeLabel, type Table } from './table';

export interface DraftRow {
  range: string;
  text: string;
  /** The built-in feature that the row is drawn as, when its table stands in for a terrain table. */
  feature?: string;
}

export interface Draft {
  name: string;
  dice: string;
  rows: readonly DraftRow[];
  source?: string;
  /** Tables that came in together are listed together, under this. */
  group?: string;
}

interface OwnRow extends Row {
  feature?: string;
}

export interface OwnTable extends Table<OwnRow> {
  group?: string;
}

const LONGEST_QUOTATION = 40;

/** One line, with plain spaces and without the invisible characters that PDFs and web pages leave. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** A player's words inside a message. */
export function quoted(text: string): string {
  return `“${text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text}”`;
}

export function draftOfTable({ name, dice, rows, source, group }: OwnTable): Draft {
  return {
    name,
    dice,
    source,
    group,
    rows: rows.map(({ text, feature, ...span }) => ({
      range: rangeLabel(span),
      text,
      ...(feature && { feature }),
    })),
  };
}

/** Gives out names that no other table has: "Forest", then "Forest 2". */
export function nameGiver(takenIds: Iterable<string>): (name: string) => string {
  const taken = new Set(takenIds);
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.slice(0, LONGEST_TABLE_NAME - ' 10000'.length).trim();
    let name = wanted;
    let number = lastNumbers.get(idOfName(stem)) ?? 1;
    while (taken.has(idOfName(name))) name = `${stem} ${++number}`;
    lastNumbers.set(idOfName(stem), number);
    taken.add(idOfName(name));
    return name;
  };
}
