import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Refusal } from '../../../engine/refusal';
import {
  type Draft,
  draftOfTable,
  nameGiver,
  type OwnTable,
  tidy,
  versionOf,
} from '../../../engine/tables/draft';
import { problemsOf, tableOf } from '../../../engine/tables/problems';
import { draftSchema } from '../../../engine/tables/schema';
import { idOfName } from '../../../engine/tables/table';
import { linkTo } from '../../../formats/links/params';
import { Button } from '../../kit/button';
import { Alert } from '../../kit/message-area';
import { attempt, toast } from '../../kit/messages';
import { navigate } from '../../session/route';
import { addTables, saveChanges } from './actions';
import { Editor } from './editor';
import { linkToTable, useOwnTables } from './hooks';
import { AtRisk, useKept } from './kept';
import { Rows } from './rows';

/** `base` is the version of the table that the changes were made to. */
export const changesSchema = v.intersect([draftSchema, v.object({ base: v.optional(v.number()) })]);

/** By id, so that unsaved changes follow a table to a new name. */
export function keptNameOf(ownId: string): string {
  return linkTo('tables', { own: ownId });
}

interface ClashProps {
  saved: OwnTable;
  onBoth: () => void;
  onMine: () => void;
  onSaved: () => void;
}

function Clash({ saved, onBoth, onMine, onSaved }: ClashProps): VNode {
  const draft = useMemo(() => draftOfTable(saved), [saved]);
  return (
    <>
      <Alert>
        <div class="stack tables-problems">
          <p>
            “{saved.name}” has changed since you began to edit it, by an import or in another tab. Your
            version is below. Both are safe until you choose.
          </p>
          <div class="row fill">
            <Button onClick={onBoth}>Keep both</Button>
            <Button onClick={onMine}>Keep mine</Button>
            <Button onClick={onSaved}>Keep the saved one</Button>
          </div>
        </div>
      </Alert>
      <details>
        <summary>See the saved one</summary>
        <Rows label="Saved rows" {...draft} problems={problemsOf(draft)} />
      </details>
    </>
  );
}

interface EditSheetProps {
  title: string;
  /** Unsaved changes are kept under this name, until they are saved or discarded. */
  keptAs: string;
  start: Draft;
  /** Without one, saving makes a new table. */
  table?: OwnTable;
  onClose: () => void;
}

export function EditSheet({ title, keptAs, start, table, onClose }: EditSheetProps): VNode | null {
  const all = useOwnTables();
  const { value: changed, keep, isAtRisk } = useKept(keptAs, changesSchema);
  const version = useMemo(() => table && versionOf(table), [table]);
  if (!all) return null;
  const underFreeName = (draft: Draft): Draft => ({
    ...draft,
    name: nameGiver(all.map(({ name }) => idOfName(name)))(tidy(draft.name)),
  });
  const draft = changed ?? (table ? start : underFreeName(start));
  const isStale = table && changed && changed.base !== version;

  function leave(): void {
    keep(undefined);
    onClose();
  }

  function discard(): void {
    leave();
    toast('Your changes were discarded', { label: 'Bring back', run: () => keep(changed) });
  }

  const saveAsNew = async (from: Draft): Promise<void> => {
    const made = tableOf(from);
    if (!(await addTables([made], all))) return;
    leave();
    navigate(linkToTable(made));
  };

  async function saveOver(before: OwnTable): Promise<void> {
    if (await saveChanges(before, tableOf(draft))) leave();
  }

  function save(): Promise<void> {
    if (isStale) throw new Refusal('This table has two versions. Choose which to keep, at the top.');
    return table ? saveOver(table) : saveAsNew(draft);
  }

  const actions = (
    <>
      {changed && <Button onClick={discard}>Discard changes</Button>}
      <Button look="primary" onClick={() => attempt(save)}>
        Save
      </Button>
    </>
  );
  return (
    <Editor
      title={title}
      draft={draft}
      onChange={(next) => keep({ ...next, base: changed ? changed.base : version })}
      onClose={onClose}
      actions={actions}
    >
      {isStale && (
        <Clash
          saved={table}
          onBoth={() => attempt(() => saveAsNew(underFreeName(draft)))}
          onMine={() => attempt(() => saveOver(table))}
          onSaved={discard}
        />
      )}
      {isAtRisk && <AtRisk />}
    </Editor>
  );
}
