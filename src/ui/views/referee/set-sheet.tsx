import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { lockName, setLock, stayHere } from '../../../engine/campaign/referee-commands';
import { isLocked, type Lockable } from '../../../engine/environment/house-rules';
import { type Outlook, type SceneChanges, terrainOf } from '../../../engine/environment/scene';
import { COMPASS, compassLabel, POSITION_LABELS } from '../../../engine/environment/trackers';
import { WATERS, waterLabel } from '../../../engine/environment/water';
import { setByHand } from '../../../engine/play/set-by-hand';
import { TERRAIN_TABLES, TERRAINS } from '../../../engine/terrain/terrain';
import { Button } from '../../kit/button';
import { Choices, Toggle } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import type { Settable } from '../scene/tracker-tiles';
import './referee.css';

export function LockToggle({ part, hint }: { part: Lockable; hint?: string }): VNode {
  const { rules } = useHead().state;
  return (
    <Toggle
      label={`Lock the ${lockName(part)}`}
      hint={hint}
      checked={isLocked(part, rules)}
      onChange={(locked) => play(setLock(part, locked))}
    />
  );
}

export function StayHere(): VNode {
  const { rules } = useHead().state;
  return (
    <Toggle
      label="Stay here"
      hint="Our house rule: the cards move only the weather, temperature and wind."
      checked={Boolean(rules.staying)}
      onChange={(staying) => play(stayHere(staying))}
    />
  );
}

interface Option {
  label: string;
  changes: SceneChanges;
  current: boolean;
}

function optionsFor(part: Settable, { scene, rules }: Outlook): Option[] {
  if (part === 'water') {
    return WATERS.map((water) => ({
      label: waterLabel(water),
      changes: { water },
      current: water === scene.water,
    }));
  }
  if (part === 'ground') {
    return TERRAINS.map((terrain) => ({
      label: TERRAIN_TABLES[terrain].name,
      changes: { terrain },
      current: terrain === terrainOf(scene, rules),
    }));
  }
  return POSITION_LABELS[part].map((label, index) => ({
    label,
    changes: { [part]: index + 1 },
    current: index + 1 === scene.markers[part],
  }));
}

interface SetSheetProps {
  part: Settable;
  onD100: () => void;
  onClose: () => void;
}

export function SetSheet({ part, onD100, onClose }: SetSheetProps): VNode {
  const { state } = useHead();

  async function choose({ changes, current }: Option): Promise<void> {
    const nothingToDo = current && state.scene.ground;
    if (nothingToDo || (await play(setByHand(changes)))) onClose();
  }

  return (
    <Sheet title={part === 'ground' ? 'Terrain table for this scene' : `Set the ${part}`} onClose={onClose}>
      <div class="stack set-sheet">
        {part === 'wind' && (
          <Choices
            label="Blowing from"
            options={[...COMPASS.keys()]}
            value={state.scene.markers.direction}
            describe={compassLabel}
            onChange={(direction) => play(setByHand({ direction }))}
          />
        )}
        <ul class="menu">
          {optionsFor(part, state).map((option) => (
            <li key={option.label}>
              <button type="button" aria-current={option.current} onClick={() => choose(option)}>
                {option.label}
                {option.current && <Check size={18} aria-hidden />}
              </button>
            </li>
          ))}
        </ul>
        {part === 'ground' && state.rules.groundByDice && <Button onClick={onD100}>Enter a real d100</Button>}
        <LockToggle part={part} hint="Our house rule: cards leave it as it is." />
        {part === 'wind' && <LockToggle part="direction" />}
      </div>
    </Sheet>
  );
}
