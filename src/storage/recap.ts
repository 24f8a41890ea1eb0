// Finds a stretch of play by reading the journal backwards from its end, and stops at its start.
import type { Head } from '../engine/campaign/records';
import { EVENING_GAP, LONGEST_EVENING, type Moment, makeMoment, type Stretch } from '../engine/players/recap';
import { readable, SPAN } from './entries';
import { endOfDay } from './journal';
import { entryIdOf, entryRange } from './keys';
import type { Store } from './store';

/** The entries in play, from `top` down. Each page is a quarter of what has been read, so few are read in vain. */
async function* readBackwards(store: Store, head: Head, top: number): AsyncIterable<Moment> {
  for (let last = Math.min(top, head.cursor), read = 0; last > 0; ) {
    const limit = Math.min(SPAN, 2 + Math.floor(read / 4));
    const range = entryRange(head.id, 1, last);
    const page = await store.transact('readonly', (transaction) =>
      transaction.list(range, { reverse: true, limit }),
    );
    for (const entry of page.map(readable)) if (entry && !entry.undone) yield makeMoment(entry);
    const oldest = page[limit - 1];
    last = oldest ? entryIdOf(oldest.key) - 1 : 0;
    read += limit;
  }
}

async function readUntil(
  moments: AsyncIterable<Moment>,
  isBefore: (moment: Moment) => boolean,
): Promise<Stretch> {
  const found: Moment[] = [];
  for await (const moment of moments) {
    if (isBefore(moment)) return { moments: found.reverse(), before: moment };
    found.push(moment);
  }
  return { moments: found.reverse() };
}

/** The last evening up to an entry. It goes by the breaks between entries, so midnight does not end it. */
export function readEvening(store: Store, head: Head, top = head.cursor): Promise<Stretch> {
  let played: { from: number; to: number } | undefined;
  return readUntil(readBackwards(store, head, top), ({ at, isPlay }) => {
    if (played && (Math.abs(played.from - at) > EVENING_GAP || played.to - at > LONGEST_EVENING)) return true;
    if (isPlay) played = { from: at, to: played?.to ?? at };
    return false;
  });
}

/** Many days take a while, so `stop` can end the reading early. */
export async function readDays(
  store: Store,
  head: Head,
  [first, last]: [number, number],
  stop?: AbortSignal,
): Promise<Stretch> {
  const top = await endOfDay(store, head, last);
  return readUntil(readBackwards(store, head, top), ({ day }) => {
    stop?.throwIfAborted();
    return day < first;
  });
}

export async function findLastPlay(store: Store, head: Head): Promise<Moment | undefined> {
  return (await readUntil(readBackwards(store, head, head.cursor), ({ isPlay }) => isPlay)).before;
}
