import { type ReadonlySignal, useComputed } from '@preact/signals';
import { BookOpen, Ellipsis, type LucideIcon, Map as MapIcon, Spade, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { campaign } from '../session/campaign';
import { route } from '../session/route';
import { needsBackup } from '../views/backup/needs-backup';
import { lastMap } from '../views/map/last-map';

interface Tab {
  label: string;
  icon: LucideIcon;
  screens: [string, ...string[]];
  /** Without it, the tab opens its first screen. */
  opens?: ReadonlySignal<string>;
}

const TABS: Tab[] = [
  { label: 'Draw', icon: Spade, screens: ['draw', 'scene'] },
  { label: 'Map', icon: MapIcon, screens: ['field', 'journey', 'battle', 'area'], opens: lastMap },
  { label: 'Encounter', icon: Swords, screens: ['encounter'] },
  { label: 'Journal', icon: BookOpen, screens: ['journal'] },
  { label: 'More', icon: Ellipsis, screens: ['more', 'tables', 'odds', 'rules', 'settings', 'referee'] },
];

export function Tabs(): VNode {
  const current = useComputed(() => route.value.name).value;
  const remind = useComputed(() => campaign.value && needsBackup(campaign.value.head)).value;
  return (
    <nav class="tabs" aria-label="Main">
      {TABS.map(({ label, icon: Icon, screens, opens }) => (
        <a
          key={label}
          href={screens[0] === 'draw' ? '#/' : `#/${opens?.value ?? screens[0]}`}
          aria-current={screens.includes(current) ? 'page' : undefined}
        >
          <Icon size={20} aria-hidden />
          {label}
          {screens[0] === 'more' && remind && <i class="tab-dot" title="Time for a backup" aria-hidden />}
        </a>
      ))}
    </nav>
  );
}
