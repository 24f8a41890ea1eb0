import { Plus, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { RegionNote } from '../../../engine/encounter/notes';
import {
  columnOf,
  LONGEST_ENTRY,
  LONGEST_REGION_NAME,
  type OwnRegion,
} from '../../../engine/encounter/own-region';
import { checkOf, type Frequency, frequencyInWords } from '../../../engine/encounter/regions';
import { MOST_CHECKS } from '../../../engine/encounter/schema';
import { range } from '../../../engine/lists';
import { rangeLabel } from '../../../engine/tables/table';
import { capitalised } from '../../../engine/words';
import { Button, IconButton } from '../../kit/button';
import { Select, TextField } from '../../kit/controls';
import { Screen } from '../../kit/frame';
import { TableView } from '../../views/rolls/why';
import { RaritySorter } from './rarity-sorter';

interface NotesEditorProps {
  notes: readonly RegionNote[];
  onChange: (notes: readonly RegionNote[]) => void;
}

function NotesEditor({ notes, onChange }: NotesEditorProps): VNode {
  return (
    <section class="stack">
      <h2>Notes</h2>
      <p class="hint">
        A note replaces a creature, however it was reached. With no replacement, the creature is rolled again.
      </p>
      {notes.map((note, index) => (
        <div key={index} class="row regions-entry">
          <TextField
            label={`Note ${index + 1}: creature`}
            bare
            placeholder="Creature"
            maxLength={LONGEST_ENTRY}
            value={note.creature}
            onInput={(creature) => onChange(notes.with(index, { ...note, creature }))}
          />
          <span aria-hidden>→</span>
          <TextField
            label={`Note ${index + 1}: replacement`}
            bare
            placeholder="Roll again"
            maxLength={LONGEST_ENTRY}
            value={note.becomes ?? ''}
            onInput={(becomes) => onChange(notes.with(index, { ...note, becomes }))}
          />
          <IconButton
            icon={X}
            label={`Remove note ${index + 1}`}
            onClick={() => onChange(notes.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button icon={Plus} onClick={() => onChange([...notes, { creature: '' }])}>
        Add a note
      </Button>
    </section>
  );
}

const FREQUENCIES: Frequency[] = ['weekly', ...range(1, MOST_CHECKS)];

const MEANS = {
  '2d6 wolves': 'says how many. A creature that the app knows needs no number.',
  'Goblin / Kobold': 'is an even roll, or your choice.',
  'Bandits (sword/bow)': 'is one result. So is a slash in w/, and/or or 1/2.',
  'Orc (S) / Troll (N)': 'goes by the half of the region: N, S, E or W.',
  Undead: 'rolls on that subtable. Patrol and Moor Wraith work too.',
  '[[Name]]': 'rolls on a table of your own.',
};

interface RegionEditorProps {
  region: OwnRegion;
  onChange: (region: OwnRegion) => void;
  onSave: () => void;
  onCancel: () => void;
  /** Notices, above the region. */
  children?: ComponentChildren;
}

export function RegionEditor({ region, onChange, onSave, onCancel, children }: RegionEditorProps): VNode {
  const change = (changes: Partial<OwnRegion>): void => onChange({ ...region, ...changes });
  return (
    <Screen
      title="Build a region"
      actions={
        <>
          <Button onClick={onCancel}>Cancel</Button>
          <Button look="primary" onClick={onSave}>
            Save region
          </Button>
        </>
      }
    >
      <div class="stack">
        {children}
        <TextField
          label="Name"
          value={region.name}
          maxLength={LONGEST_REGION_NAME}
          onInput={(name) => change({ name })}
        />
        <div class="row fill">
          <Select
            label="Encounter on"
            options={range(1, 6).reverse()}
            value={region.needs}
            describe={(needs) => `${rangeLabel(checkOf({ needs }))} on a d6`}
            onChange={(needs) => change({ needs })}
          />
          <Select
            label="Checked"
            options={FREQUENCIES}
            value={region.checks}
            describe={(checks) => capitalised(frequencyInWords(checks))}
            onChange={(checks) => change({ checks })}
          />
        </div>
        <RaritySorter creatures={region.creatures} onChange={(creatures) => change({ creatures })} />
        <details>
          <summary>What an entry can say</summary>
          <ul class="stack regions-means">
            {Object.entries(MEANS).map(([example, meaning]) => (
              <li key={example}>
                <code>{example}</code> {meaning}
              </li>
            ))}
          </ul>
        </details>
        <NotesEditor notes={region.notes} onChange={(notes) => change({ notes })} />
        <TableView table={{ ...columnOf(region), name: 'The table that this makes' }} />
      </div>
    </Screen>
  );
}
