// What is half typed in an editor, which outlasts closing it and a reload.
import { useEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { openText, type Typed } from '../../engine/campaign/versions';
import { drafts, keepDraft, unstoredDrafts, validDraft } from '../../platform/drafts';
import { campaign } from './campaign';

/** One place for the last draft that was discarded, so that discarded ones never fill the browser's small store. */
const DISCARDED = 'discarded';

export function setAside(key: string, value: unknown): void {
  keepDraft(DISCARDED, { key, value });
}

export function findSetAside<Value>(key: string, schema: v.GenericSchema<Value>): Value | undefined {
  return validDraft(DISCARDED, v.object({ key: v.literal(key), value: schema }))?.value;
}

/** A new draft takes the place of one that was discarded from the same editor. */
export function keepTyped(key: string, value?: unknown): void {
  if (value && findSetAside(key, v.unknown())) keepDraft(DISCARDED);
  keepDraft(key, value);
}

export function makeDraftKey(kind: string, name: string): string {
  return `${kind}/${campaign.peek()?.head.id}/${name}`;
}

export interface Kept<Value> {
  key: string;
  value: Value | undefined;
  /** With no value, it is forgotten. */
  keep(value?: Value): void;
  /** Forgets it, with a way back. */
  discard(): void;
  /** What `keep` can bring back. */
  discarded: Value | undefined;
  /** It was typed before this editor opened. */
  isResumed: boolean;
  /** The browser could not store it. */
  isAtRisk: boolean;
}

/** Each tab goes on with its own value, and the store has the one that was typed in last. */
export function useKept<Value>(kind: string, name: string, schema: v.GenericSchema<Value>): Kept<Value> {
  const key = makeDraftKey(kind, name);
  const [value, setValue] = useState(() => validDraft(key, schema));
  const isResumed = useRef(true);
  isResumed.current &&= value !== undefined;
  const typedHere = useRef<Value>(undefined);
  const isGone = drafts.value[key] === undefined;

  // Another tab has finished with its value, so this one's is stored again.
  useEffect(() => {
    if (isGone && typedHere.current) keepDraft(key, typedHere.current);
  }, [isGone]);

  function keep(next?: Value): void {
    const stored = drafts.peek()[key];
    const isAnotherTabs = typedHere.current !== undefined && stored !== typedHere.current;
    typedHere.current = next;
    setValue(next);
    if (next || !isAnotherTabs) keepTyped(key, next);
  }

  function discard(): void {
    keep();
    if (value) setAside(key, value);
  }

  return {
    key,
    value,
    keep,
    discard,
    discarded: value ? undefined : findSetAside(key, schema),
    isResumed: isResumed.current,
    isAtRisk: unstoredDrafts.value.includes(key),
  };
}

export const typedSchema = v.object({ text: v.string(), opened: v.number() });

export interface KeptText extends Kept<Typed> {
  /** What goes in the box. */
  typed: Typed;
  type(text: string): void;
}

/** For one text box. A text that is typed back to the saved one is no draft. */
export function useKeptText(kind: string, name: string, saved = ''): KeptText {
  const kept = useKept(kind, name, typedSchema);
  const typed = kept.value ?? openText(saved);
  return { ...kept, typed, type: (text) => kept.keep(text === saved ? undefined : { ...typed, text }) };
}
