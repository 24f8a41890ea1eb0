import { Merge, Pencil, Split, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Draft, type OwnTable, quoted } from '../../../engine/tables/draft';
import { LONGEST_TABLE_NAME } from '../../../engine/tables/limits';
import { idOfName } from '../../../engine/tables/table';
import { counted, formatCount } from '../../../engine/words';
import { someOf } from '../../../formats/tables/reading';
import { Button, IconButton } from '../../kit/button';
import { TextField, Toggle } from '../../kit/controls';
import { askToCheckLetters, describeEncoding } from '../../kit/text-file';
import { Editor } from './editor';
import { useFirst } from './hooks';
import { type Import, namesakes, type Previewed } from './import';
import { AtRisk } from './kept';
import { OtherReadings } from './other-readings';
import { TablePicker } from './picker';
import { MissingTables, ProblemList, TooManyDice } from './problem-list';
import { Rows } from './rows';

const TABLES_AT_A_TIME = 20;
const PICKER_FROM_TABLES = 5;
const COLUMNS = {
  apart: {
    guess: 'Each column is read as a table of its own.',
    label: 'Join the columns',
    icon: Merge,
    other: 'joined',
  },
  joined: {
    guess: 'The columns are read as one result.',
    label: 'Make a table of each',
    icon: Split,
    other: 'apart',
  },
} as const;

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

/** Says how a table's result columns were read, and offers the other way. */
function ColumnsChoice({
  table: { columns, place = 0 },
  pending,
}: {
  table: Previewed;
  pending: Import;
}): VNode | null {
  if (!columns) return null;
  const { guess, label, icon, other } = COLUMNS[columns];
  const columnsAt = { ...pending.source?.columnsAt, [place]: other };
  return (
    <div class="tables-note">
      <p>{guess}</p>
      <Button icon={icon} onClick={() => pending.readAgain({ columnsAt })}>
        {label}
      </Button>
    </div>
  );
}

interface CardProps {
  children?: ComponentChildren;
  table: Previewed;
  exists: (id: string) => boolean;
  onChange: (draft: Draft) => void;
  onLeaveOut?: () => void;
}

function Card({ table, exists, onChange, onLeaveOut, children }: CardProps): VNode {
  const { draft, notes, problems } = table;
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
      <TooManyDice rows={draft.rows} />
      <Notes notes={notes} />
      {children}
      <MissingTables draft={draft} exists={exists} onChange={onChange} />
      {!isEditing && <Rows isPreview label={draft.name} {...draft} problems={problems} />}
      {isEditing && (
        <Editor title="Edit before saving" draft={draft} onChange={onChange} onClose={close} actions={done} />
      )}
    </div>
  );
}

function headingOf({ found, chosen }: Import): string {
  const [only] = found.length === 1 ? found : [];
  if (only) return `${counted(only.draft.rows.length, 'row')} on ${only.draft.dice}`;
  return `${chosen.length < found.length ? `${formatCount(chosen.length)} of ` : ''}${counted(found.length, 'table')}`;
}

export function Preview({ pending, own }: { pending: Import; own: readonly OwnTable[] }): VNode {
  const { found, chosen, reading, source, group, isReplacing, change, changeTable } = pending;
  // Among many tables, those that were read with problems come first, and stay put as they are mended.
  const troubled = useMemo(
    () => new Set(found.filter(({ problems }) => problems.length > 0).map(({ key }) => key)),
    [reading],
  );
  const ordered =
    chosen.length > TABLES_AT_A_TIME
      ? chosen.toSorted((a, b) => Number(troubled.has(b.key)) - Number(troubled.has(a.key)))
      : chosen;
  const [shown, more] = useFirst(ordered, TABLES_AT_A_TIME, 'tables');
  const names = new Set(
    [...own.map(({ name }) => name), ...chosen.flatMap(({ draft, readAs }) => [draft.name, readAs])].map(
      idOfName,
    ),
  );
  const clashes = namesakes(chosen, own);
  const faulty = chosen.filter(({ problems }) => problems.length > 0).length;
  const splitsInto = found.find((table) => table.splitsInto)?.splitsInto;
  const encoding = source?.encoding ?? 'UTF-8';
  const lettersNote = useMemo(
    () => askToCheckLetters(source?.text ?? '', encoding),
    [source?.text, encoding],
  );
  const leaveOut = (key: number): void => change({ leftOut: [...(source?.changes?.leftOut ?? []), key] });
  return (
    <>
      <div class="row tables-found">
        <div role="status">
          <h2>{headingOf(pending)}</h2>
          <p class="hint">
            {source?.fileName ? `${source.fileName}, read` : 'Read'} as {reading?.format}
            {encoding !== 'UTF-8' && ` in ${describeEncoding(encoding)}`}.
            {faulty > 0 && found.length > 1 && ` ${counted(faulty, 'needs', 'need')} mending.`}{' '}
          </p>
        </div>
        <OtherReadings {...pending} />
      </div>
      {pending.isAtRisk && <AtRisk />}
      <Notes notes={[lettersNote ?? [], reading?.notes ?? []].flat()} />
      {splitsInto && (
        <Button icon={Split} onClick={() => pending.readAgain({ isSplit: true })}>
          Split into {splitsInto} tables
        </Button>
      )}
      {(found.length >= PICKER_FROM_TABLES || chosen.length < found.length) && <TablePicker {...pending} />}
      {group !== undefined && (
        <TextField
          label="Keep together as"
          maxLength={LONGEST_TABLE_NAME}
          value={group}
          onInput={(typed) => change({ group: typed })}
        />
      )}
      {clashes.length > 0 && (
        <Toggle
          label={`Replace your ${someOf(clashes.map(({ name }) => quoted(name)))}`}
          hint={
            isReplacing
              ? 'The old rows are overwritten'
              : 'Otherwise both are kept, and the new name gets a number'
          }
          checked={isReplacing}
          onChange={(isOn) => change({ isReplacing: isOn })}
        />
      )}
      {shown.map((table, index) => (
        <Card
          key={table.key}
          table={table}
          exists={(name) => names.has(name)}
          onChange={(draft) => changeTable(table.key, draft)}
          onLeaveOut={chosen.length > 1 ? () => leaveOut(table.key) : undefined}
        >
          {table.place !== shown[index - 1]?.place && <ColumnsChoice table={table} pending={pending} />}
        </Card>
      ))}
      {more}
    </>
  );
}
