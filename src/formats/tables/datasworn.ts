// Datasworn JSON, the format of Ironsworn and its family: a tree of collections, whose tables roll each other by id.
import * as v from 'valibot';
import { quoted, tidy } from '../../engine/tables/draft';
import { assertRowCount, assertTableCount } from '../../engine/tables/limits';
import { idOfName, rangeLabel } from '../../engine/tables/table';
import { tableDice } from '../../engine/tables/table-dice';
import { capitalised, counted, listed } from '../../engine/words';
import { checkedJson } from './json';
import { textOfMarkdown } from './markdown-text';
import { type FoundTable, tableNamer } from './reading';

const DEEPEST = 20;
const MOST_REPEATS = 20;

const words = v.nullish(v.string(), '');
const total = v.nullish(v.number());
const rollSchema = v.object({
  /** Without one, the row's own table is rolled. */
  oracle: v.nullish(v.string()),
  dice: words,
  auto: v.nullish(v.boolean(), false),
  number_of_rolls: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_REPEATS)), 1),
});
const rowSchema = v.object({
  min: total,
  max: total,
  roll: v.nullish(v.object({ min: total, max: total })),
  text: words,
  text2: words,
  text3: words,
  template: v.nullish(v.object({ text: words })),
  oracle_rolls: v.nullish(v.array(rollSchema), []),
});
const branches = v.fallback(v.record(v.string(), v.unknown()), {});
const nodeSchema = v.object({
  _id: words,
  name: words,
  oracle_type: words,
  dice: v.nullish(v.string(), '1d100'),
  rows: v.optional(v.array(rowSchema)),
  contents: branches,
  collections: branches,
  oracles: branches,
});
const packageSchema = v.object({
  title: words,
  license: words,
  authors: v.fallback(v.array(v.object({ name: v.string() })), []),
  oracles: branches,
  moves: branches,
});
type Row = v.InferOutput<typeof rowSchema>;

interface Oracle extends v.InferOutput<typeof nodeSchema> {
  rows: Row[];
  /** The names of its collections, outermost first, and then its own. */
  path: string[];
}

export function isDatasworn(document: unknown): boolean {
  return v.is(v.object({ datasworn_version: v.string() }), document);
}

function oraclesIn(branch: Record<string, unknown>, above: readonly string[]): Oracle[] {
  if (above.length > DEEPEST) return [];
  return Object.entries(branch).flatMap(([key, value]) => {
    if (typeof value === 'string') return [];
    const node = checkedJson(nodeSchema, value, `sound Datasworn: in ${quoted(key)}`);
    const path = [...above, tidy(node.name || key).replace(/[[\]]/g, '')];
    if (node.rows) return [{ ...node, rows: node.rows, path }];
    return [node.contents, node.collections, node.oracles].flatMap((inner) => oraclesIn(inner, path));
  });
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
  const links = ({ oracle, number_of_rolls }: Row['oracle_rolls'][number]): string[] =>
    Array(number_of_rolls).fill(`[[${oracle ? nameOf(oracle) : ownName}]]`);
  const take = (id: string, isTemplate: boolean): string | undefined => {
    const roll = [...rolls].find(({ oracle, auto }) => oracle === id && (auto || isTemplate));
    return roll && rolls.delete(roll) ? links(roll).join(', ') : undefined;
  };
  const first = row.template?.text
    ? row.template.text.replace(/\{\{\w+[:>]([^{}]+)\}\}/g, (_, id) => take(id, true) ?? `[[${nameOf(id)}]]`)
    : row.text.replace(/\[[^[\]]*\]\((?:id:|datasworn:)?([^()]+)\)/g, (link, id) => take(id, false) ?? link);
  const parts = [first, row.text2, row.text3].map(textOfMarkdown);
  return [...parts, [...rolls].flatMap(links).join(', ')]
    .filter(Boolean)
    .reduce((text, part) => (text ? `${text}${/[.!?…:]$/.test(text) ? '' : ':'} ${part}` : part), '');
}

function foundOf({ dice, rows }: Oracle, name: string, nameOf: (id: string) => string): FoundTable {
  assertRowCount(rows.length);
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

export function dataswornTables(document: unknown): FoundTable[] {
  const { title, license, authors, ...trees } = checkedJson(
    packageSchema,
    document,
    'sound Datasworn: in it',
  );
  const oracles = [trees.oracles, trees.moves].flatMap((tree) => oraclesIn(tree, []));
  assertTableCount(oracles.length);
  const names = namesOf(oracles);
  const byId = new Map(oracles.map(({ _id }, index) => [_id, names[index]]));
  // A table of another package is asked for by the end of its id.
  const nameOf = (id: string): string =>
    byId.get(id) ?? capitalised(id.replace(/.*[/.]/, '').replaceAll('_', ' '));
  const source = tidy([title, listed(authors.map(({ name }) => name)), license].filter(Boolean).join(', '));
  return oracles.map((oracle, index) => {
    const { draft, notes } = foundOf(oracle, names[index] ?? '', nameOf);
    const group = tidy([title, ...oracle.path.slice(0, -1).slice(0, 1)].filter(Boolean).join(' > '));
    return { draft: { ...draft, source, group }, notes };
  });
}
