// The campaigns of test/fixtures, put into a browser as their own builds left them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { readDump } from '../../test/support/database-dump';
import { ROOT } from './host';
import type { Shown } from './shown';

const fixture = (name: string): string => readFileSync(join(ROOT, 'test/fixtures', name), 'utf8');

export const FORMAT_1 = readDump(fixture('format-1/database.json'));
export const FORMAT_2 = readDump(fixture('format-2/database.json'));

/** A place with a note, an encounter and a lair, which the party has left. */
export const PLACE_LEFT = readDump(fixture('format-1/place-left.json'));

export const FORMAT_1_HEAD_KEY = `head/${FORMAT_1.open}`;

/** What the old build showed at each step of the open campaign's history. */
export interface History {
  leftAt: number;
  steps: Shown[];
}

export const FORMAT_1_SHOWN: History = JSON.parse(fixture('format-1/shown.json'));
export const FORMAT_2_SHOWN: History = JSON.parse(fixture('format-2/shown.json'));

/** The app must have been opened once, and shows the campaign after a reload. */
export function replaceDatabase(page: Page, database: Record<string, unknown>): Promise<void> {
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
