import { ChartBar, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { canKeepAwake, keepAwake } from '../../../platform/wake-lock';
import { Toggle } from '../../kit/controls';
import { MenuItem } from '../../kit/menu';

export function RefereeMenuItems(): VNode {
  return (
    <>
      <MenuItem
        icon={SlidersHorizontal}
        label="Referee’s controls"
        hint="Time of day, climate, country, pace and locks"
        href="#/referee"
      />
      <MenuItem icon={ChartBar} label="Odds" hint="What the next cards may bring" href="#/odds" />
    </>
  );
}

export function KeepAwake(): VNode {
  return (
    <Toggle
      label="Keep the screen awake"
      hint={canKeepAwake ? 'While the app is in view.' : 'This browser cannot, at this address.'}
      checked={canKeepAwake && keepAwake.value}
      disabled={!canKeepAwake}
      onChange={(on) => {
        keepAwake.value = on;
      }}
    />
  );
}
