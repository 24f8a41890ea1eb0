import type { VNode } from 'preact';
import { lockName, setLock, stayHere } from '../../../engine/campaign/referee-commands';
import { isLocked, isStaying, type Lockable } from '../../../engine/environment/house-rules';
import { Toggle } from '../../kit/controls';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';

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
      checked={isStaying(rules)}
      onChange={(staying) => play(stayHere(staying))}
    />
  );
}
