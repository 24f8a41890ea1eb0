import { signal } from '@preact/signals';
import { onOtherTabChange, tellOtherTabs } from '../../platform/other-tabs';
import { attempt } from '../kit/messages';
import { refresh } from './campaign';

/** Rises when any campaign may have changed, the open one or not. */
export const changeCount = signal(0);

onOtherTabChange(() => changeCount.value++);

/** After a write that went round the session's own actions. */
export async function showChanges(): Promise<void> {
  await refresh();
  changeCount.value++;
  tellOtherTabs();
}

/** Makes such a write, and says whether it was saved. A failure is shown as an alert. */
export async function change(write: () => Promise<unknown>): Promise<boolean> {
  const saved = await attempt(() => write().then(() => true));
  await showChanges();
  return saved ?? false;
}
