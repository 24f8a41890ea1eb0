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
