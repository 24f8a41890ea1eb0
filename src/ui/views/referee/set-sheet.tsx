import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { COMPASS, compassLabel } from '../../../engine/environment/compass';
import { type Outlook, type SceneChanges, terrainOf } from '../../../engine/environment/scene';
import { POSITION_LABELS } from '../../../engine/environment/trackers';
import { WATERS, waterLabel } from '../../../engine/environment/water';
import { TERRAIN_TABLES, TERRAINS } from '../../../engine/terrain/terrain';
import { Button } from '../../kit/button';
import { Choices } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';
import { useHead } from '../../session/campaign';
import { playSetByHand } from '../scene/scene-actions';
import type { Settable } from '../scene/tracker-tiles';
import { LockToggle } from './locks';
import './set-sheet.css';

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
    if (nothingToDo || (await playSetByHand(changes))) onClose();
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
            onChange={(direction) => playSetByHand({ direction })}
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
