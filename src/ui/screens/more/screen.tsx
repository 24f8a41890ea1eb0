import {
  Archive,
  BookOpen,
  CircleCheck,
  CloudDownload,
  CloudOff,
  Dices,
  Download,
  Eye,
  type LucideIcon,
  RefreshCw,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { installOffer, isInstalled, isIos } from '../../../platform/install';
import { applyUpdate, keepOffline, offline, storedShare, update } from '../../../platform/offline';
import { Button } from '../../kit/button';
import { Screen } from '../../kit/frame';
import { MenuItem } from '../../kit/menu';
import { attempt } from '../../kit/messages';
import Reminder from '../../views/backup/reminder';
import { IOS_STEPS, NEEDS_HTTPS } from '../../views/offline/notices';
import { RefereeMenuItems } from '../../views/referee/controls';

function describeOffline(): [LucideIcon, string] {
  if (!isSecureContext) return [CloudOff, NEEDS_HTTPS];
  if (offline.value === 'checking') return [CloudDownload, 'Checking what is stored for offline use…'];
  if (offline.value === 'storing') return [CloudDownload, 'Storing the app for offline use…'];
  if (offline.value === 'failed') {
    return [
      CloudOff,
      'The app could not be stored for offline use. Reload while connected, outside a private window.',
    ];
  }
  return [CircleCheck, 'Ready to work offline.'];
}

/** The browser's offer can be taken up only once. */
async function install(): Promise<void> {
  const offer = installOffer.value;
  installOffer.value = undefined;
  await offer?.prompt();
}

function HowToInstall(): VNode {
  if (installOffer.value) {
    return (
      <Button icon={Download} onClick={() => attempt(install)}>
        Install app
      </Button>
    );
  }
  return (
    <p class="hint">
      {isIos
        ? `${IOS_STEPS} The installed app keeps its own campaigns: bring this one over with a backup.`
        : 'Install it from the browser’s menu. On an iPhone, tap Share, then Add to Home Screen.'}
    </p>
  );
}

function InstallPanel(): VNode {
  const [Icon, text] = describeOffline();
  const worker = update.value;
  // The cache may have been deleted since the app was opened.
  useEffect(() => void keepOffline(), []);
  return (
    <div class="stack">
      <p class="icon-line">
        <Icon size={20} aria-hidden />
        {text}
      </p>
      {offline.value === 'storing' && <progress aria-label="Stored so far" value={storedShare.value} />}
      {worker && (
        <Button icon={RefreshCw} onClick={() => applyUpdate(worker)}>
          Switch to the new version
        </Button>
      )}
      {isSecureContext && !isInstalled && <HowToInstall />}
    </div>
  );
}

export default function MoreScreen(): VNode {
  return (
    <Screen title="More">
      <div class="stack">
        <ul class="menu">
          <RefereeMenuItems />
          <MenuItem
            icon={Eye}
            label="Players’ window"
            hint="Follows play, for a second screen"
            onClick={() => open('#/players', 'players')}
          />
          <MenuItem icon={Dices} label="Tables" hint="Roll any table, or bring your own" href="#/tables" />
          <MenuItem
            icon={BookOpen}
            label="Rules"
            hint="The five systems, our readings, and credits"
            href="#/rules"
          />
          <MenuItem
            icon={Archive}
            label="Campaigns and backups"
            hint="Also the theme and other settings"
            href="#/settings"
          />
        </ul>
        <Reminder />
        <InstallPanel />
      </div>
    </Screen>
  );
}
