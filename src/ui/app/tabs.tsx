import { useComputed } from '@preact/signals';
import { BookOpen, Ellipsis, type LucideIcon, Map as MapIcon, Spade, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { campaign } from '../session/campaign';
import { route } from '../session/route';
import { needsBackup } from '../views/backup/needs-backup';

interface Tab {
  label: string;
  icon: LucideIcon;
  /** The tab opens the first. */
  screens: [string, ...string[]];
}

const TABS: Tab[] = [
  { label: 'Draw', icon: Spade, screens: ['draw', 'scene'] },
  { label: 'Map', icon: MapIcon, screens: ['field', 'battle', 'area'] },
  { label: 'Encounter', icon: Swords, screens: ['encounter'] },
  { label: 'Journal', icon: BookOpen, screens: ['journal'] },
  { label: 'More', icon: Ellipsis, screens: ['more', 'tables', 'odds', 'rules', 'settings', 'referee'] },
];

export function Tabs(): VNode {
  const current = useComputed(() => route.value.name).value;
  const remind = useComputed(() => campaign.value && needsBackup(campaign.value.head)).value;
  return (
    <nav class="tabs" aria-label="Main">
      {TABS.map(({ label, icon: Icon, screens }) => (
        <a
          key={label}
          href={screens[0] === 'draw' ? '#/' : `#/${screens[0]}`}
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
