import { Pencil, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { openText } from '../../../engine/campaign/versions';
import { BESTIARY } from '../../../engine/encounter/creatures/bestiary';
import {
  addStatLine,
  DELETABLE_STAT_LINES,
  LONGEST_CREATURE_NAME,
  type StatLine,
  saveStatLines,
  statLineId,
} from '../../../engine/encounter/stat-lines';
import { capitalised } from '../../../engine/words';
import { Button, IconButton } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { Screen } from '../../kit/frame';
import { edit } from '../../session/actions';
import { useRecords } from '../../session/queries';
import { StatLineField } from '../../views/encounter/stat-lines';
import { Bin, moveToBin } from '../../views/history/bin';
import './regions.css';

const NAMES = BESTIARY.map(({ one }) => capitalised(one)).sort();

/** A line with no creature yet is a new one. */
function LineSheet({ line, onClose }: { line: StatLine; onClose: () => void }): VNode {
  const [draft, setDraft] = useState({ ...line, ...openText(line.text) });
  const id = useId();
  const save = (): Promise<boolean> => edit(line.creature ? saveStatLines([draft]) : addStatLine(draft));
  return (
    <FormSheet
      title="Your own stat line"
      action="Save"
      onSubmit={async () => (await save()) && onClose()}
      onClose={onClose}
    >
      {!line.creature && (
        <>
          <TextField
            label="Creature"
            list={id}
            maxLength={LONGEST_CREATURE_NAME}
            value={draft.creature}
            onInput={(creature) => setDraft({ ...draft, creature })}
          />
          <datalist id={id}>
            {NAMES.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </>
      )}
      <StatLineField line={draft} label={line.creature ? undefined : 'Its line'} onChange={setDraft} />
    </FormSheet>
  );
}

export default function StatLinesScreen(): VNode {
  const lines = useRecords('stat-line');
  const [editing, setEditing] = useState<StatLine>();
  return (
    <Screen
      title="Your own stat lines"
      actions={
        <Button look="primary" icon={Plus} onClick={() => setEditing({ creature: '', text: '' })}>
          New stat line
        </Button>
      }
    >
      <div class="stack">
        <p>
          The app has no game’s statistics. Keep a few lines of your own against any creature, and they show
          whenever it is met on <a href="#/encounter">Encounter</a>.
        </p>
        <ul class="stack">
          {lines?.map((line) => (
            <li key={line.creature} class="panel row apart regions-row">
              <h2>{line.creature}</h2>
              <div class="row">
                <IconButton icon={Pencil} label={`Edit ${line.creature}`} onClick={() => setEditing(line)} />
                <IconButton
                  icon={Trash2}
                  label={`Remove ${line.creature}`}
                  onClick={() => moveToBin(DELETABLE_STAT_LINES, [statLineId(line.creature)])}
                />
              </div>
              <p class="regions-stat-line">{line.text}</p>
            </li>
          ))}
        </ul>
        <Bin of={DELETABLE_STAT_LINES} />
      </div>
      {editing && <LineSheet line={editing} onClose={() => setEditing(undefined)} />}
    </Screen>
  );
}
