// Foundry VTT's RollTable JSON. Versions 11 and 12 keep a result in `text`; 13 and 14 in `name` and `description`.
import * as v from 'valibot';
import { type DraftRow, quoted, tidy } from '../../engine/tables/draft';
import { assertRowCount, assertTableCount } from '../../engine/tables/limits';
import { parseRange } from '../../engine/tables/range';
import { rangeLabel } from '../../engine/tables/table';
import { tableDice } from '../../engine/tables/table-dice';
import { FEATURES } from '../../engine/terrain/terrain';
import { withoutEnrichers } from './foundry-text';
import { asEntity, textOfHtml } from './html';
import { checkedJson } from './json';
import { byRolls, byWeights } from './numbering';
import { FLAG_SCOPE, type FoundTable, someOf, tableNamer } from './reading';

/** Joining repeats a result in every row that it reaches. Past this many, overlaps are left to be reported. */
const MOST_JOINED_RESULTS = 20_000;

const words = v.nullish(v.string(), '');
const figure = v.nullish(v.union([v.number(), v.string()]));
const resultSchema = v.object({
  text: words,
  name: words,
  description: words,
  range: v.nullish(v.array(figure), []),
  weight: figure,
  documentCollection: words,
  collection: words,
  documentUuid: words,
  documentId: words,
  resultId: words,
  flags: v.fallback(
    v.optional(v.object({ [FLAG_SCOPE]: v.object({ feature: v.picklist(FEATURES) }) })),
    undefined,
  ),
});
const tableSchema = v.object({
  _id: words,
  name: words,
  description: words,
  formula: words,
  replacement: v.nullish(v.boolean(), true),
  results: v.array(resultSchema),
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
function drawnTogether(rows: DraftRow[], notes: string[]): DraftRow[] {
  const placed = rows.flatMap((row, index) => {
    const span = parseRange(row.range);
    return span && span.min <= span.max ? [{ ...span, row, index }] : [];
  });
  if (placed.length < rows.length) return rows;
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
    if (results > MOST_JOINED_RESULTS) return rows;
    const range = rangeLabel({ min, max: (edges[place + 1] ?? min) - 1 });
    const texts = drawn.sort((a, b) => a.index - b.index).map(({ row }) => row.text);
    if (drawn.length > 1) shared.push(range);
    if (drawn[0]) joined.push({ ...drawn[0].row, range, text: texts.filter(Boolean).join('; ') });
  }
  if (shared.length === 0) return rows;
  notes.push(`Foundry draws several results together on ${someOf(shared)}, so they are joined in one row.`);
  return joined;
}

function foundOf(table: RollTable, tableWithId: TableWithId): FoundTable {
  const { name, description, formula, replacement, results } = table;
  assertRowCount(results.length);
  const { dice, ranges, notes } = results.every(({ range }) => range.length === 0)
    ? byWeights(results.map(({ weight }) => String(weight ?? 1)))
    : byRolls(
        results.map(({ range }) =>
          range[0] === range[1] ? String(range[0] ?? '') : range.map(String).join(' to '),
        ),
        tableDice(formula) ?? (tidy(formula) || undefined),
      );
  const rows = results.map(
    (result, row): DraftRow => ({
      range: ranges[row] ?? '',
      text: textOf(result, tableWithId),
      ...result.flags?.[FLAG_SCOPE],
    }),
  );
  if (!replacement) notes.push('Foundry draws each of these results only once. Here any can come up again.');
  const source = textOfHtml(withoutEnrichers(description, () => undefined)) || undefined;
  return { draft: { name, dice, rows: drawnTogether(rows, notes), source }, notes };
}

export function foundryTables(documents: readonly unknown[], notes: string[]): FoundTable[] {
  assertTableCount(documents.length);
  const freeName = tableNamer();
  const tables = documents.map((document, index) => {
    const table = checkedJson(
      tableSchema,
      document,
      `a Foundry roll table or Datasworn: in table ${index + 1}`,
    );
    // A name is no HTML, but may have been escaped as if it were.
    const name = textOfHtml(table.name.replaceAll('<', asEntity));
    return { ...table, name: name && freeName(name) };
  });
  const empty = tables.filter(({ results }) => results.length === 0).map(({ name }) => quoted(name));
  if (empty.length > 0) notes.push(`Left out, for having no results: ${someOf(empty)}.`);
  const names = new Map(tables.filter(({ _id }) => _id).map(({ _id, name }) => [_id, name]));
  return tables
    .filter(({ results }) => results.length > 0)
    .map((table) => foundOf(table, (id) => names.get(id)));
}
