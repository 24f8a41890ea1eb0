import { contextOf } from '../../src/engine/campaign/command';
import { appendEntry, moveCursor } from '../../src/engine/campaign/history';
import { FORMAT, newHead } from '../../src/engine/campaign/records';
import { checkedEntry, validRecord } from '../../src/engine/kinds';

/** A campaign with no storage under it, for testing commands, edits and queries. All that it writes must pass its schema. */
export function testCampaign(seed = 1, { defaultWorld = undefined } = {}) {
  let head = { ...newHead('test', 'Test', seed, 0), ...(defaultWorld && { defaultWorld }) };
  const entries = new Map();
  const collections = new Map();
  const recordsOf = (collection) =>
    collections.get(collection) ?? collections.set(collection, new Map()).get(collection);
  const reader = {
    entries: (ids) => ids.map((id) => entries.get(id)),
    records: (collection, ids) => ids.map((id) => recordsOf(collection).get(id)),
    list: (collection, ranges = [{ from: '', to: '\uffff' }]) =>
      ranges.flatMap(({ from, to }) =>
        [...recordsOf(collection).keys()]
          .filter((id) => from <= id && id <= to)
          .sort()
          .map((id) => recordsOf(collection).get(id)),
      ),
  };
  const ask = (query) => query(contextOf(head, reader));

  function write({ collection, id }, value) {
    const valid = value && validRecord(collection, { ...value, format: FORMAT });
    if (valid) recordsOf(collection).set(id, valid);
    else recordsOf(collection).delete(id);
  }

  return {
    ask,
    get state() {
      return head.state;
    },
    play(command) {
      const next = appendEntry(head, ask(command), reader, 0);
      head = next.head;
      entries.set(next.entry.id, checkedEntry(next.entry, next.entry.id));
      for (const change of next.entry.written ?? []) write(change, change.after);
      return next.entry;
    },
    undo() {
      const { written = [], previous } = entries.get(head.cursor);
      for (const change of written) write(change, change.before);
      head = moveCursor(head, entries.get(previous));
    },
    /** A damaged value reads as absent, as it does from storage. */
    edit(edit) {
      for (const change of ask(edit)) write(change, change.value);
    },
  };
}
