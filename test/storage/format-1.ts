// The campaign that e2e/fixtures/format-1.make.ts played, as that build stored it, backed it up and showed it.
import { readFileSync } from 'node:fs';
import { memoryStore } from '../../src/storage/memory';
import { readDump } from '../support/database-dump';
import { campaignIn, imported } from './stored-campaign';

const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url), 'utf8');

export const DATABASE = readDump(fixture('database.json'));

/** `steps` holds the screens from the start of the campaign to the last Redo. It was left at step `leftAt`. */
export const SHOWN = JSON.parse(fixture('shown.json'));

export async function format1InPlace(store = memoryStore()) {
  await store.transact('readwrite', async (transaction) => {
    for (const [key, value] of Object.entries(DATABASE)) transaction.put(key, value);
  });
  return campaignIn(store, DATABASE.open);
}

export const format1FromBackup = () => imported(fixture('backup.txt'));
