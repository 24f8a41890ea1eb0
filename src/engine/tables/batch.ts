// Tables that come in together. Their links to each other hold, whatever they end up being called.
import { type Draft, nameGiver, tidy } from './draft';
import { referencesIn, relinked, writeLink } from './follow-up';
import { idOfName } from './table';

export interface IncomingTable {
  draft: Draft;
  /** Its name in the file, which the player may have changed since. */
  readAs: string;
}

function byName<Each extends IncomingTable>(arrivals: readonly Each[]): (name: string) => Each | undefined {
  const lastFirst = arrivals.toReversed();
  const found = new Map([
    ...lastFirst.map((each) => [idOfName(each.readAs), each] as const),
    ...lastFirst.map((each) => [idOfName(tidy(each.draft.name)), each] as const),
  ]);
  return (name) => found.get(idOfName(name));
}

/** A name that is taken gets a number, and the rows that roll on that table follow it. */
export function namedApart(arrivals: readonly IncomingTable[], takenNames: readonly string[]): Draft[] {
  const freeName = nameGiver(takenNames.map(idOfName));
  const placed = arrivals.map((each) => ({ ...each, name: freeName(tidy(each.draft.name)) }));
  const named = byName(placed);
  function rewrite(link: string): string | undefined {
    const name = named(link)?.name;
    return name && idOfName(name) !== idOfName(link) ? writeLink(name) : undefined;
  }
  return placed.map(({ draft, name }) => ({
    ...draft,
    name,
    rows: draft.rows.map((row) => ({ ...row, text: relinked(row.text, rewrite) })),
  }));
}

/** The chosen tables, and all those that they roll on. */
export function withLinked<Each extends IncomingTable>(
  chosen: readonly Each[],
  all: readonly Each[],
): Each[] {
  const named = byName(all);
  const wanted = new Set(chosen);
  // A set's loop also visits what is added on the way.
  for (const { draft } of wanted) {
    for (const name of draft.rows.flatMap(({ text }) => referencesIn(text))) {
      const linked = named(name);
      if (linked) wanted.add(linked);
    }
  }
  return [...wanted];
}
