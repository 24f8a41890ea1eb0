// Tables out. Each format reads back as the same table, and a player's text stays text in it.
import Papa from 'papaparse';
import { DIGIT_DICE, formulaOf } from '../../engine/chance/formula';
import { nameGiver, type OwnTable } from '../../engine/tables/draft';
import { type Row, rangeLabel } from '../../engine/tables/table';
import { spelled, totalsOf } from '../../engine/tables/table-dice';
import { markdownInline } from '../markdown';
import { digitRanges } from './digit-dice';
import { FLAG_SCOPE, FOUNDRY_VERSION } from './foundry-text';
import { guarded } from './spreadsheet';

/** Other programs would take d66 for one die, so it is written 1d6*10+1d6. */
function portable(dice: string): string {
  return spelled(
    formulaOf(dice),
    (count, sides, times) => `${count}d${sides}${times > 1 ? `*${times}` : ''}`,
  );
}

export function hasFeatures({ rows }: OwnTable): boolean {
  return rows.some(({ feature }) => feature);
}

const HTML_ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const HTML_OR_ENRICHER = /[&<>"@]|(?<=\[\[)(?:\/|l(?=ookup))|(?<=&(?:amp;)?[a-z]{1,20})\[/gi;

function html(text: string): string {
  return text.replace(HTML_OR_ENRICHER, (mark) => HTML_ESCAPES[mark] ?? `&#${mark.charCodeAt(0)};`);
}

/** In the shape of version 13, which imports one table from a file. */
export function foundryJson({ name, dice, rows, source }: OwnTable): string {
  const results = rows.map(({ min, max, text, feature }) => ({
    type: 'text',
    name: '',
    description: html(text),
    range: [min, max],
    weight: max - min + 1,
    drawn: false,
    ...(feature && { flags: { [FLAG_SCOPE]: { feature } } }),
  }));
  const table = {
    name,
    description: html(source),
    formula: portable(dice),
    replacement: true,
    displayRoll: true,
    _stats: { coreVersion: FOUNDRY_VERSION },
  };
  return `${JSON.stringify({ ...table, results }, null, 1)}\n`;
}

function pipeTable(lines: readonly string[][]): string {
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** As Obsidian's Dice Roller reads them, each with a block id to roll it by. */
export function markdownPage(tables: readonly OwnTable[]): string {
  const freeId = nameGiver([]);
  const sections = tables.map((table) => {
    const width = hasFeatures(table) ? 3 : 2;
    const lines = [
      [`dice: ${portable(table.dice)}`, 'Result', 'Drawn as'],
      ['---', '---', '---'],
      ...table.rows.map((row) => [rangeLabel(row), markdownInline(row.text), row.feature ?? '-']),
    ].map((cells) => cells.slice(0, width));
    const words = table.name.toLowerCase().match(/[a-z\d]+/g) ?? ['table'];
    const id = freeId(words.join(' ')).replaceAll(' ', '-');
    return `## ${markdownInline(table.name)}\n\n${pipeTable(lines)}\n\n^${id}\n`;
  });
  return sections.join('\n');
}

/** Iron Vault takes a note as an oracle if it has this front matter, and one table of two columns. */
export function ironVaultOracle({ name, dice, rows }: OwnTable): string {
  const digits = DIGIT_DICE.includes(dice) ? [...dice.slice(1)] : undefined;
  const totals = totalsOf(dice);
  function rangesOf(row: Row): string[] {
    const span = digits && totals.among(row);
    return span ? digitRanges(String(span.min), String(span.max), Number(digits[0])) : [rangeLabel(row)];
  }
  // Iron Vault cuts a cell at any pipe, escaped or not.
  const writeCell = ({ text }: Row): string => markdownInline(text).replaceAll('\\|', '&#124;');
  const lines = [
    [`dice: ${digits?.map((sides) => `1d${sides}`).join(';') ?? portable(dice)}`, 'Result'],
    ['---', '---'],
    ...rows.flatMap((row) => rangesOf(row).map((range) => [range, writeCell(row)])),
  ];
  const frontMatter = `---\ntype: oracle_rollable\nname: ${JSON.stringify(name)}\n---`;
  return `${frontMatter}\n\n# ${markdownInline(name)}\n\n${pipeTable(lines)}\n`;
}

/** From and To have a column each, since a spreadsheet would make a date of 1-2. The mark tells Excel of UTF-8. */
export function csvSheet(tables: readonly OwnTable[]): string {
  const width = tables.some(hasFeatures) ? 6 : 5;
  const records = tables.flatMap(({ name, dice, rows }) =>
    rows.map((row) => [guarded(name), guarded(dice), row.min, row.max, guarded(row.text), row.feature]),
  );
  const header = ['Table', 'Dice', 'From', 'To', 'Result', 'Drawn as'];
  return `\ufeff${Papa.unparse([header, ...records].map((cells) => cells.slice(0, width)))}\r\n`;
}
