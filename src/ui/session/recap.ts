// A stretch of the open campaign's play, for its recap.
import { LONG_BREAK, readRecap } from '../../engine/players/recap';
import type { Recap } from '../../engine/players/view';
import { findLastPlay, readDays, readEvening } from '../../storage/recap';
import { openHead, store } from './campaign';
import { ask } from './queries';

/** Game days, or the last evening up to an entry. */
export type RecapSpan = { days: [number, number] } | { upTo?: number };

/** `earlier` is the last entry before it. There is no recap if nothing was played. */
export async function loadRecap(
  span: RecapSpan,
  stop: AbortSignal,
): Promise<{ recap?: Recap; earlier?: number }> {
  const head = openHead();
  const stretch = await ('days' in span
    ? readDays(store, head, span.days, stop)
    : readEvening(store, head, span.upTo));
  return { recap: await ask(readRecap(head.name, stretch)), earlier: stretch.before?.id };
}

/** When the campaign was last played, if that was a long break ago. */
export async function findLongBreak(): Promise<number | undefined> {
  const at = (await findLastPlay(store, openHead()))?.at;
  return at && Date.now() - at >= LONG_BREAK ? at : undefined;
}
