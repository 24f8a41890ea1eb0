// The whole database as JSON, one record a line. IndexedDB keeps a key whose value is undefined, so a dump marks it.
const UNDEFINED = '(undefined)';

export function dumpText(records: Record<string, unknown>): string {
  const lines = Object.entries(records).map(
    ([key, record]) =>
      `${JSON.stringify(key)}:${JSON.stringify(record, (_, value) => (value === undefined ? UNDEFINED : value))}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

function unmarked(value: unknown): unknown {
  if (value === UNDEFINED) return undefined;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(unmarked);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, unmarked(inner)]));
}

export function readDump(text: string): Record<string, unknown> {
  return unmarked(JSON.parse(text)) as Record<string, unknown>;
}
