// Something half typed on the Tables screens, which outlasts a reload.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { isBuiltInTable } from '../../../engine/built-in-tables';
import { draftSchema } from '../../../engine/tables/schema';
import type { Table } from '../../../engine/tables/table';
import { linkTo } from '../../../formats/links/params';
import { drafts, keepDraft, unstoredDrafts, validDraft } from '../../../platform/drafts';
import { Button } from '../../kit/button';
import { Alert } from '../../kit/message-area';
import { useHead } from '../../session/campaign';
import { linkToTable } from './hooks';

export interface Kept<Value> {
  value: Value | undefined;
  /** With no value, it is forgotten. */
  keep(value?: Value): void;
  /** The browser could not store it. */
  isAtRisk: boolean;
}

/** `base` is the version of the table that the changes were made to. */
export const changesSchema = v.intersect([draftSchema, v.object({ base: v.optional(v.number()) })]);

/** By id, so that unsaved changes follow a table to a new name. */
export function keptNameOf(ownId: string): string {
  return linkTo('tables', { own: ownId });
}

/** For a built-in table, the changes are to a copy. */
export function nameChangesTo(table: Table): string {
  return isBuiltInTable(table) ? linkToTable(table) : keptNameOf(table.id);
}

function makeKey(campaign: string, name: string): string {
  return `tables/${campaign}/${name}`;
}

export function hasUnsavedChanges(campaign: string, name: string): boolean {
  return validDraft(makeKey(campaign, name), changesSchema) !== undefined;
}

interface UnsavedProps {
  keptAs: string;
  onOpen: () => void;
  children: string;
}

/** Shows while an editor that was closed holds changes. */
export function Unsaved({ keptAs, onOpen, children }: UnsavedProps): VNode | null {
  if (!hasUnsavedChanges(useHead().id, keptAs)) return null;
  return (
    <div class="notice tables-unsaved">
      <p>{children}</p>
      <Button look="quiet" onClick={onOpen}>
        Continue
      </Button>
    </div>
  );
}

/** Each tab goes on with its own value, and the store has the one that was typed in last. */
export function useKept<Value>(name: string, schema: v.GenericSchema<Value>): Kept<Value> {
  const key = makeKey(useHead().id, name);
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
