import { Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { RegionNote } from '../../../engine/encounter/notes';
import { LONGEST_ENTRY } from '../../../engine/encounter/own-region';
import { Button, IconButton } from '../../kit/button';
import { TextField } from '../../kit/controls';

interface NotesEditorProps {
  notes: readonly RegionNote[];
  onChange: (notes: readonly RegionNote[]) => void;
}

export function NotesEditor({ notes, onChange }: NotesEditorProps): VNode {
  return (
    <section class="stack">
      <h2>Notes</h2>
      <p class="hint">
        A note replaces a creature, however it was reached. With no replacement, the creature is rolled again.
      </p>
      {notes.map((note, index) => (
        <div key={index} class="regions-entry">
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
