import { signal } from '@preact/signals';
import { messageOf } from '../../platform/failure';

export interface Toast {
  text: string;
  action?: { label: string; run: () => unknown };
  at: number;
}

export interface OpenSheet {
  id: string;
  close: () => void;
}

const SETTLE_MS = 250;
const TOAST_MS = 4000;
const TOAST_WITH_ACTION_MS = 8000;

/** The topmost is last. It shows the messages, since it makes the page behind it inert. */
export const openSheets = signal<OpenSheet[]>([]);
export const problem = signal<string | undefined>(undefined);
export const currentToast = signal<Toast | undefined>(undefined);
export const announcement = signal({ text: '', at: 0 });

/** Speaks to screen readers only. The time makes the same words heard again. */
export function announce(text: string): void {
  announcement.value = { text, at: performance.now() };
}

/** A live region that has just appeared is not read, so fresh words wait for it and stale ones are dropped. */
export function announceInNewRegion(): void {
  const { text, at } = announcement.value;
  announce('');
  if (text && performance.now() - at < SETTLE_MS)
    setTimeout(() => announcement.value.text || announce(text), SETTLE_MS);
}

/** A passing confirmation, perhaps with a way back. */
export function toast(text: string, action?: Toast['action']): void {
  const shown = { text, action, at: performance.now() };
  currentToast.value = shown;
  announce(text);
  setTimeout(
    () => {
      if (currentToast.value === shown) currentToast.value = undefined;
    },
    action ? TOAST_WITH_ACTION_MS : TOAST_MS,
  );
}

export function dismissProblem(): void {
  problem.value = undefined;
}

/** Messages stay with their screen, but for a toast about the very step that led to the next one. */
export function leaveMessagesBehind(): void {
  problem.value = undefined;
  if (performance.now() - (currentToast.value?.at ?? 0) > SETTLE_MS) currentToast.value = undefined;
}

/** Runs something that the player asked for. If it throws, the cause is shown and the result is undefined. */
export async function attempt<Result>(action: () => Result | Promise<Result>): Promise<Result | undefined> {
  problem.value = undefined;
  try {
    return await action();
  } catch (error) {
    problem.value = messageOf(error);
    return undefined;
  }
}
