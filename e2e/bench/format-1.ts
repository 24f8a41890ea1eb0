// Long campaigns in format 1: the fixture's, with its last draw made again and again.
import type { Page } from '@playwright/test';
import { entryKey } from '../../src/storage/keys';
import { FORMAT_1, FORMAT_1_HEAD_KEY, replaceDatabase } from '../support/old-formats';
import { install, type Lab } from './lab';

interface Draw1 {
  id: number;
  state: { turn: number; draws: number; latest: object };
}

const CAMPAIGN = String(FORMAT_1.open);
const HEAD = FORMAT_1[FORMAT_1_HEAD_KEY] as { lastId: number };
const LAST_DRAW = FORMAT_1[entryKey(CAMPAIGN, HEAD.lastId)] as Draw1;
const BATCH = 2000;

function drawAt(id: number): Draw1 {
  const { state } = LAST_DRAW;
  const more = id - LAST_DRAW.id;
  const changes = {
    turn: state.turn + more,
    draws: state.draws + more,
    latest: { ...state.latest, draw: id },
  };
  const entry = { ...LAST_DRAW, id, previous: id - 1, state: { ...state, ...changes } };
  return entry;
}

/** Deletes the ranges of keys, and then puts the records. They travel as JSON, which is far quicker. */
function write(tab: Page, records: [string, unknown][], ranges: string[][] = []): Promise<void> {
  return tab.evaluate(
    async ({ json, ranges }) => {
      const opening = indexedDB.open('lay-of-the-land');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction('records', 'readwrite');
      const store = transaction.objectStore('records');
      for (const [from, to] of ranges) store.delete(IDBKeyRange.bound(from, to));
      for (const [key, value] of JSON.parse(json)) store.put(value, key);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      opening.result.close();
    },
    { json: JSON.stringify(records), ranges },
  );
}

/** Takes back the upgrade and all play since, so that the next start is a first start again. */
export function backToFormat1(tab: Page, entries: number): Promise<void> {
  const head = { ...HEAD, cursor: entries, end: entries, lastId: entries, state: drawAt(entries).state };
  const records = Object.entries({ ...FORMAT_1, [FORMAT_1_HEAD_KEY]: head });
  const prefix = `campaign/${CAMPAIGN}/`;
  return write(tab, records, [
    [prefix, `${prefix}entry/`],
    [entryKey(CAMPAIGN, entries + 1), `${prefix}\uffff`],
  ]);
}

/** A copy of the app with such a campaign, which it has not yet opened. */
export async function appWithFormat1(lab: Lab, entries: number): Promise<string> {
  const url = await install(lab);
  await replaceDatabase(lab.tab, FORMAT_1);
  for (let first = LAST_DRAW.id + 1; first <= entries; first += BATCH) {
    const ids = Array.from({ length: Math.min(BATCH, entries + 1 - first) }, (_, index) => first + index);
    await write(
      lab.tab,
      ids.map((id) => [entryKey(CAMPAIGN, id), drawAt(id)]),
    );
  }
  await backToFormat1(lab.tab, entries);
  return url;
}
