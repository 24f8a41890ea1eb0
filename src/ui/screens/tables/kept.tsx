// Something half typed on the Tables screens, which outlasts a reload.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type * as v from 'valibot';
import { drafts, keepDraft, unstoredDrafts, validDraft } from '../../../platform/drafts';
import { Alert } from '../../kit/message-area';
import { useHead } from '../../session/campaign';

export interface Kept<Value> {
  value: Value | undefined;
  /** With no value, it is forgotten. */
  keep(value?: Value): void;
  /** The browser could not store it. */
  isAtRisk: boolean;
}

/** Each tab goes on with its own value, and the store has the one that was typed in last. */
export function useKept<Value>(name: string, schema: v.GenericSchema<Value>): Kept<Value> {
  const key = `tables/${useHead().id}/${name}`;
  const [value, setValue] = useState(() => validDraft(key, schema));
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
    if (next || !isAnotherTabs) keepDraft(key, next);
  }
  return { value, keep, isAtRisk: unstoredDrafts.value.includes(key) };
}

export function AtRisk(): VNode {
  return (
    <Alert>
      <p>The browser has no room to keep these changes. Save them before you close or reload the app.</p>
    </Alert>
  );
}
