import { Download, Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../engine/lists';
import type { Draft } from '../../../engine/tables/draft';
import { Button, IconButton } from '../../kit/button';
import { FileButton, TextField } from '../../kit/controls';
import { Screen } from '../../kit/frame';
import { Alert } from '../../kit/message-area';
import { attempt } from '../../kit/messages';
import { EditSheet } from './edit-sheet';
import { ExportTables } from './export';
import { useOwnTables } from './hooks';
import { saveImport, useImport } from './import';
import { Library } from './library';
import { Preview } from './preview';

const BLANK: Draft = {
  name: 'My table',
  dice: 'd6',
  rows: range(1, 6).map((face) => ({ range: String(face), text: '' })),
};

export function Home(): VNode {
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
    <Button look="quiet" icon={X} onClick={pending.clear}>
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
