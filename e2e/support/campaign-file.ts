// Long campaigns for tests and the benchmark, played by the engine and written by the app's own backup code.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { contextOf, type Reader } from '../../src/engine/campaign/command';
import { appendEntry } from '../../src/engine/campaign/history';
import { newHead } from '../../src/engine/campaign/records';
import { draw } from '../../src/engine/play/draw';
import type { BackupParts } from '../../src/formats/backup/parts';
import { writeBackup } from '../../src/formats/backup/write';

const FIRST_EVENING = Date.UTC(2020, 0, 1);
const MINUTE_MS = 60_000;
const NO_RECORDS: Reader = { entries: () => [], records: () => [], list: () => [] };
const BATCH = 1000;

async function* partsOf(name: string, draws: number): BackupParts {
  let head = newHead('long', name, 1, FIRST_EVENING);
  while (head.lastId < draws) {
    yield Array.from({ length: Math.min(BATCH, draws - head.lastId) }, () => {
      const step = draw({})(contextOf(head, NO_RECORDS));
      const next = appendEntry(head, step, NO_RECORDS, FIRST_EVENING + head.lastId * MINUTE_MS);
      head = next.head;
      return { entry: next.entry };
    });
  }
  yield [{ head }];
}

/** Writes the backup of a campaign of so many draws, and gives its path back. */
export async function campaignFile(path: string, draws: number, name = 'The long march'): Promise<string> {
  const backup = await writeBackup(name, partsOf(name, draws));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, await backup.text());
  return path;
}
