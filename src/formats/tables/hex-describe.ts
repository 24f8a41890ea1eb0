// Hex Describe's tables: `;name` starts one, a row is `weight,text`, and `[name]` rolls another.
import { parseFormula } from '../../engine/chance/formula';
import { quoted, tidy } from '../../engine/tables/draft';
import { assertTableCount } from '../../engine/tables/limits';
import { textOfMarkdown } from './markdown-text';
import { byWeights } from './numbering';
import { type Found, keepWithin, type Line, noteLeftOut, noteOn, tableNamer } from './reading';

/** These need a map, or a memory of earlier rolls. A pipe is a choice, and an inner bracket builds a name. */
const COMMAND =
  /^(?:here|same|nearby|other|global|save|store|with|and|later|append|capitalize|titlecase|normalize-elvish|redirect|adjacent hex|names for|quote)\b|[|[$]| as /;

interface WeightedRow {
  weight: string;
  text: string;
}

export function isHexDescribe(text: string): boolean {
  return /^;[^;\n]+\n(?:[ \t]*(?:#.*)?\n){0,20}\d+,/m.test(text.slice(0, 100_000));
}

function findRows(text: string): [tables: Map<string, WeightedRow[]>, leftOut: Line[]] {
  const leftOut: Line[] = [];
  const tables = new Map<string, WeightedRow[]>();
  let rows: WeightedRow[] | undefined;
  for (const [index, written] of text.split('\n').entries()) {
    const line = tidy(written).replace(/^#.*| # .*/, '');
    const [, weight, words = ''] = /^(\d{1,7}) ?,(.*)/.exec(line) ?? [];
    const last = rows?.at(-1);
    if (line.startsWith(';')) {
      const name = line.slice(1).replace(/#.*/, '').trim();
      rows = tables.get(name) ?? [];
      assertTableCount(tables.set(name, rows).size);
    } else if (weight && rows) rows.push({ weight, text: words });
    else if (line && last) last.text += ` ${line}`;
    else if (line) leftOut.push({ number: index + 1, cells: [line], spaced: false });
  }
  return [tables, leftOut];
}

/** Rewrites what is inside each outermost pair of brackets. */
function rewritten(text: string, rewrite: (inside: string) => string): string {
  let [result, from, depth] = ['', 0, 0];
  for (const { 0: bracket, index } of text.matchAll(/[[\]]/g)) {
    if (bracket === '[' && depth++ === 0) [result, from] = [result + text.slice(from, index), index];
    if (bracket === ']' && depth > 0 && --depth === 0)
      [result, from] = [result + rewrite(text.slice(from + 1, index)), index + 1];
  }
  return result + text.slice(from);
}

export function readHexDescribe(text: string): Found {
  const [written, leftOut] = findRows(text);
  const freeName = tableNamer();
  const names = new Map([...written.keys()].map((name) => [name, freeName(name)]));
  const [kept, past] = keepWithin([...written], ([name, rows]) => [name, rows.length]);
  const tables = kept.map(([name, all]) => {
    const commands = new Set<string>();
    function rewrite(inside: string): string {
      if (parseFormula(inside)?.dice.length) return inside;
      if (names.has(inside) || !COMMAND.test(inside)) return `[[${names.get(inside) ?? inside}]]`;
      commands.add(quoted(`[${inside}]`));
      return `[${inside}]`;
    }
    const weighted = all.filter(({ weight }) => Number(weight) > 0);
    const { dice, ranges } = byWeights(weighted.map(({ weight }) => weight));
    const rows = weighted.map((row, index) => ({
      range: ranges[index] ?? '',
      text: rewritten(textOfMarkdown(row.text), rewrite),
    }));
    const notes = noteOn('Kept as text, since only Hex Describe can run it', [...commands]);
    if (weighted.length < all.length) notes.push('Rows with a weight of 0 are left out.');
    return { draft: { name: names.get(name) ?? name, dice, rows }, notes };
  });
  return { tables, notes: [...past, ...noteLeftOut(leftOut)] };
}
