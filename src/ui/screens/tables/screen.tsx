import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BUILT_IN } from '../../../engine/built-in-tables';
import { idOfName } from '../../../engine/tables/table';
import { badParam } from '../../../formats/links/params';
import { Button } from '../../kit/button';
import { Loading, Screen, type ScreenProps } from '../../kit/frame';
import { Alert } from '../../kit/message-area';
import { useQuery } from '../../session/queries';
import { changesSchema, EditSheet, keptNameOf } from './edit-sheet';
import { Home } from './home';
import { useKept } from './kept';
import { TablePage } from './table-page';
import './tables.css';

/** Changes that were being made to a table outlive it. */
function NoSuchTable({ name, id }: { name: string; id: string }): VNode {
  const [isEditing, setEditing] = useState(false);
  const { value: unsaved } = useKept(keptNameOf(id), changesSchema);
  return (
    <Screen title="Tables">
      <div class="stack">
        <Alert>This campaign has no table called “{name}”.</Alert>
        {unsaved && <Button onClick={() => setEditing(true)}>Open your unsaved changes to it</Button>}
        <a class="button plain" href="#/tables">
          All tables
        </a>
      </div>
      {unsaved && isEditing && (
        <EditSheet
          title="Unsaved changes"
          keptAs={keptNameOf(id)}
          start={unsaved}
          onClose={() => setEditing(false)}
        />
      )}
    </Screen>
  );
}

function OwnTablePage({ name }: { name: string }): VNode {
  // A table that another tab renames stays on show.
  const shownId = useRef<string>(undefined);
  const stored = useQuery(({ tables, record }) => ({
    table: (shownId.current && record('table', shownId.current)) || tables.named(name),
  }));
  if (!stored) return <Loading />;
  if (!stored.table) return <NoSuchTable name={name} id={shownId.current ?? idOfName(name)} />;
  shownId.current = stored.table.id;
  return <TablePage table={stored.table} />;
}

export default function TablesScreen({ params }: ScreenProps): VNode {
  const [own, id] = [params.get('own'), params.get('table')];
  if (own !== null) return <OwnTablePage key={own} name={own} />;
  if (id === null) return <Home />;
  const builtIn = BUILT_IN.find((table) => table.id === id);
  if (!builtIn) throw badParam('table', id, 'the id of a built-in table, such as terrain/clear');
  return <TablePage table={builtIn} />;
}
