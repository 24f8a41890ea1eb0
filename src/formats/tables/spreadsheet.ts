// The cells of a CSV or TSV file, and the guard that keeps a spreadsheet from running a player's text.
import Papa from 'papaparse';

/** Where the list separator is a semicolon, a cell also starts after each of those. */
export function guarded(text: string): string {
  return text.replace(/(^|;)(?=['"]*[=+\-@])/g, "$1'");
}

export function unguarded(text: string): string {
  return text.replace(/(^|;)'(?=['"]*[=+\-@])/g, '$1');
}

/**
 * Typed files put a space before a quoted cell, and start unquoted ones with speech: `"Halt!" he cries`.
 * Either would make the parser swallow the rows that follow.
 */
function requoted(text: string, separator: string): string {
  const stop = `[${separator}\\n]`;
  const cell = new RegExp(
    `(^|${stop}) *(?:("[^"]*(?:""[^"]*)*") *(?=${stop}|$)|("[^${separator}\\n]*))`,
    'g',
  );
  return text.replace(
    cell,
    (_, before, proper, stray) => before + (proper ?? `"${stray.replaceAll('"', '""')}"`),
  );
}

export function recordsOf(text: string, separator: string): string[][] {
  return Papa.parse<string[]>(requoted(text, separator), { delimiter: separator, newline: '\n' }).data;
}

const QUOTED_LINE = /^\s*"((?:[^"]|""){0,5000})",?\s*$/;

/** One column, copied from a CSV file. A spreadsheet quotes every cell, or else those with a comma or a quote. */
export function unquoteLines(lines: string[]): [lines: string[], notes: string[]] {
  const cells = lines.flatMap((line) => QUOTED_LINE.exec(line)?.[1] ?? []);
  const isColumn =
    cells.length * 2 > lines.filter(Boolean).length ||
    cells.every((cell) => /[,"]/.test(cell)) ||
    lines.some((line) => /^\s*".*",\s*$/.test(line));
  if (cells.length === 0 || !isColumn) return [lines, []];
  const bare = lines.map((line) => QUOTED_LINE.exec(line)?.[1]?.replaceAll('""', '"') ?? line);
  return [bare, ['The quotation marks round whole lines are left out.']];
}
