import { Delete, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useId, useMemo, useState } from 'preact/hooks';
import type { Battle } from '../../../engine/battle/battle';
import { realDiceProgress, type WantedThrow } from '../../../engine/battle/given-throws';
import type { BattleOptions } from '../../../engine/battle/options';
import { range } from '../../../engine/lists';
import { drafts, keepDraft } from '../../../platform/drafts';
import { Button, IconButton } from '../../kit/button';
import { announce } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { freshSeed } from '../../session/source';
import { RollList } from '../../views/rolls/why';
import './battle.css';

const DRAFT = 'battle-real-dice';

/** Throws mean nothing under other options, so they are kept together. */
interface Throws {
  seed: number;
  options: BattleOptions;
  faces: number[];
}

function throwsSoFar(options: BattleOptions): Throws {
  const kept = drafts.value[DRAFT] as Throws | undefined;
  try {
    if (kept && JSON.stringify(kept.options) === JSON.stringify(options)) {
      realDiceProgress(kept.seed, options, kept.faces);
      return kept;
    }
  } catch {
    // A draft that makes no table is dropped.
  }
  return { seed: freshSeed(), options, faces: [] };
}

/** For each face, the cells of a three by three grid that have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function DieFace({ face }: { face: number }): VNode {
  return (
    <svg viewBox="0 0 36 36" aria-hidden="true">
      <rect x="1" y="1" width="34" height="34" rx="7" />
      {PIPS[face - 1]?.map((cell) => (
        <circle key={cell} cx={10 + 8 * (cell % 3)} cy={10 + 8 * Math.floor(cell / 3)} r="3" />
      ))}
    </svg>
  );
}

/** The keys keep their places and their names from throw to throw, so that one can be tapped twice running. */
function Keys({ wanted, onFace }: { wanted?: WantedThrow; onFace: (face: number) => void }): VNode {
  const id = useId();
  return (
    <fieldset class="die-keys" data-repeatable>
      <legend>{wanted?.label ?? 'That is every throw'}</legend>
      {range(1, PIPS.length).map((face) => {
        const row = wanted?.table.rows.find(({ min, max }) => min <= face && face <= max);
        return (
          <button
            key={face}
            type="button"
            class="panel"
            aria-label={String(face)}
            aria-describedby={id + face}
            aria-disabled={!row}
            onClick={() => row && onFace(face)}
          >
            <DieFace face={face} /> <span id={id + face}>{row?.text ?? (wanted && 'Throw again')}</span>
          </button>
        );
      })}
    </fieldset>
  );
}

interface RealDiceSheetProps {
  options: BattleOptions;
  /** Gives `false` if the table could not be kept. */
  onThrown: (battle: Battle) => unknown;
  onClose: () => void;
}

export function BattleDiceSheet({ options, onThrown, onClose }: RealDiceSheetProps): VNode {
  const [throws, setThrows] = useState(() => throwsSoFar(options));
  const { seed, faces } = throws;
  const progress = useMemo(() => realDiceProgress(seed, throws.options, faces), [throws]);
  const wanted = 'wanted' in progress ? progress.wanted : undefined;
  useEffect(() => {
    const last = progress.rolls.at(-1);
    const next = wanted ? `Throw for: ${wanted.label}.` : 'That is every throw.';
    announce([last && `${last.result}.`, last?.rule, next].filter(Boolean).join(' '));
  }, [progress]);

  function enter(entered: number[]): void {
    setThrows({ ...throws, faces: entered });
    keepDraft(DRAFT, { ...throws, faces: entered });
  }

  async function finish(): Promise<void> {
    if (!('battle' in progress) || (await onThrown(progress.battle)) === false) return;
    keepDraft(DRAFT);
    onClose();
  }

  const none = faces.length === 0;
  const actions = (
    <>
      <IconButton
        look="plain"
        icon={RotateCcw}
        label="Start again"
        disabled={none}
        onClick={() => enter([])}
      />
      <IconButton
        look="plain"
        icon={Delete}
        label="Take back a throw"
        disabled={none}
        data-repeatable
        onClick={() => enter(faces.slice(0, -1))}
      />
      <Button look="primary" disabled={wanted !== undefined} onClick={finish}>
        Show the table
      </Button>
    </>
  );
  return (
    <Sheet fullScreen title="Real dice" onClose={onClose} actions={actions}>
      <div class="battle-dice">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="battle-dice-log" aria-label="Throws so far" tabIndex={0}>
          {none ? (
            <p class="hint">
              Throw one die at a time, and tap what it shows: first for the six areas, then the river, the
              roads and the details.
            </p>
          ) : (
            <RollList rolls={progress.rolls} />
          )}
        </section>
        <Keys wanted={wanted} onFace={(face) => enter([...faces, face])} />
      </div>
    </Sheet>
  );
}
