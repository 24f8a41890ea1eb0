import { Pencil, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';

import { type Draft, type OwnTable, quoted } from '../../../engine/tables/draft';
import { LONGEST_TABLE_NAME } from '../../../engine/tables/limits';
import { idOfName } from '../../../engine/tables/table';
import { counted } from '../../../engine/words';
import { someOf } from '../../../formats/tables/reading';
import { Button, IconButton } from '../../kit/button';
import { TextField, Toggle } from '../../kit/controls';
import { Editor } from './editor';
import { useFirst } from './hooks';
import type { Import, Previewed } from './import';
import { MissingTables } from './missing-tables';
import { OtherReadings } from './other-readings';
import { ProblemList } from './problem-list';
import { Rows } from './rows';

const TABLES_AT_A_TIME = 20;

function Notes({ notes }: { notes: readonly string[] }): VNode {
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="tables-note">
          {note}
        </p>
      ))}
    </>
  );
}

interface CardProps {
  table: Previewed;
  exists: (id: string) => boolean;
  onChange: (draft: Draft) => void;
  onLeaveOut?: () => void;
}

function Card({ table: { draft, notes, problems }, exists, onChange, onLeaveOut }: CardProps): VNode {
  const [isEditing, setEditing] = useState(false);
  const close = (): void => setEditing(false);
  const done = (
    <Button look="primary" onClick={close}>
      Done
    </Button>
  );
  return (
    <div class="panel stack tables-card">
      <div class="tables-card-top">
        <TextField
          bare
          label="Name"
          maxLength={LONGEST_TABLE_NAME}
          value={draft.name}
          onInput={(name) => onChange({ ...draft, name })}
        />
        <IconButton icon={Pencil} label={`Edit ${draft.name}`} onClick={() => setEditing(true)} />
        {onLeaveOut && <IconButton icon={X} label={`Leave out ${draft.name}`} onClick={onLeaveOut} />}
      </div>
      {!isEditing && <ProblemList problems={problems} onMend={(mend) => onChange(mend.apply(draft))} />}
      <Notes notes={notes} />
      <MissingTables draft={draft} exists={exists} onChange={onChange} />
      {!isEditing && <Rows isPreview label={draft.name} {...draft} problems={problems} />}
      {isEditing && (
        <Editor title="Edit before saving" draft={draft} onChange={onChange} onClose={close} actions={done} />
      )}
    </div>
  );
}

interface PreviewProps {
  pending: Import;
  own: readonly OwnTable[];
  clashes: readonly OwnTable[];
  isReplacing: boolean;
  onReplacing: (isReplacing: boolean) => void;
}

export function Preview({ pending, own, clashes, isReplacing, onReplacing }: PreviewProps): VNode {
  const { tables, reading, source, change } = pending;
  // Among many tables, those that were read with problems come first, and stay put as they are mended.
  const troubled = useMemo(
    () => new Set(tables.filter(({ problems }) => problems.length > 0).map(({ key }) => key)),
    [reading],
  );
  const ordered =
    tables.length > TABLES_AT_A_TIME
      ? [...tables].sort((a, b) => Number(troubled.has(b.key)) - Number(troubled.has(a.key)))
      : tables;
  const [shown, more] = useFirst(ordered, TABLES_AT_A_TIME, 'tables');
  const ids = new Set([
    ...own.map(({ name }) => idOfName(name)),
    ...tables.map(({ draft }) => idOfName(draft.name)),
  ]);
  const faulty = tables.filter(({ problems }) => problems.length > 0).length;
  const [only] = tables.length === 1 ? tables : [];
  return (
    <>
      <div class="row tables-found">
        <div role="status">
          <h2>
            {only
              ? `${counted(only.draft.rows.length, 'row')} on ${only.draft.dice}`
              : counted(tables.length, 'table')}
          </h2>
          <p class="hint">
            {source?.fileName ? `${source.fileName}, read` : 'Read'} as {reading?.format}.
            {faulty > 0 && !only && ` ${counted(faulty, 'needs', 'need')} mending.`}{' '}
          </p>
        </div>
        {reading?.format !== 'Foundry JSON' && <OtherReadings {...pending} />}
      </div>
      <Notes notes={reading?.notes ?? []} />

      {clashes.length > 0 && (
        <Toggle
          label={`Replace your ${someOf(clashes.map(({ name }) => quoted(name)))}`}
          hint={
            isReplacing
              ? 'The old rows are overwritten'
              : 'Otherwise both are kept, and the new name gets a number'
          }
          checked={isReplacing}
          onChange={onReplacing}
        />
      )}
      {shown.map((table) => (
        <Card
          key={table.key}
          table={table}
          exists={(id) => ids.has(id)}
          onChange={(draft) => change(table.key, draft)}
          onLeaveOut={only ? undefined : () => change(table.key)}
        />
      ))}
      {more}
    </>
  );
}
