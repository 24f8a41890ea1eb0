// Correcting a card of the latest move makes its hex again, on the map as it was before that move.
import { type Context, contextOf, type Effects, type Reader, type Write } from '../campaign/command';
import { type Stop, stopAfter } from '../campaign/going-back';
import {
  type Collection,
  type Entry,
  type RecordChange,
  type RecordOf,
  sortableId,
} from '../campaign/records';
import { rulesOnTheMove } from '../campaign/referee-commands';
import type { Hand } from '../chance/deck';
import { meetingsOf } from '../encounter/site-meetings';
import { clockAfter } from '../environment/clock';
import { type Hex, hexId } from '../journey/hex';
import { arrivalOf } from '../journey/move';
import { compact } from '../lists';

/** A check that brought nobody is not play. */
function wasPlayedOn(entries: readonly Entry[], { state, record, records }: Context): boolean {
  const { id, field, lair, altered } = state.site;
  const notes = records(
    'note',
    entries.map((entry) => sortableId(entry.id)),
  );
  const met = entries.some((entry) => meetingsOf(entry)?.meetings.length);
  return Boolean(field || lair || altered || met || notes.some(Boolean) || record('place', id));
}

/** What the entries wrote to the map, each record with its value from before the first of them. */
function mapChanges(entries: readonly Entry[]): RecordChange[] {
  const changes = entries
    .flatMap(({ written = [] }) => written)
    .filter(({ collection }) => collection === 'hex' || collection === 'settlement');
  return [...new Map(changes.toReversed().map((each) => [`${each.collection}/${each.id}`, each])).values()];
}

function readerBefore(changes: readonly RecordChange[], reader: Reader): Reader {
  function earlier<Name extends Collection>(
    name: Name,
    id: string,
    now?: RecordOf<Name>,
  ): RecordOf<Name> | undefined {
    const change = changes.find((each) => each.collection === name && each.id === id);
    return change ? (change.before as RecordOf<Name> | undefined) : now;
  }
  return {
    entries: reader.entries,
    records: (name, ids) =>
      reader.records(name, ids).map((now, index) => earlier(name, ids[index] ?? '', now)),
    // A move lists nothing but hexes, and removes none.
    list: (name, ranges) =>
      reader
        .list(name, ranges)
        .flatMap((now) => (name === 'hex' ? (earlier(name, hexId(now as Hex), now) ?? []) : now)),
  };
}

export function changesMap({ kind, written = [] }: Entry): boolean {
  return kind !== 'correction' && written.some(({ collection }) => collection === 'hex');
}

/** Undefined if the hex can no longer be made again. `entries` run from the move to the present. */
export function remakeHex(
  entries: readonly Entry[],
  hand: Hand,
  context: Context,
): (Stop & Effects) | undefined {
  const [move, ...later] = entries;
  const { state, entryId } = context;
  const before = move?.kind === 'move' ? context.entry(move.previous)?.state : undefined;
  const [from, to] = [before?.journey, move?.state.journey];
  if (!move || !before || !from || !to || !state.journey || to.count === from.count) return undefined;
  const isLatest =
    state.journey.count === to.count &&
    later.every(({ state: { site } }) => site.hex && hexId(site.hex) === hexId(to.hex));
  if (!isLatest || later.some(changesMap) || wasPlayedOn(entries, context)) return undefined;

  const changes = mapChanges(entries);
  const then = {
    ...before,
    scene: stopAfter(move.previous, context).scene,
    rules: rulesOnTheMove(before.rules),
  };
  const earlier = contextOf({ ...context, state: then, lastId: entryId - 1 }, readerBefore(changes, context));
  const { causes, ground } = move.state.scene;
  const d100 = causes?.number === 'real-dice' ? ground?.number : undefined;
  const { map, scene, site, journey, minutes } = arrivalOf(from, to.heading, hand, d100, earlier);

  const { alongWater, nearCity, besideWilds } = journey;
  // Camp, or a time set by hand, has overtaken the time that the move took.
  const isOnArrival = later.every(({ kind }) => kind !== 'camp' && kind !== 'time' && kind !== 'day');
  const restored = changes.map(
    ({ collection, id, before: value }) => ({ collection, id, value }) as Write<'hex'>,
  );
  return {
    scene,
    site,
    changes: {
      ...(isOnArrival && clockAfter(before, minutes)),
      journey: compact({ ...state.journey, alongWater, nearCity, besideWilds }),
    },
    writes: [...restored, ...map.writes()],
  };
}
