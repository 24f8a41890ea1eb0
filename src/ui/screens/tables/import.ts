// What has been pasted or opened, and what the player has made of it so far.
import { useMemo, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { Refusal } from '../../../engine/refusal';
import { type IncomingTable, namedApart } from '../../../engine/tables/batch';
import { type Draft, type OwnTable, tidy } from '../../../engine/tables/draft';
import { assertFileSize } from '../../../engine/tables/limits';
import { type Problem, problemsOf, tableOf } from '../../../engine/tables/problems';
import { draftSchema } from '../../../engine/tables/schema';
import { idOfName } from '../../../engine/tables/table';
import type { Reading } from '../../../formats/tables/read';
import { type FoundTable, nameOfFile, type ReadOptions } from '../../../formats/tables/reading';
import { messageOf } from '../../../platform/failure';
import { loadScript } from '../../../platform/scripts';
import { toast } from '../../kit/messages';
import { openTextFile } from '../../kit/text-file';
import { useLoaded } from '../../kit/use-loaded';
import { type Kept, useKept } from '../../session/kept';
import { addTables } from './actions';

/** A text box with more than this in it is slow to type in, so a larger paste is treated as a file. */
const MOST_BOX_CHARACTERS = 200_000;
/** So many tables would bury the player's others, so they are listed as a group. */
const GROUPED_FROM_TABLES = 10;

const sourceSchema = v.object({
  text: v.string(),
  fileName: v.optional(v.string()),
  encoding: v.optional(v.string()),
  /** The opened File, to read in another encoding. It does not outlast a reload. */
  file: v.optional(v.unknown()),
  /** Why a file could not be opened. */
  failure: v.optional(v.string()),
  numbers: v.optional(v.picklist(['rolls', 'weights', 'text'])),
  columnsAt: v.optional(v.record(v.string(), v.optional(v.picklist(['apart', 'joined'])))),
  isSplit: v.optional(v.boolean()),
  /** What the player has done in the preview. A table is known by its place in the reading. */
  changes: v.optional(
    v.object({
      drafts: v.optional(v.record(v.string(), draftSchema)),
      leftOut: v.optional(v.array(v.number())),
      group: v.optional(v.string()),
      isReplacing: v.optional(v.boolean()),
    }),
  ),
});
type Source = v.InferOutput<typeof sourceSchema>;
type Changes = NonNullable<Source['changes']>;

export interface Previewed extends FoundTable, IncomingTable {
  key: number;
  problems: Problem[];
}

export interface Import {
  source?: Source;
  boxText: string;
  reading?: Reading;
  failure?: string;
  found: Previewed[];
  /** Those that have not been left out. */
  chosen: Previewed[];
  /** The name to list them under, if they are many and the file does not group them. */
  group?: string;
  isReplacing: boolean;
  isAtRisk: boolean;
  kept: Kept<Source>;
  type(text: string): void;
  /** With no encoding, it is detected. */
  open(file: File, encoding?: string): Promise<void>;
  readAgain(options: ReadOptions): void;
  change(changes: Changes): void;
  changeTable(key: number, draft: Draft): void;
  finish(): void;
  /** Puts what was just saved in the box again, unless something else is there by now. */
  resume(): void;
}

type AsRead = Pick<Import, 'reading' | 'failure' | 'found'>;

const NOTHING_READ: AsRead = { found: [] };

/** The readers, with their libraries for HTML and CSV, load only when there is something to read. */
async function read(source: Source | undefined, isOvertaken: () => boolean): Promise<AsRead> {
  if (!source || source.failure) return { failure: source?.failure, found: [] };
  if (!source.fileName && !source.text.trim()) return NOTHING_READ;
  const { readTables } = await loadScript(() => import('../../../formats/tables/read'));
  // A keyboard may insert a text line by line, and only the whole of it is worth reading.
  await new Promise((resolve) => setTimeout(resolve));
  if (isOvertaken()) return NOTHING_READ;
  try {
    const reading = readTables(source.text, source);
    const found = reading.tables.map((table, key) => ({
      ...table,
      key,
      readAs: table.draft.name,
      problems: problemsOf(table.draft),
    }));
    return { reading, found };
  } catch (error) {
    return { failure: messageOf(error), found: [] };
  }
}

async function openFile(file: File, chosen?: string): Promise<Source> {
  try {
    assertFileSize(file.size);
    return { ...(await openTextFile(file, chosen)), fileName: file.name };
  } catch (error) {
    const failure = error instanceof Refusal ? error.message : 'The browser could not read it.';
    return { fileName: file.name, text: '', failure };
  }
}

export function useImport(): Import {
  const kept = useKept('tables', 'import', sourceSchema);
  const { value: source, keep, isAtRisk } = kept;
  const { text = '', fileName, changes = {} } = source ?? {};
  const readings = useRef(0);
  const loaded = useLoaded(async () => {
    const turn = ++readings.current;
    return { ...(await read(source, () => turn !== readings.current)), turn };
  }, [text, fileName, source?.failure, source?.numbers, source?.columnsAt, source?.isSplit]);
  const asRead = (source && loaded) || NOTHING_READ;
  const found = useMemo(
    () =>
      asRead.found.map((table) => {
        const draft = changes.drafts?.[table.key];
        return draft ? { ...table, draft, problems: problemsOf(draft) } : table;
      }),
    [asRead, changes.drafts],
  );
  const leftOut = new Set(changes.leftOut);
  const needsGroup = found.length >= GROUPED_FROM_TABLES && !found[0]?.draft.group;

  function change(more: Changes): void {
    // The last preview stays on show until the next is read, and its tables are not the next one's.
    if (source && loaded?.turn === readings.current) keep({ ...source, changes: { ...changes, ...more } });
  }

  const isEmpty = useRef(true);
  isEmpty.current = !source;

  function resume(): void {
    if (isEmpty.current) keep(source);
  }

  function replace(next: Source | undefined): void {
    keep(next);
    if (changes.drafts)
      toast('Your changes in the preview were dropped', { label: 'Take back', run: () => keep(source) });
  }

  return {
    ...asRead,
    source,
    kept,
    found,
    chosen: found.filter(({ key }) => !leftOut.has(key)),
    group: needsGroup ? (changes.group ?? (nameOfFile(fileName) || 'Pasted tables')) : undefined,
    isReplacing: changes.isReplacing ?? false,
    isAtRisk: isAtRisk && changes.drafts !== undefined,
    boxText: !fileName && text.length <= MOST_BOX_CHARACTERS ? text : '',
    type: (typed) => replace(typed ? { text: typed } : undefined),
    open: async (file, encoding) => replace(await openFile(file, encoding)),
    readAgain: (options) => replace(source && { ...source, ...options, changes: undefined }),
    change,
    changeTable: (key, draft) => change({ drafts: { ...changes.drafts, [key]: draft } }),
    resume,
    finish: () => keep(undefined),
  };
}

/** The player's tables that have the name of a previewed one. */
export function namesakes(previewed: readonly Previewed[], own: readonly OwnTable[]): OwnTable[] {
  const names = new Set(previewed.map(({ draft }) => idOfName(tidy(draft.name))));
  return own.filter(({ name }) => names.has(idOfName(name)));
}

/** A name that is taken gets a number, unless the player has asked to replace its table. */
export function saveImport(
  { chosen, group, isReplacing, resume }: Import,
  own: OwnTable[],
): Promise<boolean> {
  const replaced = new Set(isReplacing ? namesakes(chosen, own) : []);
  const taken = own.filter((table) => !replaced.has(table)).map(({ name }) => name);
  const tables = namedApart(chosen, taken).map((draft) => tableOf({ ...draft, group: draft.group ?? group }));
  return addTables(tables, own, [...replaced], resume);
}
