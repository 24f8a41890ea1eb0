// Datasworn JSON, the format of Ironsworn and its family: a tree of collections, whose tables roll each other by id.
import * as v from 'valibot';
import { quoted, tidy } from '../../engine/tables/draft';
import { assertTableCount, LONGEST_TABLE_NAME } from '../../engine/tables/limits';
import { idOfName, rangeLabel } from '../../engine/tables/table';
import { tableDice } from '../../engine/tables/table-dice';
import { capitalised, counted, listed } from '../../engine/words';
import { checkedJson, textFields } from './json';
import { textOfMarkdown } from './markdown-text';
import { type Found, type FoundTable, keepWithin, tableNamer } from './reading';

const LONGEST_PATH = 20;
const MOST_REPEATS = 20;

const total = v.nullish(v.number());
const rollSchema = v.object({
  /** Without one, the row's own table is rolled. */
  oracle: v.nullish(v.string()),
  ...textFields('dice'),
  auto: v.nullish(v.boolean(), false),
  number_of_rolls: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_REPEATS)), 1),
});
const rowSchema = v.object({
  min: total,
  max: total,
  roll: v.nullish(v.object({ min: total, max: total })),
  ...textFields('text', 'text2', 'text3'),
  template: v.nullish(v.object(textFields('text'))),
  oracle_rolls: v.nullish(v.array(rollSchema), []),
});
const branches = v.fallback(v.record(v.string(), v.unknown()), {});
const nodeSchema = v.object({
  ...textFields('_id', 'name', 'oracle_type'),
  dice: v.nullish(v.string(), '1d100'),
  rows: v.optional(v.array(rowSchema)),
  ...v.entriesFromList(['contents', 'collections', 'oracles'], branches),
});
const packageSchema = v.object({
  ...textFields('title', 'license'),
  authors: v.fallback(v.array(v.object({ name: v.string() })), []),
  oracles: branches,
  moves: branches,
});
type Row = v.InferOutput<typeof rowSchema>;

interface Oracle extends v.InferOutput<typeof nodeSchema> {
  rows: Row[];
  /** The names of its collections, outermost first, and then its own. A long one loses its middle. */
  path: string[];
}

export function isDatasworn(document: unknown): boolean {
  return v.is(v.object({ datasworn_version: v.string() }), document);
}

function findOracles(trees: Record<string, unknown>[]): Oracle[] {
  const oracles: Oracle[] = [];
  const waiting = [{ entries: trees.flatMap(Object.entries).values(), above: [] as string[] }];
  for (let level = waiting.at(-1); level; level = waiting.at(-1)) {
    const [key, value] = level.entries.next().value ?? [];
    if (key === undefined) waiting.pop();
    if (key === undefined || typeof value === 'string') continue;
    const { rows, ...node } = checkedJson(nodeSchema, value, `sound Datasworn: in ${quoted(key)}`);
    const name = tidy(node.name || key).slice(0, LONGEST_TABLE_NAME);
    const path = [...level.above, name.replace(/[[\]]/g, '')];
    if (path.length > LONGEST_PATH) path.splice(1, 1);
    const entries = [node.contents, node.collections, node.oracles].flatMap(Object.entries).values();
    if (rows) assertTableCount(oracles.push({ ...node, rows, path }));
    else waiting.push({ entries, above: path });
  }
  return oracles;
}

/** Many tables are called "Feature", so each takes as many of its collections' names as set it apart. */
function namesOf(oracles: readonly Oracle[]): string[] {
  const endings = oracles.map(({ path }) => path.map((_, index) => path.slice(-index - 1).join(': ')));
  const uses = new Map<string, number>();
  for (const name of endings.flat()) uses.set(idOfName(name), (uses.get(idOfName(name)) ?? 0) + 1);
  const freeName = tableNamer();
  return endings.map((names, index) => {
    // A column, such as "Likely", makes no sense without its table.
    const apt = oracles[index]?.oracle_type.startsWith('column') ? names.slice(1) : names;
    return freeName(apt.find((name) => uses.get(idOfName(name)) === 1) ?? names.at(-1) ?? '');
  });
}

