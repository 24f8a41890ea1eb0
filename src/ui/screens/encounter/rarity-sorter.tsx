import { ArrowDown, ArrowUp, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { curvePicture } from '../../../drawing/encounter/pictures';
import { splitAtSlashes } from '../../../engine/encounter/halves';
import { ENTRY_NAMES, LONGEST_ENTRY, type OwnRegion } from '../../../engine/encounter/own-region';
import { chanceOf, RARITIES, RARITY_DICE, type Rarity, TOTALS_OF } from '../../../engine/encounter/rarity';
import { capitalised, percent } from '../../../engine/words';
import { IconButton } from '../../kit/button';
import { announce } from '../../kit/messages';
import { Picture } from '../../kit/picture';
import { PALETTE } from '../../views/encounter/group-view';

const SUGGESTIONS = 'regions-suggestions';

type Creatures = OwnRegion['creatures'];

interface SorterProps {
  creatures: Creatures;
  onChange: (creatures: Creatures) => void;
}

/** Shows how an entry with a slash is read. */
function Sides({ entry }: { entry: string }): VNode | null {
  if (!entry.includes('/')) return null;
  const sides = splitAtSlashes(entry);
  if (sides.length < 2) return <p class="hint regions-sides">Read as one result.</p>;
  return (
    <p class="hint regions-sides">
      Read as a choice:{' '}
      {sides.map((side, index) => (
        <span key={index}>
          {index > 0 && ' or '}
          <b>{side}</b>
        </span>
      ))}
    </p>
  );
}

/** An empty box always waits at the end, and typing in it adds a creature. */
function Grade({ rarity, creatures, onChange }: SorterProps & { rarity: Rarity }): VNode {
  const list = useRef<HTMLDivElement>(null);
  const entries = creatures[rarity];
  const totals = TOTALS_OF[rarity];
  const chance = percent(chanceOf(rarity), 0);
  const focusOn = (index: number): void => list.current?.querySelectorAll('input')[index]?.focus();

  function put(index: number, texts: string[]): void {
    const changed = entries.toSpliced(index, 1, ...texts);
    onChange({ ...creatures, [rarity]: changed.slice(0, changed.findLastIndex(Boolean) + 1) });
  }

  function paste(index: number, event: ClipboardEvent): void {
    const lines =
      event.clipboardData
        ?.getData('text')
        .split(/[\r\n]+/)
        .filter((line) => line.trim()) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    put(index, [...entries.slice(index, index + 1).filter(Boolean), ...lines]);
  }

  function mover(index: number, step: 1 | -1): VNode {
    const text = entries[index] ?? '';
    const to = RARITIES[RARITIES.indexOf(rarity) + step];
    const move = (): void => {
      if (!to) return;
      onChange({ ...creatures, [rarity]: entries.toSpliced(index, 1), [to]: [...creatures[to], text] });
      announce(`${text} is now ${to}`);
    };
    const label = `Make ${text} ${step > 0 ? 'rarer' : 'more common'}`;
    return <IconButton icon={step > 0 ? ArrowDown : ArrowUp} label={label} disabled={!to} onClick={move} />;
  }

  return (
    <section class="panel regions-grade">
      <header class="row apart">
        <h2>
          {capitalised(rarity)} <span class="hint">{chance}</span>
        </h2>
        <Picture
          drawing={curvePicture(totals, PALETTE)}
          label={`${totals.length} of the totals of ${RARITY_DICE}`}
        />
      </header>
      <div ref={list}>
        {[...entries, ''].map((text, index) => (
          <div key={index} class="row regions-entry">
            <div class="field">
              <input
                type="text"
                list={SUGGESTIONS}
                aria-label={`${capitalised(rarity)} creature ${index + 1}`}
                placeholder="Add a creature"
                enterKeyHint="next"
                maxLength={LONGEST_ENTRY}
                value={text}
                onInput={({ currentTarget }) => put(index, [currentTarget.value])}
                onPaste={(event) => paste(index, event)}
                onKeyDown={({ key }) => key === 'Enter' && focusOn(index + 1)}
              />
            </div>
            {text && mover(index, -1)}
            {text && mover(index, 1)}
            {text && <IconButton icon={X} label={`Remove ${text}`} onClick={() => put(index, [])} />}
            <Sides entry={text} />
          </div>
        ))}
      </div>
    </section>
  );
}

export function RaritySorter(props: SorterProps): VNode {
  return (
    <div class="columns">
      {RARITIES.map((rarity) => (
        <Grade key={rarity} rarity={rarity} {...props} />
      ))}
      <datalist id={SUGGESTIONS}>
        {ENTRY_NAMES.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}
