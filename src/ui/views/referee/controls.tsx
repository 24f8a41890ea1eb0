import { ChartBar, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { MenuItem } from '../../kit/menu';

export function RefereeMenuItems(): VNode {
  return (
    <>
      <MenuItem
        icon={SlidersHorizontal}
        label="Referee’s controls"
        hint="Time of day, pace, country and climate"
        href="#/referee"
      />
      <MenuItem icon={ChartBar} label="Odds" hint="What the next cards may bring" href="#/odds" />
    </>
  );
}
