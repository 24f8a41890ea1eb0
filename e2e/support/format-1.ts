// The campaign of test/fixtures/format-1, put into a browser as its own build left it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { readDump } from '../../test/support/database-dump';
import { ROOT } from './host';
import type { Shown } from './shown';

const fixture = (name: string): string => readFileSync(join(ROOT, 'test/fixtures/format-1', name), 'utf8');

export const FORMAT_1 = readDump(fixture('database.json'));

/** A place with a note, an encounter and a lair, which the party has left. */
export const PLACE_LEFT = readDump(fixture('place-left.json'));

export const FORMAT_1_HEAD_KEY = `head/${FORMAT_1.open}`;

export const FORMAT_1_SHOWN: { leftAt: number; steps: Shown[] } = JSON.parse(fixture('shown.json'));

/** Replaces the whole database. The app must have been opened once, and shows the campaign after a reload. */
export function storeFormat1(page: Page, database = FORMAT_1): Promise<void> {
  return page.evaluate(async (records) => {
    const opening = indexedDB.open('lay-of-the-land');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('records', 'readwrite', { durability: 'strict' });
    const store = transaction.objectStore('records');
    store.clear();
    for (const [key, value] of Object.entries(records)) store.put(value, key);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    opening.result.close();
  }, database);
}
