import { type ReadonlySignal, signal, useComputed } from '@preact/signals';
import { BookOpen, Ellipsis, type LucideIcon, Map as MapIcon, Spade, Swords } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import { Refusal } from '../../engine/refusal';
import { Boundary } from '../kit/boundary';
import { Loading, Screen, type ScreenProps } from '../kit/frame';
import { lazy } from '../kit/lazy';
import { Alert, Messages } from '../kit/message-area';
import DrawScreen from '../screens/draw/screen';
import { campaign, openFailure, unsavedBecause } from '../session/campaign';
import { route } from '../session/route';
import { ROUTE_NAMES, type RouteName } from '../session/route-names';
import { needsBackup } from '../views/backup/needs-backup';
import { lastMap } from '../views/map/choices';
import { OfflineNotices } from '../views/offline/notices';
import './app.css';

interface Tab {
  label: string;
  icon: LucideIcon;
  screens: [string, ...string[]];
  /** Without it, the tab opens its first screen. */
  opens?: ReadonlySignal<string>;
}

const TABS: Tab[] = [
  { label: 'Draw', icon: Spade, screens: ['draw', 'scene'] },
  { label: 'Map', icon: MapIcon, screens: ['field', 'journey', 'battle', 'area', 'map'], opens: lastMap },
  { label: 'Encounter', icon: Swords, screens: ['encounter'] },
  { label: 'Journal', icon: BookOpen, screens: ['journal'] },
  { label: 'More', icon: Ellipsis, screens: ['more', 'tables', 'odds', 'rules', 'settings', 'referee'] },
];

function Tabs(): VNode | null {
  const current = useComputed(() => route.value.name).value;
  const remind = useComputed(() => campaign.value && needsBackup(campaign.value.head)).value;
  // Each tab is one tap from a secret.
  if (current === 'players') return null;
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

/** Only Draw is loaded at start-up. */
export const SCREENS: Record<RouteName, ComponentType<ScreenProps>> = {
  draw: DrawScreen,
  scene: lazy(() => import('../screens/scene/screen'), Loading),
  journey: lazy(() => import('../screens/journey/screen'), Loading),
  players: lazy(() => import('../screens/players/screen'), Loading),
  map: lazy(() => import('../screens/map/screen'), Loading),
  field: lazy(() => import('../screens/field/screen'), Loading),
  battle: lazy(() => import('../screens/battle/screen'), Loading),
  area: lazy(() => import('../screens/area/screen'), Loading),
  encounter: lazy(() => import('../screens/encounter/screen'), Loading),
  journal: lazy(() => import('./entries'), Loading),
  more: lazy(() => import('../screens/more/screen'), Loading),
  referee: lazy(() => import('../screens/referee/screen'), Loading),
  odds: lazy(() => import('../screens/odds/screen'), Loading),
  tables: lazy(() => import('../screens/tables/screen'), Loading),
  rules: lazy(() => import('./chapters'), Loading),
  settings: lazy(() => import('../screens/settings/screen'), Loading),
};

function CurrentScreen(): VNode {
  const { name, params } = route.value;
  const known = ROUTE_NAMES.find((each) => each === name);
  if (!known) throw new Refusal(`This link asks for “${name}”, but there is no such screen.`);
  const Current = SCREENS[known];
  return <Current params={params} />;
}

function failedScreen(message: string): VNode {
  return (
    <Screen title="This can’t be shown">
      <div class="stack">
        <Alert>{message}</Alert>
        <p class="hint">Nothing that is stored has been changed.</p>
        <div class="row fill">
          <button type="button" class="button plain" onClick={() => location.reload()}>
            Reload
          </button>
          {openFailure.value && (
            <a class="button plain" href="#/settings">
              Campaigns and backups
            </a>
          )}
        </div>
      </div>
    </Screen>
  );
}

/** What is no part of the first frame waits for this. */
export const isStarted = signal(false);

const LastTime = lazy(() => import('../views/recap/last-time'));

function AfterStart(): VNode {
  return <Boundary fallback={() => null}>{isStarted.value && <LastTime />}</Boundary>;
}

export function App(): VNode {
  const opened = useComputed(() => campaign.value?.head.id ?? openFailure.value).value;
  return (
    <>
      <div class="page">
        <OfflineNotices />
        <AfterStart />
        {unsavedBecause.value && (
          <p class="notice" role="alert">
            Storage is {unsavedBecause.value}, so play is not being saved. Any saved campaign is untouched:
            reload to try again.
          </p>
        )}
        {opened ? (
          <Boundary key={`${opened} ${route.value.identity}`} fallback={failedScreen}>
            <CurrentScreen />
          </Boundary>
        ) : (
          <Loading />
        )}
      </div>
      <Tabs />
      <Messages />
    </>
  );
}
