import { ListOrdered, Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { range } from '../../../engine/lists';
import type { Draft, DraftRow } from '../../../engine/tables/draft';
import { LONGEST_TABLE_NAME } from '../../../engine/tables/limits';
import { renumbered, withNewRow, withoutRow, withRow } from '../../../engine/tables/mends';
import { problemsOf } from '../../../engine/tables/problems';
import { tableDice } from '../../../engine/tables/table-dice';
import { FEATURES, featureOfRow } from '../../../engine/terrain/terrain';
import { counted } from '../../../engine/words';
import { Button, IconButton } from '../../kit/button';
import { Select, TextField, Toggle } from '../../kit/controls';
import { toast } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { ProblemList } from './problem-list';

const MARKER = 'marker';

interface EditorRowProps {
  number: number;
  row: DraftRow;
  isTerrain: boolean;
  onChange: (change: Partial<DraftRow>) => void;
  onDelete: () => void;
}

function EditorRow({ number, row, isTerrain, onChange, onDelete }: EditorRowProps): VNode {
  // A row that is named after a feature is never a marker.
  const named = featureOfRow({ text: row.text });
  return (
    <li data-row={number}>
      <span class="hint" aria-hidden>
        {number}
      </span>
      <TextField
        bare
        label={`Range of row ${number}`}
        value={row.range}
        onInput={(range) => onChange({ range })}
      />
      <TextField
        bare
        label={`Result of row ${number}`}
        rows={2}
        value={row.text}
        onInput={(text) => onChange({ text })}
      />
      <IconButton icon={Trash2} label={`Delete row ${number}`} onClick={onDelete} />
      {isTerrain && (
        <Select<string>
          bare
          label={`Row ${number} is drawn as`}
          options={named ? FEATURES : [MARKER, ...FEATURES]}
          value={row.feature ?? named ?? MARKER}
          describe={(option) => `Drawn as ${option === MARKER ? 'a labelled marker' : option}`}
          onChange={(option) => onChange({ feature: option === MARKER ? undefined : option })}
        />
      )}
    </li>
  );
}

const PAGE_ROWS = 50;

interface EditorProps {
  title: string;
  draft: Draft;
  onChange: (draft: Draft) => void;
  onClose: () => void;
  actions: VNode;
  /** Notices, above the table. */
  children?: ComponentChildren;
}

export function Editor({ title, draft, onChange, onClose, actions, children }: EditorProps): VNode {
  const { rows } = draft;
  const problems = useMemo(() => problemsOf(draft), [rows, draft.dice]);
  const [isTerrain, setTerrain] = useState(rows.some(({ feature }) => feature));
  const [place, setPlace] = useState<{ row: number; field?: string }>({ row: 0 });
  const [startsOpen] = useState(problems.some(({ row }) => rows[row ?? 0]?.text));
  const body = useRef<HTMLDivElement>(null);
  const lastPage = Math.max(0, Math.ceil(rows.length / PAGE_ROWS) - 1);
  const page = Math.min(lastPage, Math.floor(place.row / PAGE_ROWS));
  const first = page * PAGE_ROWS;
  const isD100 = tableDice(draft.dice) === 'd100';

  useEffect(() => {
    if (place.field)
      body.current?.querySelector<HTMLElement>(`[data-row="${place.row + 1}"] ${place.field}`)?.focus();
  }, [place]);

  function changeWithWayBack(next: Draft, words: string): void {
    onChange(next);
    toast(words, { label: 'Take back', run: () => onChange(draft) });
  }

  function addRow(): void {
    onChange(withNewRow(draft));
    setPlace({ row: rows.length, field: 'textarea' });
  }

  const footer = (
    <>
      {problems.length > 0 && (
        <details class="tables-to-mend" open={startsOpen}>
          <summary>{counted(problems.length, 'thing')} to mend</summary>
          <ProblemList
            problems={problems}
            onMend={(mend) => onChange(mend.apply(draft))}
            onGoTo={(row) => setPlace({ row, field: 'input' })}
          />
        </details>
      )}
      {actions}
    </>
  );
  return (
    <Sheet title={title} fullScreen onClose={onClose} actions={footer}>
      <div ref={body} class="stack tables-editor">
        {children}
        <div class="tables-name-and-dice">
          <TextField
            label="Name"
            maxLength={LONGEST_TABLE_NAME}
            value={draft.name}
            onInput={(name) => onChange({ ...draft, name })}
          />
          <TextField label="Dice" value={draft.dice} onInput={(dice) => onChange({ ...draft, dice })} />
        </div>
        {isD100 && (
          <Toggle
            label="Terrain table"
            hint="Choose how each row is drawn on a map"
            checked={isTerrain}
            onChange={setTerrain}
          />
        )}
        {lastPage > 0 && (
          <Select
            label="Rows shown"
            options={range(0, lastPage)}
            value={page}
            describe={(each) => `${each * PAGE_ROWS + 1} to ${Math.min(rows.length, (each + 1) * PAGE_ROWS)}`}
            onChange={(each) => setPlace({ row: each * PAGE_ROWS })}
          />
        )}
        <ol>
          {rows.slice(first, first + PAGE_ROWS).map((row, offset) => {
            const index = first + offset;
            return (
              <EditorRow
                key={index}
                number={index + 1}
                row={row}
                isTerrain={isTerrain && isD100}
                onChange={(change) => onChange(withRow(draft, index, change))}
                onDelete={() => changeWithWayBack(withoutRow(draft, index), `Row ${index + 1} deleted`)}
              />
            );
          })}
        </ol>
        <div class="row fill">
          <Button icon={Plus} onClick={addRow}>
            Add a row
          </Button>
          <Button icon={ListOrdered} onClick={() => changeWithWayBack(renumbered(draft), 'Rows renumbered')}>
            Renumber
          </Button>
        </div>
        <p class="hint">
          A result can roll dice, as in <b>2d6 wolves</b>, or another of your tables, as in{' '}
          <b>[[Treasure]]</b>.
        </p>
      </div>
    </Sheet>
  );
}
