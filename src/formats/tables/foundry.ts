// Foundry VTT's RollTable JSON. Versions 11 and 12 keep a result in `text`; 13 in `name` and `description`.
import * as v from 'valibot';
import { Refusal } from '../../engine/refusal';
import { type DraftRow, tidy } from '../../engine/tables/draft';
import { assertRowCount, assertTableCount } from '../../engine/tables/limits';
import { tableDice } from '../../engine/tables/table-dice';
import { FEATURES } from '../../engine/terrain/terrain';
import { textOfHtml } from './markup';
import { byRolls, byWeights } from './numbering';
import type { FoundTable } from './reading';

export const FLAG_SCOPE = 'lay-of-the-land';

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
  flags: v.fallback(
    v.optional(v.object({ [FLAG_SCOPE]: v.object({ feature: v.picklist(FEATURES) }) })),
    undefined,
  ),
});
const tableSchema = v.object({
  name: words,
  description: words,
  formula: words,
  replacement: v.nullish(v.boolean(), true),
  results: v.array(resultSchema),
});
type Result = v.InferOutput<typeof resultSchema>;

export function isJson(text: string): boolean {
  return /^(?:\/\/.*\s+)?(?:\[\s*)?\{\s*(?:["'}]|\/\/|$)|^\[\s*[\]"]/.test(text.slice(0, 1000));
}

/** `@UUID[…]{Name}` is a link, and `[[/r 2d6]]` a roll. */
function plain(html: string): string {
  return textOfHtml(
    html
      .replace(/@\w{1,20}\[([^[\]]*)\]\{([^{}]*)\}/g, (link: string, _, label: string) =>
        /^@RollTable|[[.]RollTable\./.test(link) ? `[[${label}]]` : label,
      )
      .replace(/\[\[\/\w{1,12} ([^[\]#]*)(?:#[^[\]]*)?\]\](?:\{[^{}]*\})?/g, '$1'),
  );
}

function textOf({ text, name, description, documentCollection, collection, documentUuid }: Result): string {
  const isTable = [documentCollection, collection, ...documentUuid.split('.')].includes('RollTable');
  const title = tidy(name) || plain(text);
  const detail = plain(description);
  return [isTable ? `[[${title}]]` : title, detail === title ? '' : detail].filter(Boolean).join(': ');
}

function foundOf(value: unknown, index: number): FoundTable {
  const parsed = v.safeParse(tableSchema, value, { abortEarly: true });
  if (!parsed.success) {
    const path = v.getDotPath(parsed.issues[0]) ?? 'results';
    throw new Refusal(
      `This JSON is not a Foundry roll table: in table ${index + 1}, “${path}” is missing or of the wrong kind.`,
    );
  }
  const { name, description, formula, replacement, results } = parsed.output;
  assertRowCount(results.length);
  const isWeighted = results.length > 0 && results.every(({ range }) => range.length === 0);
  const { dice, ranges, notes } = isWeighted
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
      text: textOf(result),
      ...result.flags?.[FLAG_SCOPE],
    }),
  );
  if (!replacement) notes.push('Foundry draws each of these results only once. Here any can come up again.');
  return { draft: { name: tidy(name), dice, rows, source: plain(description) || undefined }, notes };
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`This looks like JSON, but it is broken or cut short: ${(error as Error).message}`);
  }
}

export function foundryTables(text: string): FoundTable[] {
  const tables = [parsedJson(text)].flat();
  assertTableCount(tables.length);
  return tables.map(foundOf);
}
