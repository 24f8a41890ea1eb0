// A region's row can hold several entries, parted by slashes, and an entry can belong to one half of the region.
import type { Table } from '../tables/table';

export const NORTH_SOUTH = ['north', 'south'] as const;
export const EAST_WEST = ['west', 'east'] as const;

export interface Halves {
  ns: (typeof NORTH_SOUTH)[number];
  ew: (typeof EAST_WEST)[number];
}

/** Words in which a slash offers no choice. */
const NOT_A_CHOICE = [
  /\[\[[^[\]]*\]\]/, // [[Elves/Dwarves]]
  /\([^()]*\)/, // (sword/bow)
  /\d\//, // 1/2
  /(?<![\p{L}'’])(?:\p{L}|and)\//u, // w/ crossbows, w/o, and/or
  /(?<!\s)\/(?:round|turn|hour|day|night|week|month|head|each)\b(?! mare)/, // 2 gp/day, but not a night mare
  /https?:\S+/,
];
const SLASH_OR_NOT = new RegExp(`${NOT_A_CHOICE.map(({ source }) => source).join('|')}|(/)`, 'giu');
const HALF = /\((n|s|e|w|north|south|east|west)\)$/i;

interface Alternative {
  text: string;
  half?: string;
}

/** A row cut at each slash that offers a choice. */
export function splitAtSlashes(row: string): string[] {
  const cuts = [...row.matchAll(SLASH_OR_NOT)].flatMap(({ 1: slash, index }) => (slash ? [index] : []));
  return [-1, ...cuts].map((cut, side) => row.slice(cut + 1, cuts[side]).trim()).filter(Boolean);
}

function alternativesIn(row: string): Alternative[] {
  return splitAtSlashes(row)
    .map((part) => ({ text: part.replace(HALF, '').trim(), half: HALF.exec(part)?.[1]?.[0]?.toLowerCase() }))
    .filter(({ text }) => text !== '');
}

function isDivided(row: string, halves: readonly string[]): boolean {
  return alternativesIn(row).some(({ half }) => half && halves.some((name) => name.startsWith(half)));
}

/** Where the party is, as far as it matters to the row: "north", "southeast", or nothing. */
export function halfDeciding(row: string, { ns, ew }: Halves): string {
  return `${isDivided(row, NORTH_SOUTH) ? ns : ''}${isDivided(row, EAST_WEST) ? ew : ''}`;
}

/** The row's entries that can be met in these halves. */
export function entriesIn(row: string, { ns, ew }: Halves): string[] {
  return alternativesIn(row)
    .filter(({ half }) => !half || ns.startsWith(half) || ew.startsWith(half))
    .map(({ text }) => text);
}

/** Whether it makes a difference to the table which of these two halves the party is in. */
export function isDividedBy(table: Table, halves: readonly string[]): boolean {
  return table.rows.some(({ text }) => isDivided(text, halves));
}
