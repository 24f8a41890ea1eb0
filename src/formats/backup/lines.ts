// What the writer and the reader agree on. docs/development/backup-file.md describes the format.

/** Every backup starts with this, in any format. */
export const OPENING = '{"backup":"Lay of the Land","format":';

/** Under the longest string that a browser can hold, so no line is too long to read. */
export const LIMIT_MB = 500;
export const LIMIT_BYTES = LIMIT_MB * 1_000_000;

export const FIRST_CHECKSUM = 0x811c9dc5;

/** FNV-1a, carried on from line to line. Each step can be reversed, so one changed character always shows. */
export function checksumAfter(check: number, text: string): number {
  let bits = check;
  for (let index = 0; index < text.length; index++)
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  return bits >>> 0;
}

/** How a line starts. The check covers the rest of that line and all the lines before it. */
export function checksumPrefix(check: number): string {
  return `["${check.toString(16).padStart(8, '0')}",`;
}

export const PREFIX_LENGTH = checksumPrefix(0).length;

// Each entry is much like the one before, so it is written as a patch, which spells out neither the keys nor
// what has not changed. A patch is one of:
//   null           the same as before
//   [patch, …]     the same keys as before, in order, with a patch for each
//   {"=": value}   any new value; a number, text or boolean stands bare
// Both sides must be plain JSON.

type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

function haveSameKeys(one: Container, other: Container): boolean {
  const [keys, others] = [Object.keys(one), Object.keys(other)];
  const sameSort = Array.isArray(one) === Array.isArray(other);
  return sameSort && keys.length === others.length && keys.every((key, index) => key === others[index]);
}

export function makePatch(before: unknown, after: unknown): unknown {
  if (before === after) return null;
  if (typeof after !== 'object') return after;
  if (!isContainer(before) || !isContainer(after) || !haveSameKeys(before, after)) return { '=': after };
  const patches = Object.keys(after).map((key) => makePatch(before[key], after[key]));
  return patches.some((patch) => patch !== null) ? patches : null;
}

export function applyPatch(before: unknown, patch: unknown): unknown {
  if (!isContainer(patch)) return patch ?? before;
  if (!Array.isArray(patch)) return patch['='];
  if (Array.isArray(before)) return before.map((item, index) => applyPatch(item, patch[index]));
  const fields = Object.entries(before ?? {});
  return Object.fromEntries(fields.map(([key, value], index) => [key, applyPatch(value, patch[index])]));
}
