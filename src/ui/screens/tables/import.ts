// What has been pasted or opened, and what the player has made of it so far.
import { useMemo, useState } from 'preact/hooks';
import { Refusal } from '../../../engine/refusal';
import { type Draft, nameGiver, type OwnTable, tidy } from '../../../engine/tables/draft';
import { assertFileSize } from '../../../engine/tables/limits';
import { type Problem, problemsOf, tableOf } from '../../../engine/tables/problems';
import { idOfName } from '../../../engine/tables/table';
import { type Reading, readTables } from '../../../formats/tables/read';
import type { FoundTable, ReadOptions } from '../../../formats/tables/reading';
import { textOf } from '../../../formats/text';
import { messageOf } from '../../../storage/failure';
import { addTables } from './actions';
import { useKept } from './hooks';

/** A text box with more than this in it is slow to type in, so a larger paste is treated as a file. */
const MOST_BOX_CHARACTERS = 200_000;

export interface Previewed extends FoundTable {
  key: number;
  problems: Problem[];
}

interface Source extends ReadOptions {
  text: string;
  /** Why a file could not be opened. */
  failure?: string;
}

export interface Import {
  source?: Source;
  boxText: string;
  reading?: Reading;
  failure?: string;
  tables: Previewed[];
  type(text: string): void;
  open(file: File): Promise<void>;
  choose(options: ReadOptions): void;
  /** With no draft, the table is left out. */
  change(key: number, draft?: Draft): void;
  clear(): void;
}

function read(source: Source | undefined): Pick<Import, 'reading' | 'failure' | 'tables'> {
  if (!source || source.failure) return { failure: source?.failure, tables: [] };
  if (!source.fileName && !source.text.trim()) return { tables: [] };
  try {
    const reading = readTables(source.text, source);
    return {
      reading,
      tables: reading.tables.map((found, key) => ({ ...found, key, problems: problemsOf(found.draft) })),
    };
  } catch (error) {
    return { failure: messageOf(error), tables: [] };
  }
}

export function useImport(): Import {
  const [source, keep] = useKept<Source>('import');
  const asRead = useMemo(() => read(source), [source]);
  const [changed, setChanged] = useState<Previewed[]>();
  const tables = changed ?? asRead.tables;

  function setSource(next: Source | undefined): void {
    keep(next);
    setChanged(undefined);
  }

  return {
    ...asRead,
    source,
    tables,
    boxText: source && !source.fileName && source.text.length <= MOST_BOX_CHARACTERS ? source.text : '',
    type: (text) => setSource(text ? { text } : undefined),
    async open(file) {
      try {
        assertFileSize(file.size);
        setSource({ fileName: file.name, text: textOf(new Uint8Array(await file.arrayBuffer())) });
      } catch (error) {
        const cause = error instanceof Refusal ? error.message : 'The browser could not read it.';
        setSource({ fileName: file.name, text: '', failure: cause });
      }
    },
    choose: (options) => source && setSource({ ...source, ...options }),
    change(key, draft) {
      const changeOne = (table: Previewed): Previewed[] =>
        draft ? [{ ...table, draft, problems: problemsOf(draft) }] : [];
      setChanged(tables.flatMap((table) => (table.key === key ? changeOne(table) : table)));
    },
    clear: () => setSource(undefined),
  };
}

/** The player's tables that have the name of a previewed one. */
export function namesakes(previewed: readonly Previewed[], own: readonly OwnTable[]): OwnTable[] {
  const ids = new Set(previewed.map(({ draft }) => idOfName(tidy(draft.name))));
  return own.filter(({ name }) => ids.has(idOfName(name)));
}

/** A name that is taken gets a number, unless the player has asked to replace its table. */
export function saveImport(
  previewed: readonly Previewed[],
  own: OwnTable[],
  isReplacing: boolean,
): Promise<boolean> {
  const replaced = new Set(isReplacing ? namesakes(previewed, own) : []);
  const freeName = nameGiver(own.filter((table) => !replaced.has(table)).map(({ name }) => idOfName(name)));
  const tables = previewed.map(({ draft }) => tableOf({ ...draft, name: freeName(tidy(draft.name)) }));
  return addTables(tables, own, [...replaced]);
}
