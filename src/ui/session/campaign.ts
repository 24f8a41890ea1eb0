// The open campaign as this tab shows it. The signal changes only after a commit.
import { batch, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Head } from '../../engine/campaign/records';
import type { Outlook } from '../../engine/environment/scene';
import { Refusal } from '../../engine/refusal';
import { isFull, isNewerDatabase, messageOf } from '../../platform/failure';
import { onOtherTabChange } from '../../platform/other-tabs';
import { loadScript } from '../../platform/scripts';
import { readFirstFrame, type Snapshot } from '../../storage/first-frame';
import { indexedDbStore } from '../../storage/indexed-db';
import type { Store } from '../../storage/store';
import { currentToast } from '../kit/messages';

const SECOND_TRY_MS = 400;

export let store: Store = indexedDbStore();

export const campaign = signal<Snapshot | undefined>(undefined);

/** Rises when any campaign may have changed, the open one or not. */
export const changeCount = signal(0);

/** Why no campaign could be opened. What is stored is then left as it is. */
export const openFailure = signal<string | undefined>(undefined);

/** Why play is in memory only. */
export const unsavedBecause = signal<'full' | 'blocked' | undefined>(undefined);

/** For actions. A screen that needs a campaign calls `useHead`. */
export function openHead(): Head {
  if (!campaign.value) throw new Refusal(openFailure.value ?? 'The campaign is still opening.');
  return campaign.value.head;
}

/** Screens are shown once opening has ended, so this throws only if it failed. The screen's boundary says why. */
export function useHead(): Head {
  if (!campaign.value) throw new Refusal(openFailure.value);
  return campaign.value.head;
}

/** The scene with the name of its place. */
export function useOutlook(): Outlook {
  const { state } = useHead();
  const place = campaign.value?.place;
  return useMemo(() => ({ ...state, place }), [state, place]);
}

export function show(snapshot: Snapshot): void {
  const shown = campaign.peek();
  const { id, revision } = snapshot.head;
  if (shown?.head.id === id && shown.head.revision === revision && shown.undo === snapshot.undo) return;
  batch(() => {
    // A toast's Undo is for the campaign that offered it.
    if (shown?.head.id !== id) currentToast.value = undefined;
    campaign.value = snapshot;
    openFailure.value = undefined;
  });
}

function fail(error: unknown): void {
  batch(() => {
    campaign.value = undefined;
    openFailure.value = messageOf(error);
  });
}

/** Stored data that cannot be read, as against storage that cannot be reached. */
function isAboutData(error: unknown): boolean {
  return error instanceof Refusal || isNewerDatabase(error);
}

async function load(): Promise<void> {
  const { readOpenCampaign, startFirstCampaign } = await loadScript(() => import('../../storage/snapshot'));
  show((await readOpenCampaign(store)) ?? (await startFirstCampaign(store)));
}

async function loadQuickly(): Promise<void> {
  const snapshot = await readFirstFrame(store);
  if (snapshot) show(snapshot);
  else await load();
}

/** On a cold start iOS can lose the first connections, which looks no different from blocked storage. */
async function loadAfterPause(error: unknown): Promise<void> {
  if (isAboutData(error)) throw error;
  await new Promise((resolve) => setTimeout(resolve, SECOND_TRY_MS));
  await load();
}

/** Reads the open campaign again. If storage is out of reach for now, what is shown stays. */
export async function refresh(): Promise<void> {
  try {
    await load();
  } catch (error) {
    if (isAboutData(error)) fail(error);
  }
}

/** Checks what the first frame took on trust, and reads again whenever another tab has written. */
export function keepSessionFresh(): void {
  onOtherTabChange(() => refresh().then(() => changeCount.value++));
  refresh();
}

export async function startSession(): Promise<void> {
  try {
    await loadQuickly().catch(loadAfterPause);
  } catch (error) {
    if (isAboutData(error)) return fail(error);
    store = (await import('../../storage/memory')).memoryStore();
    unsavedBecause.value = isFull(error) ? 'full' : 'blocked';
    await load();
  }
}
