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
import { OfflineNotices } from '../views/offline/notices';
import { Tabs } from './tabs';
import './app.css';

/** Only Draw is loaded at start-up. */
export const SCREENS: Record<RouteName, ComponentType<ScreenProps>> = {
  draw: DrawScreen,
  scene: lazy(() => import('../screens/scene/screen'), Loading),
  journey: lazy(() => import('../screens/journey/screen'), Loading),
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

export function App(): VNode {
  const opened = campaign.value?.head.id ?? openFailure.value;
  return (
    <>
      <div class="page">
        <OfflineNotices />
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
