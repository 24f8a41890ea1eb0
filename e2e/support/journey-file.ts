// Long journeys for tests and the benchmark, played by the engine and written by the app's own backup code.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Command, contextOf, type Reader } from '../../src/engine/campaign/command';
import { appendEntry } from '../../src/engine/campaign/history';
import { type Collection, type Entry, FORMAT, newHead } from '../../src/engine/campaign/records';
import { isTimeToCamp } from '../../src/engine/environment/clock';
import {
  FIRST_HEX,
  HEX_DIRECTIONS,
  type HexPosition,
  hexesApart,
  isSameHex,
  neighbourOf,
} from '../../src/engine/geometry/hex-grid';
import { putPartyAt, startJourney } from '../../src/engine/journey/commands';
import { moveParty } from '../../src/engine/journey/move';
import { leastBy, range } from '../../src/engine/lists';
import { camp } from '../../src/engine/play/draw';
import type { BackupPart, BackupParts } from '../../src/formats/backup/parts';
import { writeBackup } from '../../src/formats/backup/write';

const FIRST_EVENING = Date.UTC(2020, 0, 1);
const MINUTE_MS = 60_000;

/** A square of hexes, row by row and to and fro, with the first hex in the middle of its north edge. */
export function squareOf(side: number): HexPosition[] {
  const columns = range(0, side - 1).map((index) => FIRST_HEX.column - Math.floor(side / 2) + index);
  return range(0, side - 1).flatMap((index) =>
    (index % 2 === 0 ? columns : columns.toReversed()).map((column) => ({
      column,
      row: FIRST_HEX.row + index,
    })),
  );
}

/** The records of one collection, with their ids in order. */
interface Shelf {
  ids: string[];
  values: Map<string, object>;
}

function firstFrom(ids: readonly string[], id: string): number {
  let [low, high] = [0, ids.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ids[middle] ?? '') < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

async function* partsOf(
  name: string,
  stops: readonly HexPosition[],
  seed: number,
  last: readonly Command[],
): BackupParts {
  let head = newHead('journey', name, seed, FIRST_EVENING);
  const entries: Entry[] = [];
  const shelves = new Map<Collection, Shelf>();
  const shelfOf = (collection: Collection): Shelf => {
    const shelf = shelves.get(collection) ?? { ids: [], values: new Map() };
    shelves.set(collection, shelf);
    return shelf;
  };
  const records = (collection: Collection, ids: readonly string[]): unknown[] =>
    ids.map((id) => shelfOf(collection).values.get(id));
  const reader = {
    entries: (ids) => ids.map((id) => entries[id - 1]),
    records,
    list(collection, ranges = [{ from: '', to: '\uffff' }]) {
      const { ids } = shelfOf(collection);
      const listed = ranges.flatMap(({ from, to }) =>
        ids.slice(firstFrom(ids, from), firstFrom(ids, `${to}\0`)),
      );
      return records(collection, listed).filter(Boolean);
    },
  } as Reader;

  function play(command: Command): void {
    const next = appendEntry(
      head,
      command(contextOf(head, reader)),
      reader,
      FIRST_EVENING + head.lastId * MINUTE_MS,
    );
    head = next.head;
    entries.push(next.entry);
    for (const { collection, id, after } of next.entry.written ?? []) {
      const { ids, values } = shelfOf(collection);
      if (ids[firstFrom(ids, id)] !== id) ids.splice(firstFrom(ids, id), 0, id);
      if (after) values.set(id, after);
      else values.delete(id);
    }
  }

  play(startJourney);
  for (const stop of stops) {
    for (let at = head.state.journey?.hex; at && !isSameHex(at, stop); at = head.state.journey?.hex) {
      const from = at;
      const southern = HEX_DIRECTIONS.filter(
        (edge) => neighbourOf(from, edge).row >= Math.min(from.row, stop.row),
      );
      const heading = leastBy(southern, (edge) => hexesApart(neighbourOf(from, edge), stop));
      play(isTimeToCamp(head.state) ? camp() : moveParty(heading));
    }
  }
  play(putPartyAt(FIRST_HEX));
  play(camp());
  last.forEach(play);

  for (const [collection, { values }] of shelves)
    yield Array.from(values, ([id, value]) => ({
      record: { collection, id, value: { ...value, format: FORMAT } },
    }));
  yield entries.map((entry): BackupPart => ({ entry }));
  yield [{ head }];
}

/** Writes the backup of a journey through these hexes, which ends with a morning on the first hex and any `last` commands. Gives its path. */
export async function journeyFile(
  path: string,
  stops: readonly HexPosition[],
  seed = 1,
  last: readonly Command[] = [],
): Promise<string> {
  const name = 'The long journey';
  const backup = await writeBackup(name, partsOf(name, stops, seed, last));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, await backup.text());
  return path;
}
