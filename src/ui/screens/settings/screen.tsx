import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { themeChoice } from '../../../platform/theme';
import { sweepImports } from '../../../storage/restore';
import { Boundary } from '../../kit/boundary';
import { Button } from '../../kit/button';
import { Choices, FileButton } from '../../kit/controls';
import { Screen } from '../../kit/frame';
import { JobProgress } from '../../kit/job';
import { Alert } from '../../kit/message-area';
import { campaign, openFailure, store } from '../../session/campaign';
import { KeepAwake } from '../../views/referee/keep-awake';
import { exportBackup, importBackup } from './backup-actions';
import { Backups } from './backups';
import { Campaigns } from './campaigns';
import { Keeping } from './keeping';
import './settings.css';

const THEME_LABELS = { auto: 'Automatic', light: 'Light', dark: 'Dark' };

/** Works with no campaign open, since this is where the player comes when one is damaged. */
export default function SettingsScreen(): VNode {
  // If this fails, it is left for the next visit.
  useEffect(() => void sweepImports(store, Date.now()).catch(() => undefined), []);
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
