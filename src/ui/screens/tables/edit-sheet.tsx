import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { assertUnchanged, hasClash, hashVersion } from '../../../engine/campaign/versions';
import { type Draft, draftOfTable, nameGiver, type OwnTable, tidy } from '../../../engine/tables/draft';
import { problemsOf, tableOf } from '../../../engine/tables/problems';
import { idOfName } from '../../../engine/tables/table';
import { Button } from '../../kit/button';
import { attempt, toast } from '../../kit/messages';
import { navigate } from '../../kit/navigate';
import { useKept } from '../../session/kept';
import { Clash } from '../../views/history/clash';
import { Discarded } from '../../views/history/draft';
import { addTables, saveChanges } from './actions';
import { Editor } from './editor';
import { linkToTable, useOwnTables } from './hooks';
import { AtRisk, changesSchema } from './kept';
import { Rows } from './rows';

function SavedRows({ table }: { table: OwnTable }): VNode {
  const draft = useMemo(() => draftOfTable(table), [table]);
  return (
    <details>
      <summary>See the saved one</summary>
      <Rows label="Saved rows" {...draft} problems={problemsOf(draft)} />
    </details>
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
  const kept = useKept('tables', keptAs, changesSchema);
  const { value: changed, keep, isAtRisk } = kept;
  const version = useMemo(() => table && hashVersion(table), [table]);
  const isStale = useMemo(() => changed && hasClash(table, changed.base), [table, changed?.base]);
  if (!all) return null;
  const underFreeName = (draft: Draft): Draft => ({
    ...draft,
    name: nameGiver(all.map(({ name }) => idOfName(name)))(tidy(draft.name)),
  });
  const draft = changed ?? (table ? start : underFreeName(start));

  function leave(): void {
    keep(undefined);
    onClose();
  }

  function discard(): void {
    kept.discard();
    onClose();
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
    if (!table) return saveAsNew(draft);
    if (changed) assertUnchanged(`“${table.name}”`, table, changed.base);
    return saveOver(table);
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
      {table && isStale && (
        <Clash
          what={`“${table.name}”`}
          onBoth={() => attempt(() => saveAsNew(underFreeName(draft)))}
          onMine={() => attempt(() => saveOver(table))}
          onSaved={discard}
        >
          <SavedRows table={table} />
        </Clash>
      )}
      <Discarded kept={kept} />
      {isAtRisk && <AtRisk />}
    </Editor>
  );
}
