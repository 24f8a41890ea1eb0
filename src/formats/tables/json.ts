// Tables in JSON: one document, a list of them, or one a line as in a Foundry compendium's .db file.
import * as v from 'valibot';
import { Refusal } from '../../engine/refusal';

const words = v.nullish(v.string(), '');

export function isJson(text: string): boolean {
  return /^(?:\/\/.*\s+)?(?:\[\s*)?\{\s*(?:["'}]|\/\/|$)|^\[\s*[\]"]/.test(text.slice(0, 1000));
}

function parsed(json: string, place: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const { message } = error as Error;
    throw new Refusal(`This looks like JSON, but ${place} is broken or cut short: ${message}`);
  }
}

/** Fields of text, each of which may be missing. */
export function textFields<const Key extends string>(...keys: Key[]): Record<Key, typeof words> {
  return v.entriesFromList(keys, words);
}

const identified = v.looseObject({ _id: v.string(), $$deleted: v.optional(v.boolean()) });

/** A .db file is only ever added to, so a later line replaces or deletes an earlier one with the same id. */
function latestOf(documents: readonly unknown[]): unknown[] {
  const latest = new Map<unknown, unknown>();
  for (const document of documents) {
    if (!v.is(identified, document)) latest.set(document, document);
    else if (document.$$deleted) latest.delete(document._id);
    else latest.set(document._id, document);
  }
  return [...latest.values()];
}

export function documentsIn(text: string): unknown[] {
  if (!/^\s*\{.*\}[ \t]*\n\s*\{/.test(text)) return [parsed(text, 'it')].flat();
  return latestOf(
    text.split('\n').flatMap((line, index) => (line.trim() ? parsed(line, `line ${index + 1}`) : [])),
  );
}

/** `what` ends the sentence "This JSON is not…". */
export function checkedJson<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  what: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  const part = path ? `“${path}”` : 'the table';
  throw new Refusal(`This JSON is not ${what}, ${part} is missing or of the wrong kind.`);
}
