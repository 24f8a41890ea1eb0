import type { VNode } from 'preact';
import { type Draft, nameGiver, type OwnTable } from '../../../engine/tables/draft';
import { tableOf } from '../../../engine/tables/problems';
import { idOfName } from '../../../engine/tables/table';
import { Button } from '../../kit/button';
import { attempt } from '../../kit/messages';
import { navigate } from '../../session/route';
import { addTables, saveChanges } from './actions';
import { linkOf } from './built-in';
import { Editor } from './editor';
import { useKept, useOwnTables } from './hooks';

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
  const [changed, setChanged] = useKept<Draft>(keptAs);
  if (!all) return null;
  const draft =
    changed ??
    (table ? start : { ...start, name: nameGiver(all.map(({ name }) => idOfName(name)))(start.name) });

  function leave(): void {
    setChanged(undefined);
    onClose();
  }

  const save = async (): Promise<void> => {
    const made = tableOf(draft);
    if (!(await (table ? saveChanges(table, made) : addTables([made], all)))) return;
    leave();
    if (!table) navigate(linkOf(made));
  };

  const actions = (
    <>
      {changed && <Button onClick={leave}>Discard changes</Button>}
      <Button look="primary" onClick={() => attempt(save)}>
        Save
      </Button>
    </>
  );
  return <Editor title={title} draft={draft} onChange={setChanged} onClose={onClose} actions={actions} />;
}
