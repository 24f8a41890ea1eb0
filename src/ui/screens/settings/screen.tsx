import { ShieldAlert, ShieldCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { askToKeepData, isDataKept } from '../../../platform/persistence';
import { themeChoice } from '../../../platform/theme';
import { isWakeRefused, keepAwake, wakeObstacle } from '../../../platform/wake-lock';
import { Boundary } from '../../kit/boundary';
import { Button } from '../../kit/button';
import { Choices, FileButton, Toggle } from '../../kit/controls';
import { Screen } from '../../kit/frame';
import { JobProgress } from '../../kit/job';
import { Alert } from '../../kit/message-area';
import { toast } from '../../kit/messages';
import { useLoaded } from '../../kit/use-loaded';
import { exportBackup, importBackup } from '../../session/backups';
import { campaign, openFailure } from '../../session/campaign';
import { clearAbandonedImports } from '../../session/campaign-list';
import { Backups } from './backups';
import { Campaigns } from './campaigns';
import './settings.css';

function verdictOf(kept: boolean | undefined): string {
  if (kept) return 'The browser has agreed to keep your campaigns.';
  const answer = kept === false ? 'has not agreed' : 'cannot be asked';
  return `The browser ${answer} to keep your campaigns, and may clear them if the device runs short of space.`;
}

export function Keeping(): VNode {
  const [asked, setAsked] = useState(0);
  const answer = useLoaded(async () => ({ kept: await isDataKept() }), [asked]);
  const Icon = answer?.kept ? ShieldCheck : ShieldAlert;
  async function ask(): Promise<void> {
    const agreed = await askToKeepData();
    toast(
      agreed
        ? 'The browser agreed'
        : 'The browser said no. It is more likely to agree once the app is installed.',
    );
    setAsked(asked + 1);
  }
  return (
    <section class="stack">
      <h2>Is it safe here?</h2>
      {answer && (
        <p class="icon-line">
          <Icon size={22} aria-hidden />
          {verdictOf(answer.kept)}
        </p>
      )}
      {answer?.kept === false && <Button onClick={ask}>Ask the browser to keep them</Button>}
      <p class="hint">
        Campaigns live on this device alone. Clearing the browser’s site data, or closing a private window,
        erases them. So does Safari, after seven days of use without a visit here. An app on the Home Screen
        is spared that, but keeps its own campaigns: move yours to it with a backup.
      </p>
    </section>
  );
}

const THEME_LABELS = { auto: 'Automatic', light: 'Light', dark: 'Dark' };

/** Works with no campaign open, since this is where the player comes when one is damaged. */
function KeepAwake(): VNode {
  const isOn = !wakeObstacle && keepAwake.value;
  const refusal = isOn && isWakeRefused.value && 'The browser refuses for now, as it may on a low battery.';
  return (
    <Toggle
      label="Keep the screen awake"
      hint={wakeObstacle ?? (refusal || 'While the app is in view.')}
      checked={isOn}
      disabled={Boolean(wakeObstacle)}
      onChange={(on) => {
        keepAwake.value = on;
      }}
    />
  );
}

export default function SettingsScreen(): VNode {
  // If this fails, it is left for the next visit.
  useEffect(clearAbandonedImports, []);
  return (
    <Screen
      title="Campaigns and backups"
      class="settings"
      actions={
        <>
          <JobProgress />
          <FileButton label="Import backup" onFile={importBackup} />
          <Button look="primary" disabled={!campaign.value} onClick={exportBackup}>
            Export backup
          </Button>
        </>
      }
    >
      <div class="stack settings-sections">
        {openFailure.value && <Alert>{openFailure.value}</Alert>}
        <Boundary fallback={(message) => (openFailure.value ? <span /> : <Alert>{message}</Alert>)}>
          <Campaigns />
        </Boundary>
        <Backups />
        <Keeping />
        <section class="stack">
          <h2>This device</h2>
          <Choices
            label="Theme"
            options={['auto', 'light', 'dark'] as const}
            value={themeChoice.value}
            describe={(choice) => THEME_LABELS[choice]}
            onChange={(choice) => {
              themeChoice.value = choice;
            }}
          />
          <KeepAwake />
        </section>
      </div>
    </Screen>
  );
}
