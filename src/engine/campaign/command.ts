// Commands, edits and queries are pure functions of the stored campaign. One that reads much says what it needs, with
// `withNeeds`. Any other read of something not yet fetched stops the run, which starts again once it has been.
import { deriveSeed } from '../chance/dice';
import { idOfName, type TableLookup } from '../tables/table';
import {
  type Collection,
  type EditedCollection,
  type Entry,
  type EntryKind,
  type Head,
  type Payload,
  type PlayedCollection,
  type RecordOf,
  type State,
  sortableId,
} from './records';

/** Record ids, both ends included. */
export interface IdRange {
  from: string;
  to: string;
}

/** Undefined means absent or damaged. A list leaves out what is damaged. */
export interface Reader {
  entries(ids: readonly number[]): (Entry | undefined)[];
  records<Name extends Collection>(collection: Name, ids: readonly string[]): (RecordOf<Name> | undefined)[];
  /** The records in the ranges, or else all of them, in the order of their ids. */
  list<Name extends Collection>(collection: Name, ranges?: readonly IdRange[]): RecordOf<Name>[];
}

export interface Context extends Reader, Pick<Head, 'state' | 'defaultWorld' | 'cursor'> {
  /** The id that a command's entry will have. */
  entryId: number;
  /** Fresh for each turn of the campaign. */
  seed: number;
  tables: TableLookup;
  /** Undefined too if the entry is of none of these kinds. */
  entry<Kind extends EntryKind>(id: number | undefined, ...kinds: Kind[]): Entry<Kind> | undefined;
  record<Name extends Collection>(collection: Name, id: string): RecordOf<Name> | undefined;
}

/** A write with no value deletes its record. */
export type Write<Name extends Collection> = {
  [Each in Name]: { collection: Each; id: string; value?: RecordOf<Each> };
}[Name];

/** What a command does to the campaign. */
export interface Effects {
  changes?: Partial<Omit<State, 'seed' | 'turn'>>;
  writes?: Write<PlayedCollection>[];
}

export type Step<Kind extends EntryKind = EntryKind> = Payload<Kind> &
  Effects &
  Pick<Entry, 'title' | 'summary' | 'about'>;

/** Reads without writing. */
export type Query<Result> = ((context: Context) => Result) & { needs?: Query<Needs> };

/** Small queries that read what a command will read. They are run side by side, and their results are dropped. */
export interface Needs {
  /** Fetched before the first run. */
  always: Need[];
  /** What only some runs read. All of it is fetched if the first run stops, so that the second can finish. */
  sometimes?: Need[];
}

export type Need = (context: Context) => unknown;

/** Needs change only how often the command runs, never its result. */
export function withNeeds<Result>(needs: Query<Needs>, run: Query<Result>): Query<Result> {
  return Object.assign((context: Context) => run(context), { needs });
}

/** Makes one journal entry, which Undo takes back. It throws a Refusal to leave everything as it is. */
export type Command<Kind extends EntryKind = EntryKind> = Query<Step<Kind>>;

/** Changes records such as names and tables. It makes no entry and leaves the cursor alone. */
export type Edit = Query<Write<EditedCollection>[]>;

/** Has the journal mark an earlier entry as overtaken by this one, with a word such as "Replaced". */
export function markReplaced(id: number, label: string): Write<'replaced'> {
  return { collection: 'replaced', id: sortableId(id), value: { label } };
}

/** Adds a mark on one thing that an entry tells, such as "New reaction: 5 goblins". The rest of the entry stands. */
export function markPartReplaced(
  id: number,
  label: `${string}: ${string}`,
  { record }: Context,
): Write<'replaced'> {
  const earlier = record('replaced', sortableId(id))?.label;
  return markReplaced(id, earlier ? `${earlier}; ${label}` : label);
}

/** Whether a mark is on the whole of its entry. */
export function isWholeMark(label: string): boolean {
  return !/^[^;]*:/.test(label);
}

/** The player's tables of these names. */
export function tablesNamed(
  { records }: Reader,
  names: readonly string[],
): (RecordOf<'table'> | undefined)[] {
  const ids = records('table-name', names.map(idOfName)).map((indexed) => indexed?.table);
  const found = records(
    'table',
    ids.filter((id) => id !== undefined),
  ).values();
  return ids.map((id) => (id === undefined ? undefined : found.next().value));
}

/** The same turn with some of the state changed, for working out one thing on top of another in one entry. */
export function contextWith(changes: Partial<State>, context: Context): Context {
  return contextOf(
    { ...context, state: { ...context.state, ...changes }, lastId: context.entryId - 1 },
    context,
  );
}

const MOST_FOUND_SINGLY = 20;

/** Each table fetched alone starts the run again, so a result that needs many fetches them all. */
function tableFinder(reader: Reader): TableLookup['named'] {
  const asked = new Set<string>();
  let all: Map<string, RecordOf<'table'>> | undefined;
  return (name) => {
    if (asked.add(name).size <= MOST_FOUND_SINGLY) return tablesNamed(reader, [name])[0];
    all ??= new Map(reader.list('table').map((table) => [idOfName(table.name), table]));
    return all.get(idOfName(name));
  };
}

/** The player's tables that stand in for built-in ones. */
export function readStandIns({ state, records }: Context): RecordOf<'table'>[] {
  return records('table', Object.values(state.rules.replacements ?? {})).flatMap((table) => table ?? []);
}

export function contextOf(
  { state, defaultWorld, cursor, lastId }: Pick<Head, 'state' | 'defaultWorld' | 'cursor' | 'lastId'>,
  reader: Reader,
): Context {
  const record: Context['record'] = (collection, id) => reader.records(collection, [id])[0];
  return {
    ...reader,
    state,
    defaultWorld,
    cursor,
    entryId: lastId + 1,
    seed: deriveSeed(state.seed, `turn:${state.turn}`),
    record,
    entry<Kind extends EntryKind>(id: number | undefined, ...kinds: Kind[]) {
      const [entry] = id ? reader.entries([id]) : [];
      const isWanted = kinds.length === 0 || kinds.some((kind) => kind === entry?.kind);
      return isWanted ? (entry as Entry<Kind> | undefined) : undefined;
    },
    tables: {
      named: tableFinder(reader),
      inPlaceOf(builtInId) {
        const id = state.rules.replacements?.[builtInId];
        // Undo can bring back a stand-in whose table has since been spoilt or deleted.
        const own = id === undefined ? undefined : record('table', id);
        return own?.faulty ? undefined : own;
      },
    },
  };
}
