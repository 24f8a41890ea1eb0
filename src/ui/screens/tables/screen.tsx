import type { VNode } from 'preact';
import { badParam } from '../../../formats/links/params';
import { Screen, type ScreenProps } from '../../kit/frame';
import { Alert } from '../../kit/message-area';
import { useQuery } from '../../session/queries';
import { BUILT_IN } from './built-in';
import { Home } from './home';
import { TablePage } from './table-page';
import './tables.css';

function OwnTablePage({ name }: { name: string }): VNode | null {
  const stored = useQuery(({ tables }) => ({ table: tables.named(name) }));
  if (!stored) return null;
  if (stored.table) return <TablePage table={stored.table} />;
  return (
    <Screen title="Tables">
      <div class="stack">
        <Alert>This campaign has no table called “{name}”.</Alert>
        <a class="button plain" href="#/tables">
          All tables
        </a>
      </div>
    </Screen>
  );
}

export default function TablesScreen({ params }: ScreenProps): VNode {
  const [own, id] = [params.get('own'), params.get('table')];
  if (own !== null) return <OwnTablePage name={own} />;
  if (id === null) return <Home />;
  const builtIn = BUILT_IN.find((table) => table.id === id);
  if (!builtIn) throw badParam('table', id, 'the id of a built-in table, such as terrain/clear');
  return <TablePage table={builtIn} />;
}
