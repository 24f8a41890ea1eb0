import { Download, Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BUILT_IN } from '../../../engine/built-in-tables';
import { range } from '../../../engine/lists';
import type { Draft } from '../../../engine/tables/draft';
import { idOfName } from '../../../engine/tables/table';
import { badParam } from '../../../formats/links/params';
import { Button, IconButton } from '../../kit/button';
import { FileButton, TextField } from '../../kit/controls';
import { Loading, Screen, type ScreenProps } from '../../kit/frame';
import { Alert } from '../../kit/message-area';
import { attempt } from '../../kit/messages';
import { useKept } from '../../session/kept';
import { useQuery } from '../../session/queries';
import { Discarded } from '../../views/history/draft';
import { EditSheet } from './edit-sheet';
import { ExportTables } from './export';
import { useOwnTables } from './hooks';
import { saveImport, useImport } from './import';
import { changesSchema, keptNameOf, Unsaved } from './kept';
import { Library } from './library';
import { Preview } from './preview';
import { TablePage } from './table-page';
import './tables.css';

const BLANK: Draft = {
  name: 'My table',
  dice: 'd6',
  rows: range(1, 6).map((face) => ({ range: String(face), text: '' })),
};

function Home(): VNode {
  const own = useOwnTables();
  const pending = useImport();
  const [sheet, setSheet] = useState<'new' | 'export'>();
  const [isSaving, setSaving] = useState(false);
  const { found, chosen, failure, source } = pending;
  const hasPreview = found.length > 0;
  const close = (): void => setSheet(undefined);

  async function save(): Promise<void> {
    setSaving(true);
    if (await attempt(() => saveImport(pending, own ?? []))) pending.finish();
    setSaving(false);
  }

  const tools = source ? (
    <Button look="quiet" icon={X} onClick={pending.kept.discard}>
      Clear
    </Button>
  ) : (
    own?.[0] && (
      <IconButton icon={Download} label="Export all your tables" onClick={() => setSheet('export')} />
    )
  );
  const actions = (
    <>
      <FileButton label="Import tables" onFile={pending.open} />
      {hasPreview ? (
        <Button look="primary" disabled={!own || isSaving || chosen.length === 0} onClick={save}>
          Save table
          {chosen.length > 1 && <span aria-hidden>× {chosen.length}</span>}
        </Button>
      ) : (
        <Button icon={Plus} onClick={() => setSheet('new')}>
          New table
        </Button>
      )}
    </>
  );
  return (
    <Screen title="Tables" class="tables-home" tools={tools} actions={actions}>
      <div class="stack">
        <div class="tables-paste">
          <TextField
            bare
            label="Table text"
            rows={pending.boxText ? 4 : 2}
            placeholder="Paste a table from a book, a spreadsheet, Obsidian or Foundry"
            value={pending.boxText}
            onInput={pending.type}
          />
        </div>
        <Discarded kept={pending.kept} />
        {!sheet && !hasPreview && (
          <Unsaved keptAs="new" onOpen={() => setSheet('new')}>
            You have an unsaved new table.
          </Unsaved>
        )}
        {failure && (
          <Alert>
            <p data-testid="table-problem">
              {source?.fileName && `${source.fileName}: `}
              {failure}
            </p>
          </Alert>
        )}
        {hasPreview ? <Preview pending={pending} own={own ?? []} /> : own && <Library own={own} />}
      </div>
      {sheet === 'new' && <EditSheet title="New table" keptAs="new" start={BLANK} onClose={close} />}
      {sheet === 'export' && own && <ExportTables name="your tables" tables={own} onClose={close} />}
    </Screen>
  );
}

/** Changes that were being made to a table outlive it. */
function NoSuchTable({ name, id }: { name: string; id: string }): VNode {
  const [isEditing, setEditing] = useState(false);
  const { value: unsaved } = useKept('tables', keptNameOf(id), changesSchema);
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
