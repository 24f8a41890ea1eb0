import type { VNode } from 'preact';
import { Refusal } from '../../engine/refusal';
import { Boundary } from '../kit/boundary';
import { Loading, Screen } from '../kit/frame';
import { Alert, Messages } from '../kit/message-area';
import { campaign, openFailure, unsavedBecause } from '../session/campaign';
import { route } from '../session/route';
import { ROUTE_NAMES } from '../session/route-names';
import { OfflineNotices } from '../views/offline/notices';
import { SCREENS } from './screens';
import { Tabs } from './tabs';
import './app.css';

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
