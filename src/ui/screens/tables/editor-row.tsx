import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { DraftRow } from '../../../engine/tables/draft';
import { FEATURES, featureOfRow } from '../../../engine/terrain/terrain';
import { IconButton } from '../../kit/button';
import { Select, TextField } from '../../kit/controls';

const MARKER = 'marker';

interface EditorRowProps {
  number: number;
  row: DraftRow;
  isTerrain: boolean;
  onChange: (change: Partial<DraftRow>) => void;
  onDelete: () => void;
}

export function EditorRow({ number, row, isTerrain, onChange, onDelete }: EditorRowProps): VNode {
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
