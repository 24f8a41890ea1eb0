// idb-keyval's own store function asks for no durability, ignores `versionchange`, and gives up on a lost
// connection, which iOS does produce. This one does all three.
import { promisifyRequest } from 'idb-keyval';
import { itemAt } from '../engine/lists';
import type { KeyRange, ListOptions, Store, Stored, Transaction } from './store';

const DATABASE = 'lay-of-the-land';
const OBJECT_STORE = 'records';

function bound({ from, to }: KeyRange): IDBKeyRange {
  return IDBKeyRange.bound(from, to);
}

function listBackwards(store: IDBObjectStore, range: IDBKeyRange, limit = Infinity): Promise<Stored[]> {
  return new Promise((resolve, reject) => {
    const found: Stored[] = [];
    const request = store.openCursor(range, 'prev');
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const cursor = request.result;
      if (cursor && found.push({ key: String(cursor.key), value: cursor.value }) < limit) cursor.continue();
      else resolve(found);
    };
  });
}

async function list(
  store: IDBObjectStore,
  range: KeyRange,
  { limit, reverse }: ListOptions = {},
): Promise<Stored[]> {
  if (range.from > range.to) return [];
  if (reverse) return listBackwards(store, bound(range), limit);
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(bound(range), limit)),
    promisifyRequest(store.getAll(bound(range), limit)),
  ]);
  return values.map((value, index) => ({ key: String(itemAt(keys, index)), value }));
}

function transactionOn(store: IDBObjectStore): Transaction {
  return {
    get: (key) => promisifyRequest(store.get(key)),
    list: (range, options) => list(store, range, options),
    put: (key, value) => void store.put(value, key),
    delete: (keys) => void store.delete(typeof keys === 'string' ? keys : bound(keys)),
  };
}

function ending(transaction: IDBTransaction): Promise<DOMException | undefined> {
  return new Promise((resolve) => {
    transaction.oncomplete = () => resolve(undefined);
    transaction.onabort = () =>
      resolve(transaction.error ?? new DOMException('The write was cancelled', 'AbortError'));
  });
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // The browser has aborted it already.
  }
}

/** Left alone, the browser commits only after it has told the page of each write, which is a round trip more. */
function commitNow(transaction: IDBTransaction): void {
  try {
    transaction.commit();
  } catch {
    // It has ended already, and `ending` says how.
  }
}

function isLostConnection(error: unknown): boolean {
  return error instanceof DOMException && ['InvalidStateError', 'UnknownError'].includes(error.name);
}

export function indexedDbStore(): Store {
  let connection: Promise<IDBDatabase> | undefined;

  const unfinished = new Set<IDBTransaction>();

  // WebKit can freeze a page that is left in mid-transaction, and the next page then waits on it for ever.
  globalThis.addEventListener?.('pagehide', () => unfinished.forEach(abort));

  async function connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(OBJECT_STORE);
    const database = await promisifyRequest(request);
    // Closing lets a newer release in another tab upgrade. The next transaction here then finds out why.
    database.onversionchange = () => database.close();
    return database;
  }

  const transact = async <Result>(
    mode: IDBTransactionMode,
    work: (transaction: Transaction) => Promise<Result>,
    mayRetry = true,
  ): Promise<Result> => {
    let transaction: IDBTransaction | undefined;
    let ended: Promise<DOMException | undefined>;
    let result: Result;
    try {
      connection ??= connect();
      transaction = (await connection).transaction(OBJECT_STORE, mode, { durability: 'strict' });
      unfinished.add(transaction);
      ended = ending(transaction);
      result = await work(transactionOn(transaction.objectStore(OBJECT_STORE)));
    } catch (error) {
      const cause = transaction?.error ?? error;
      if (transaction) abort(transaction);
      if (!transaction || isLostConnection(cause)) connection = undefined;
      // Nothing was committed, so a second try cannot play a command twice.
      if (mayRetry && isLostConnection(cause)) return transact(mode, work, false);
      throw cause;
    } finally {
      if (transaction) unfinished.delete(transaction);
    }
    if (mode === 'readwrite') commitNow(transaction);
    const failure = mode === 'readwrite' && (await ended);
    if (failure) throw failure;
    return result;
  };

  return { transact };
}
