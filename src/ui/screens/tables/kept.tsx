// Something half typed on the Tables screens, which outlasts a reload.
import type { VNode } from 'preact';
import * as v from 'valibot';
import { isBuiltInTable } from '../../../engine/built-in-tables';
import { draftSchema } from '../../../engine/tables/schema';
import type { Table } from '../../../engine/tables/table';
import { linkTo } from '../../../formats/links/params';
import { validDraft } from '../../../platform/drafts';
import { Alert } from '../../kit/message-area';
import { makeDraftKey } from '../../session/kept';
import { DraftLine } from '../../views/history/draft';
import { linkToTable } from './hooks';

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

export function hasUnsavedChanges(name: string): boolean {
  return validDraft(makeDraftKey('tables', name), changesSchema) !== undefined;
}

interface UnsavedProps {
  keptAs: string;
  onOpen: () => void;
  children: string;
}

/** Shows while an editor that was closed holds changes. */
export function Unsaved({ keptAs, onOpen, children }: UnsavedProps): VNode | null {
  if (!hasUnsavedChanges(keptAs)) return null;
  return (
    <DraftLine action="Continue" onAction={onOpen}>
      {children}
    </DraftLine>
  );
}

export function AtRisk(): VNode {
  return (
    <Alert>
      <p>The browser has no room to keep these changes. Save them before you close or reload the app.</p>
    </Alert>
  );
}