/** The row's words, with a `[[link]]` for each further roll: in place of a mention of that table, or else after. */
function textOf(row: Row, ownName: string, nameOf: (id: string) => string): string {
  const rolls = new Set(row.oracle_rolls);
  const byOracle = new Map<unknown, Row['oracle_rolls']>();
  for (const roll of row.oracle_rolls.toReversed())
    if ((roll.auto || row.template?.text) && !byOracle.get(roll.oracle)?.push(roll))
      byOracle.set(roll.oracle, [roll]);
  const links = ({ oracle, number_of_rolls }: Row['oracle_rolls'][number]): string[] =>
    Array(number_of_rolls).fill(`[[${oracle ? nameOf(oracle) : ownName}]]`);
  const take = (id: string): string | undefined => {
    const roll = byOracle.get(id)?.pop();
    return roll && rolls.delete(roll) ? links(roll).join(', ') : undefined;
  };
  const first = row.template?.text
    ? row.template.text.replace(/\{\{\w+[:>]([^{}]+)\}\}/g, (_, id) => take(id) ?? `[[${nameOf(id)}]]`)
    : row.text.replace(/\[[^[\]]*\]\((?:id:|datasworn:)?([^()]+)\)/g, (link, id) => take(id) ?? link);
  const parts = [first, row.text2, row.text3].map(textOfMarkdown);
  return [...parts, [...rolls].flatMap(links).join(', ')]
    .filter(Boolean)
    .reduce((text, part) => (text ? `${text}${/[.!?…:]$/.test(text) ? '' : ':'} ${part}` : part), '');
}

function readOracle({ dice, rows }: Oracle, name: string, nameOf: (id: string) => string): FoundTable {
  const rolled = rows.flatMap((row) => {
    const { min, max } = row.roll ?? row;
    if (typeof min !== 'number') return [];
    return [{ range: rangeLabel({ min, max: max ?? min }), text: textOf(row, name, nameOf) }];
  });
  const notes = [];
  if (rolled.length < rows.length)
    notes.push(`Left out, for having no range: ${counted(rows.length - rolled.length, 'row')}.`);
  if (rows.some((row) => row.oracle_rolls.some((roll) => roll.dice)))
    notes.push('A row rolls a table with other dice than its own. Here a table always has its own dice.');
  return { draft: { name, dice: tableDice(dice) ?? dice, rows: rolled }, notes };
}

function readPackage(json: unknown): Found {
  const { title, license, authors, ...rest } = checkedJson(packageSchema, json, 'sound Datasworn: in it');
  const all = findOracles([rest.oracles, rest.moves]);
  const [oracles, notes] = keepWithin(all, ({ rows, name }) => [name, rows.length]);
  const names = namesOf(oracles);
  const byId = new Map(oracles.map(({ _id }, index) => [_id, names[index]]));
  // A table of another package is asked for by the end of its id.
  const nameOf = (id: string): string =>
    byId.get(id) ?? capitalised(id.replace(/.*[/.]/, '').replaceAll('_', ' '));
  const source = tidy([title, listed(authors.map(({ name }) => name)), license].filter(Boolean).join(', '));
  const tables = oracles.map((oracle, index) => {
    const { draft, notes } = readOracle(oracle, names[index] ?? '', nameOf);
    const group = tidy([title, ...oracle.path.slice(0, -1).slice(0, 1)].filter(Boolean).join(' > '));
    return { draft: { ...draft, source, group }, notes };
  });
  return { tables, notes };
}

export function readDatasworn(packages: readonly unknown[], text: string): Found {
  const found = packages.map(readPackage);
  const [tables, notes] = [found.flatMap((each) => each.tables), found.flatMap((each) => each.notes)];
  const others = (text.match(/"rows"\s*:\s*\[/g)?.length ?? 0) - tables.length - notes.length;
  if (others > 0) notes.push(`Left out, as part of a truth or an asset: ${counted(others, 'table')}.`);
  return { tables, notes };
}
