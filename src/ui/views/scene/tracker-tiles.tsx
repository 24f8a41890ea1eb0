import { Lock } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { degreesLabel } from '../../../engine/environment/climate';
import { type HouseRules, heldBy, type Lockable } from '../../../engine/environment/house-rules';
import type { Outlook } from '../../../engine/environment/scene';
import { STEER_RULES, steerOf } from '../../../engine/environment/steering';
import {
  compassLabel,
  LAST_POSITION,
  positionLabel,
  TRACKERS,
  type Tracker,
  towards,
} from '../../../engine/environment/trackers';
import { waterLabel } from '../../../engine/environment/water';
import { modulo } from '../../../engine/numbers';
import './tracker-tiles.css';

/** What a tap on the scene can ask to set. */
export type Settable = Tracker | 'water' | 'ground';

export interface PartProps {
  outlook: Outlook;
  /** Missing where the scene is only being looked at. */
  onSet?: (part: Settable) => void;
}

interface TileProps extends PartProps {
  part: Settable;
  label: string;
  move?: ComponentChildren;
  children: ComponentChildren;
}

/** Shown if a lock or Stay here holds the part. */
export function LockMark({ part, rules }: { part: Lockable; rules: HouseRules }): VNode | null {
  return heldBy(part, rules) ? <Lock size={12} role="img" aria-label="Locked" /> : null;
}

function Tile({ outlook, onSet, part, label, move, children }: TileProps): VNode {
  const Tag = onSet ? 'button' : 'div';
  const steer = part === 'ground' ? undefined : steerOf(part, outlook.rules.steers);
  const steerId = useId();
  return (
    <Tag class="tile" aria-describedby={steer && steerId} onClick={() => onSet?.(part)}>
      <span class={steer ? 'visually-hidden' : 'label'}>{label}</span>
      {steer && (
        <span id={steerId} class="label tile-steer" data-testid="steer" aria-hidden>
          {STEER_RULES[steer].label}
        </span>
      )}
      {heldBy(part, outlook.rules) ? <LockMark part={part} rules={outlook.rules} /> : move}
      {children}
    </Tag>
  );
}

/** For a marker that has ended lower on its tracker, and higher. */
const CHANGE_WORDS: Record<Tracker, [string, string]> = {
  population: ['busier', 'emptier'],
  elevation: ['lower', 'higher'],
  weather: ['better', 'worse'],
  temperature: ['colder', 'warmer'],
  wind: ['calmer', 'stronger'],
};

function TrackerTile({ tracker, ...props }: PartProps & { tracker: Tracker }): VNode {
  const { scene, rules } = props.outlook;
  const position = scene.markers[tracker];
  const isAfloat = tracker === 'elevation' && scene.sea;
  const steps = isAfloat ? 0 : (scene.steps?.[tracker] ?? 0);
  const from = modulo(position - steps - 1, LAST_POSITION) + 1;
  const move = steps !== 0 && (
    <span class="tile-move" role="img" aria-label={`moved ${Math.abs(steps)} ${towards(tracker, steps)}`}>
      {CHANGE_WORDS[tracker][position > from ? 1 : 0]}
    </span>
  );
  return (
    <Tile {...props} part={tracker} label={tracker} move={move}>
      <span class="tile-value">
        <span data-testid={tracker === 'wind' ? 'wind-strength' : tracker}>
          {isAfloat ? 'Sea' : positionLabel(tracker, position)}
        </span>
        {tracker === 'temperature' && rules.climate && `, ${degreesLabel(position, rules.climate)}`}
        {tracker === 'wind' && (
          <>
            , <span data-testid="wind-direction">{compassLabel(scene.markers.direction)}</span>
          </>
        )}
      </span>
      <span class="tile-track">
        {!isAfloat && <i style={{ '--at': from }} />}
        {!isAfloat && <i style={{ '--at': position }} />}
      </span>
    </Tile>
  );
}

export function TrackerTiles(props: PartProps): VNode {
  const { scene, rules } = props.outlook;
  return (
    <div class="tiles">
      {TRACKERS.map(
        (tracker) =>
          !(tracker === 'wind' && rules.windOff) && (
            <TrackerTile key={tracker} tracker={tracker} {...props} />
          ),
      )}
      {!rules.waterOff && (
        <Tile {...props} part="water" label="Major water">
          <span class="tile-value water" data-testid="water">
            {waterLabel(scene.water)}
          </span>
        </Tile>
      )}
    </div>
  );
}
