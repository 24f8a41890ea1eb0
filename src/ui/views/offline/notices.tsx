import { type Signal, signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { isInstalled, isIos } from '../../../platform/install';
import { applyUpdate, offline, storedShare, update } from '../../../platform/offline';
import { preference } from '../../../platform/preferences';
import { Button, IconButton } from '../../kit/button';
import './offline.css';

export const NEEDS_HTTPS = 'Offline use needs https. At this address the game works only while connected.';
export const IOS_STEPS = 'To install: Share, then Add to Home Screen.';

const adviceRead = preference<boolean>('install-advice-read', [false, true]);
const updatePutOff = signal(false);

function advice(): string | undefined {
  if (!isSecureContext) return NEEDS_HTTPS;
  return isIos && !isInstalled ? `${IOS_STEPS} Play in this tab won’t carry over.` : undefined;
}

interface NoticeProps {
  text: string;
  done: Signal<boolean>;
  action?: VNode;
}

function Notice({ text, done, action }: NoticeProps): VNode | null {
  if (done.value) return null;
  return (
    <div class="notice offline-notice">
      <p>{text}</p>
      {action}
      <IconButton
        icon={X}
        label={action ? 'Later' : 'Got it'}
        onClick={() => {
          done.value = true;
        }}
      />
    </div>
  );
}

export function OfflineNotices(): VNode {
  const worker = update.value;
  const line = advice();
  return (
    <aside class="offline" aria-label="Offline use" aria-live="polite">
      {worker && (
        <Notice
          text="A new version is ready."
          done={updatePutOff}
          action={
            <Button look="quiet" onClick={() => applyUpdate(worker)}>
              Update
            </Button>
          }
        />
      )}
      {line && <Notice text={line} done={adviceRead} />}
      {offline.value === 'storing' && (
        // A screen reader would read out every step.
        <p class="offline-ready" aria-hidden>
          Storing for offline use: {Math.round(100 * storedShare.value)}%
        </p>
      )}
      {offline.value === 'stored' && <p class="offline-ready">Ready to work offline</p>}
    </aside>
  );
}
