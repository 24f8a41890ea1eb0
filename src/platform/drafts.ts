// What is half typed. localStorage is written at once, so a draft survives a reload, an update or a killed browser.
import { signal } from '@preact/signals';
import * as v from 'valibot';

const PREFIX = 'lay-of-the-land/draft/';
/** A larger draft would crowd the others out of the browser's small store. */
const MOST_CHARACTERS = 200_000;

function parsed(json: string | null): unknown {
  try {
    return JSON.parse(json ?? '');
  } catch {
    return undefined;
  }
}

function storedDrafts(): Record<string, unknown> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(
      keys.map((key) => [key.slice(PREFIX.length), parsed(localStorage.getItem(key))]),
    );
  } catch {
    return {};
  }
}

/** By name. Every tab sees the same drafts, so that none can save an old one over a newer one. */
export const drafts = signal(storedDrafts());

addEventListener('storage', ({ key, newValue }) => {
  if (key?.startsWith(PREFIX))
    drafts.value = { ...drafts.value, [key.slice(PREFIX.length)]: parsed(newValue) };
});

/** The names of the drafts that last only as long as the page, being too large or finding no room. */
export const unstoredDrafts = signal<readonly string[]>([]);

/** A damaged draft counts as none. */
export function validDraft<Value>(name: string, schema: v.GenericSchema<Value>): Value | undefined {
  const draft = drafts.value[name];
  return v.is(schema, draft) ? draft : undefined;
}

function attempted(write: () => void): boolean {
  try {
    write();
    return true;
  } catch {
    return false;
  }
}

/** If a draft finds no room, the last one that did stays, so a reload loses only what came after it. */
function store(key: string, value: unknown): boolean {
  if (value === undefined) {
    attempted(() => localStorage.removeItem(key));
    return true;
  }
  const json = JSON.stringify(value);
  return json.length <= MOST_CHARACTERS && attempted(() => localStorage.setItem(key, json));
}

/** With no value, it drops the draft. */
export function keepDraft(name: string, value?: unknown): void {
  drafts.value = { ...drafts.peek(), [name]: value };
  const isStored = store(PREFIX + name, value);
  const others = unstoredDrafts.peek().filter((each) => each !== name);
  unstoredDrafts.value = isStored ? others : [...others, name];
}
