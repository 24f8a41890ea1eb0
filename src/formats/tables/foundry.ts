// Foundry VTT's RollTable JSON. Versions 11 and 12 keep a result in `text`; 13 and 14 in `name` and `description`.
import * as v from 'valibot';
import { type DraftRow, quoted, tidy } from '../../engine/tables/draft';
import { assertTableCount } from '../../engine/tables/limits';
import { parseRange } from '../../engine/tables/range';
import { rangeLabel } from '../../engine/tables/table';
import { tableDice } from '../../engine/tables/table-dice';
import { FEATURES } from '../../engine/terrain/terrain';
import { FLAG_SCOPE, FOUNDRY_VERSION, withoutEnrichers } from './foundry-text';
import { asEntity, textOfHtml } from './html';
import { checkedJson, textFields } from './json';
import { byRolls, byWeights } from './numbering';
import { type Found, type FoundTable, keepWithin, noteOn, someOf, tableNamer } from './reading';

/** Joining repeats a result in every row that it reaches. Past this many, overlaps are left to be reported. */
const MOST_JOINED_RESULTS = 20_000;

const figure = v.nullish(v.union([v.number(), v.string()]));
const flagsSchema = v.object({ [FLAG_SCOPE]: v.object({ feature: v.picklist(FEATURES) }) });
const resultSchema = v.object({
  ...textFields('text', 'name', 'description'),
  range: v.nullish(v.array(figure), []),
  weight: figure,
  ...textFields('documentCollection', 'collection', 'documentUuid', 'documentId', 'resultId'),
  flags: v.fallback(v.optional(flagsSchema), undefined),
});
const tableSchema = v.object({
  ...textFields('_id', 'name', 'description', 'formula'),
  replacement: v.nullish(v.boolean(), true),
  results: v.array(resultSchema),
  _stats: v.fallback(v.object(textFields('coreVersion')), { coreVersion: '' }),
});
type Result = v.InferOutput<typeof resultSchema>;
type RollTable = v.InferOutput<typeof tableSchema>;
type TableWithId = (id: string) => string | undefined;

function textOf(result: Result, tableWithId: TableWithId): string {
  const plain = (html: string): string => textOfHtml(withoutEnrichers(html, tableWithId));
  const path = [result.documentCollection, result.collection, ...result.documentUuid.split('.')];
  const title = tidy(withoutEnrichers(result.name, tableWithId)) || plain(result.text);
  const detail = plain(result.description);
  const table =
    tableWithId(result.documentId || result.resultId || (path.at(-1) ?? '')) ??
    (path.includes('RollTable') ? title : undefined);
  return [table ? `[[${table}]]` : title, detail === title ? '' : detail].filter(Boolean).join(': ');
}

/** Foundry draws every result whose range has the total, so each stretch of totals becomes one row with them all. */
function joinOverlaps(rows: DraftRow[]): [rows: DraftRow[], shared: string[]] {
  const placed = rows.flatMap((row, index) => {
    const span = parseRange(row.range);
    return span && span.min <= span.max ? [{ ...span, row, index }] : [];
  });
  if (placed.length < rows.length) return [rows, []];
  const waiting = placed.sort((a, b) => b.min - a.min);
  const edges = [...new Set(placed.flatMap(({ min, max }) => [min, max + 1]))].sort((a, b) => a - b);
  const joined: DraftRow[] = [];
  const shared: string[] = [];
  let results = 0;
  let drawn: typeof placed = [];
  for (const [place, min] of edges.entries()) {
    drawn = drawn.filter(({ max }) => max >= min);
    while (waiting.at(-1)?.min === min) drawn.push(...waiting.splice(-1));
    results += drawn.length;
    if (results > MOST_JOINED_RESULTS) return [rows, []];
    const range = rangeLabel({ min, max: (edges[place + 1] ?? min) - 1 });
    const texts = drawn.sort((a, b) => a.index - b.index).map(({ row }) => row.text);
    if (drawn.length > 1) shared.push(range);
    if (drawn[0]) joined.push({ ...drawn[0].row, range, text: texts.filter(Boolean).join('; ') });
  }
  return [shared.length > 0 ? joined : rows, shared];
}

function readTable(table: RollTable, tableWithId: TableWithId): FoundTable {
  const { name, description, formula, replacement, results } = table;
  const rolls = results.map(({ range }) => [...new Set(range.map(String))].join(' to '));
  const { dice, ranges, notes } = rolls.some(Boolean)
    ? byRolls(rolls, tableDice(formula) ?? (tidy(formula) || undefined))
    : byWeights(results.map(({ weight }) => String(weight ?? 1)));
  const written = results.map((result, row): DraftRow => {
    return { range: ranges[row] ?? '', text: textOf(result, tableWithId), ...result.flags?.[FLAG_SCOPE] };
  });
  const [rows, shared] = joinOverlaps(written);
  if (shared[0])
    notes.push(`Foundry draws several results together on ${someOf(shared)}, so they share a row.`);
  if (!replacement) notes.push('Foundry draws each of these results only once. Here any can come up again.');
  const source = textOfHtml(withoutEnrichers(description, () => undefined)) || undefined;
  return { draft: { name, dice, rows, source }, notes };
}

export function readFoundry(documents: readonly unknown[]): Found {
  assertTableCount(documents.length);
  const freeName = tableNamer();
  const tables = documents.map((document, index) => {
    const what = `a Foundry roll table or Datasworn: in table ${index + 1}`;
    const table = checkedJson(tableSchema, document, what);
    // A name is no HTML, but other writers, and our first releases, escape it as if it were.
    const isPlain = table._stats.coreVersion === FOUNDRY_VERSION;
    const name = isPlain ? tidy(table.name) : textOfHtml(table.name.replaceAll('<', asEntity));
    return { ...table, name: name && freeName(name) };
  });
  const empty = tables.filter(({ results }) => results.length === 0).map(({ name }) => quoted(name));
  const names = new Map(tables.filter(({ _id }) => _id).map(({ _id, name }) => [_id, name]));
  const filled = tables.filter(({ results }) => results.length > 0);
  const [kept, past] = keepWithin(filled, ({ name, results }) => [name, results.length]);
  const notes = [...past, ...noteOn('Left out, for having no results', empty)];
  return { tables: kept.map((table) => readTable(table, (id) => names.get(id))), notes };
}
