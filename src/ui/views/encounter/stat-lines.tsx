import { NotebookPen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hashVersion, openText } from '../../../engine/campaign/versions';
import type { Group } from '../../../engine/encounter/group';
import {
  creaturesWithLines,
  saveStatLines,
  statLinesFor,
  type TypedStatLine,
} from '../../../engine/encounter/stat-lines';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { attempt } from '../../kit/messages';
import { edit } from '../../session/actions';
import { campaign } from '../../session/campaign';
import { ask, useQuery } from '../../session/queries';
import { TextClash } from '../history/clash';

const STAT_LINE_EXAMPLE = 'Armour, hit dice, a page number…';

interface GroupsProps {
  groups: readonly Group[];
}

function creaturesIn(groups: readonly Group[]): string[] {
  return [...new Set(groups.flatMap(creaturesWithLines))];
}

function KeptLines({ groups }: GroupsProps): VNode | null {
  const creatures = creaturesIn(groups);
  const lines = useQuery(statLinesFor(creatures), [creatures.join()]);
  // The last answer stays while the next is on its way, and may be for other creatures.
  const kept = lines?.filter(({ creature, text }) => text && creatures.includes(creature)) ?? [];
  if (kept.length === 0) return null;
  return (
    <dl class="encounter-stats">
      {kept.map(({ creature, text }) => (
        <div key={creature}>
          <dt class={creatures.length > 1 ? 'label' : 'visually-hidden'}>{creature}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The player's own lines for these groups. A link shows even when no campaign can be opened. */
export function StatLines({ groups }: GroupsProps): VNode | null {
  return campaign.value ? <KeptLines groups={groups} /> : null;
}

interface StatLineFieldProps {
  line: TypedStatLine;
  onChange: (line: TypedStatLine) => void;
}

/** With a `label`, the line is a new one, whose creature is still being typed. */
export function StatLineField({ line, label, onChange }: StatLineFieldProps & { label?: string }): VNode {
  const { creature, text, opened } = line;
  const [saved] = useQuery(statLinesFor(label ? [] : [creature])) ?? [];
  return (
    <>
      {saved && hashVersion(text) !== opened && (
        <TextClash
          what={`The line for “${creature}”`}
          saved={saved.text}
          typed={line}
          onChange={(typed) => onChange({ ...line, ...typed })}
        />
      )}
      <TextField
        label={label ?? creature}
        rows={3}
        placeholder={STAT_LINE_EXAMPLE}
        value={text}
        onInput={(typed) => onChange({ ...line, text: typed })}
      />
    </>
  );
}

export function EditStatLines({ groups }: GroupsProps): VNode {
  const [lines, setLines] = useState<TypedStatLine[]>();
  async function open(): Promise<void> {
    const saved = await attempt(() => ask(statLinesFor(creaturesIn(groups))));
    setLines(saved?.map(({ creature, text }) => ({ creature, ...openText(text) })));
  }
  const close = (): void => setLines(undefined);
  return (
    <>
      <Button look="quiet" icon={NotebookPen} onClick={open}>
        Stat line
      </Button>
      {lines && (
        <FormSheet
          title="Your own stat line"
          action="Save"
          onSubmit={async () => (await edit(saveStatLines(lines))) && close()}
          onClose={close}
        >
          {lines.map((line, index) => (
            <StatLineField
              key={line.creature}
              line={line}
              onChange={(typed) => setLines(lines.with(index, typed))}
            />
          ))}
          <p class="hint">It shows whenever this creature is met. Empty it to remove it.</p>
        </FormSheet>
      )}
    </>
  );
}
