import { ShieldAlert, ShieldCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askToKeepData, isDataKept } from '../../../platform/persistence';
import { Button } from '../../kit/button';
import { toast } from '../../kit/messages';
import { useLoaded } from '../../kit/use-loaded';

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
        <p class="settings-verdict">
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
