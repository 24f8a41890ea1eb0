// The only folder that knows of earlier formats. Its steps run on reading, for the store and for backups alike.
import { type Collection, FORMAT, type Head, type RecordChange } from '../campaign/records';
import type { Backfill, Migration } from './step';
import { TO_FORMAT_2 } from './to-format-2';
import { TO_FORMAT_3 } from './to-format-3';

/** The step from format 1 comes first. Append only: a step stays as it is once its format is released. */
const MIGRATIONS: Migration[] = [TO_FORMAT_2, TO_FORMAT_3];

const BACKFILLS = MIGRATIONS.flatMap(({ backfills = {} }) => Object.entries(backfills));

/** What cannot be upgraded comes out as null, which the schemas refuse as damaged. */
function upgrade(
  stored: unknown,
  format: unknown,
  apply: (step: Migration, value: never) => object,
): unknown {
  if (typeof stored !== 'object' || !stored || typeof format !== 'number' || format < 1 || format >= FORMAT)
    return stored;
  try {
    const upgraded = MIGRATIONS.slice(format - 1).reduce(
      (value, step) => apply(step, value as never),
      stored,
    );
    return { ...upgraded, format: FORMAT };
  } catch {
    return null;
  }
}

function applyToRecord(step: Migration, collection: Collection, record: object): object {
  return step.records?.[collection]?.(record as never) ?? record;
}

function applyToChange(step: Migration, { before, after, ...change }: RecordChange): RecordChange {
  return {
    ...change,
    ...(before && { before: applyToRecord(step, change.collection, before) }),
    ...(after && { after: applyToRecord(step, change.collection, after) }),
  };
}

export function upgradeHead(stored: unknown): unknown {
  return upgrade(stored, Object(stored).format, (step, head) => step.head?.(head) ?? head);
}

export function upgradeEntry(stored: unknown): unknown {
  return upgrade(stored, Object(stored).format, (step, old) => {
    const entry: { written?: RecordChange[] } = step.entry?.(old) ?? old;
    const written = entry.written?.map((change) => applyToChange(step, change));
    return written ? { ...entry, written } : entry;
  });
}

/** Format 1 did not mark its records. */
export function upgradeRecord(collection: Collection, stored: unknown): unknown {
  return upgrade(stored, Object(stored).format ?? 1, (step, record) =>
    applyToRecord(step, collection, record),
  );
}

/** The backfills that a campaign still waits for, by name, in the order in which they must run. */
export function pendingBackfills({ backfills = [] }: Head): [string, Backfill][] {
  return BACKFILLS.filter(([name]) => backfills.includes(name));
}

/** What the backfills that have still to complete the head's state are needed by. */
export function listNeedsOfState(head: Head): Collection[] {
  return pendingBackfills(head).flatMap(([, { completes, neededBy }]) => (completes?.(head) ? neededBy : []));
}

/** What a rebuilt head needs from the migrations, going by the damaged head and the campaign's first entry. */
export function salvageHead(damaged: unknown, firstEntry: unknown): Pick<Head, 'backfills' | 'defaultWorld'> {
  const { began, defaultWorld } = Object(damaged);
  const { format, state } = Object(firstEntry ?? damaged);
  const beganInFormat1 = format === 1 || began === 1 || state?.fromFormat1 || defaultWorld === 'hekselannen';
  return {
    backfills: BACKFILLS.map(([name]) => name),
    ...(beganInFormat1 && { defaultWorld: 'hekselannen' }),
  };
}
