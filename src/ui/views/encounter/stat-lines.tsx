import { NotebookPen } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import * as v from 'valibot';
import { hashVersion, openText } from '../../../engine/campaign/versions';
import { BESTIARY } from '../../../engine/encounter/creatures/bestiary';
import type { Group } from '../../../engine/encounter/group';
import {
  addStatLine,
  creaturesWithLines,
  LONGEST_CREATURE_NAME,
  saveStatLines,
  statLineId,
  statLinesFor,
  type TypedStatLine,
} from '../../../engine/encounter/stat-lines';
import { itemAt } from '../../../engine/lists';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { FormSheet } from '../../kit/form-sheet';
import { edit } from '../../session/actions';
import { campaign } from '../../session/campaign';
import { typedSchema, useKept } from '../../session/kept';
import { useQuery } from '../../session/queries';
import { TextClash } from '../history/clash';
import { DraftNotice } from '../history/draft';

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

function CreatureField({ value, onInput }: { value: string; onInput: (creature: string) => void }): VNode {
  const id = useId();
  const names = BESTIARY.map(({ one }) => capitalised(one)).sort();
  return (
    <>
      <TextField
        label="Creature"
        list={id}
        maxLength={LONGEST_CREATURE_NAME}
        value={value}
        onInput={onInput}
      />
      <datalist id={id}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

const linesSchema = v.pipe(v.array(v.object({ ...typedSchema.entries, creature: v.string() })), v.nonEmpty());

interface StatLineSheetProps {
  /** With none, the line is a new one, whose creature is typed too. */
  creatures: readonly string[];
  onClose: () => void;
}

export function StatLineSheet({ creatures, onClose }: StatLineSheetProps): VNode | null {
  const saved = useQuery(statLinesFor(creatures));
  const kept = useKept<TypedStatLine[]>('stat-line', creatures.map(statLineId).join(), linesSchema);
  if (!saved) return null;
  const isNew = creatures.length === 0;
  const start = isNew ? [{ creature: '', text: '' }] : saved;
  const lines = kept.value ?? start.map(({ creature, text }) => ({ creature, ...openText(text) }));
  const change = (index: number, changes: Partial<TypedStatLine>): void =>
    kept.keep(lines.with(index, { ...itemAt(lines, index), ...changes }));

  async function save(): Promise<void> {
    if (!(await edit(isNew ? addStatLine(itemAt(lines, 0)) : saveStatLines(lines)))) return;
    kept.keep();
    onClose();
  }

  return (
    <FormSheet title="Your own stat line" action="Save" onSubmit={save} onClose={onClose}>
      {lines.map((line, index) => (
        <Fragment key={index}>
          {isNew && (
            <CreatureField value={line.creature} onInput={(creature) => change(index, { creature })} />
          )}
          {!isNew && hashVersion(line.text) !== line.opened && (
            <TextClash
              what={`The line for “${line.creature}”`}
              saved={saved[index]?.text}
              typed={line}
              onChange={(typed) => change(index, typed)}
              onDiscard={kept.discard}
            />
          )}
          <TextField
            label={isNew ? 'Its line' : line.creature}
            rows={3}
            placeholder={STAT_LINE_EXAMPLE}
            value={line.text}
            onInput={(text) => change(index, { text })}
          />
        </Fragment>
      ))}
      <DraftNotice kept={kept} />
      {!isNew && <p class="hint">It shows whenever this creature is met. Empty it to remove it.</p>}
    </FormSheet>
  );
}

export function EditStatLines({ groups }: GroupsProps): VNode {
  // Another tab may roll other creatures while the sheet is open.
  const [creatures, setCreatures] = useState<string[]>();
  return (
    <>
      <Button look="quiet" icon={NotebookPen} onClick={() => setCreatures(creaturesIn(groups))}>
        Stat line
      </Button>
      {creatures && <StatLineSheet creatures={creatures} onClose={() => setCreatures(undefined)} />}
    </>
  );
}
