import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  DEFAULT_SIGHTING,
  type SightingRules,
  saveSightingRules,
  sightingRules,
} from '../../../engine/field/sighting';
import { range } from '../../../engine/lists';
import { Button } from '../../kit/button';
import { Select, TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { toast } from '../../kit/messages';
import { edit } from '../../session/actions';
import { useQuery } from '../../session/queries';

const DISTANCES = [
  ['usual', 'Usual sighting, in yards'],
  ['lightWoods', 'In light woods, in yards'],
  ['denseWoods', 'In dense woods, in feet'],
] as const;

export function SightingSheet({ onClose }: { onClose: () => void }): VNode | null {
  const saved = useQuery(sightingRules);
  const [draft, setDraft] = useState<SightingRules>();
  const rules = draft ?? saved;
  if (!rules) return null;
  const save = async (): Promise<void> => {
    if (!(await edit(saveSightingRules(rules)))) return;
    onClose();
    toast('Surprise and sighting saved');
  };
  return (
    <FormSheet
      title="Surprise and sighting"
      action="Save"
      onSubmit={save}
      onClose={onClose}
      otherActions={<Button onClick={() => setDraft(DEFAULT_SIGHTING)}>Defaults</Button>}
    >
      <p class="hint">
        Match your rule book. These hold for this campaign’s fields and encounters; a link uses the defaults.
      </p>
      <Select
        label="Usual surprise"
        options={range(1, 6)}
        value={rules.surprise}
        describe={(chances) => `${chances} in 6`}
        onChange={(surprise) => setDraft({ ...rules, surprise })}
      />
      {DISTANCES.map(([cover, label]) => (
        <TextField
          key={cover}
          label={label}
          maxLength={40}
          value={rules[cover]}
          onInput={(dice) => setDraft({ ...rules, [cover]: dice })}
        />
      ))}
    </FormSheet>
  );
}
