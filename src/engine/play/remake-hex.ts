// Correcting a card of the latest move makes its hex again, on the map as it was before that move.
import { type Context, contextOf, type Effects, type Reader, type Write } from '../campaign/command';
import { type Stop, stopAfter } from '../campaign/going-back';
import { carryChecksOver } from '../campaign/overdue';
import {
  type Collection,
  type Entry,
  type PlayedCollection,
  type RecordChange,
  type RecordOf,
  sortableId,
} from '../campaign/records';
import { rulesOnTheMove } from '../campaign/referee-commands';
import type { Hand } from '../chance/deck';
import { meetingsOf } from '../encounter/site-meetings';
import { LAND_CAUSES } from '../environment/causes';
import { clockAfter } from '../environment/clock';
import type { HexPosition } from '../geometry/hex-grid';
import { hexId } from '../geometry/hex-id';
import { lookFromHere } from '../journey/hex-commands';
import { arrivalOf } from '../journey/move';
import { MAP_COLLECTIONS } from '../journey/stored-map';
import { compact } from '../lists';

/** Also to the value that it already has. */
function setsLand(entry: Entry): boolean {
  return entry.kind === 'set' && LAND_CAUSES.some((part) => part in entry.input);
}

/** A check that brought nobody is not play. */
function wasPlayedOn(entries: readonly Entry[], { state, record, records }: Context): boolean {
  const { id, field, lair, altered } = state.site;
  const notes = records(
    'note',
    entries.map((entry) => sortableId(entry.id)),
  );
  const isPlay = (entry: Entry, index: number): unknown =>
    (notes[index] && !entry.about) || meetingsOf(entry)?.meetings.length || setsLand(entry);
  return Boolean(field || lair || altered || entries.some(isPlay) || record('place', id));
}

const MAP_RECORDS: readonly Collection[] = [
  ...MAP_COLLECTIONS,
  'settlement',
  'land',
  'lead',
  'rolled',
  'dealt',
];

/** The move, Camp and corrections write the map by themselves. Any other entry that does so is the referee's doing. */
function isAutomatic({ kind }: Entry): boolean {
  return kind === 'move' || kind === 'camp' || kind === 'correction';
}

/** What those entries wrote to the map, each record with its value from before the first of them. */
function mapChanges(entries: readonly Entry[]): RecordChange[] {
  // A find that the referee has prepared since keeps its rows out of the deck.
  const isDealtSince = entries.some(
    (entry) => !isAutomatic(entry) && entry.written?.some(({ collection }) => collection === 'dealt'),
  );
  const changes = entries
    .filter(isAutomatic)
    .flatMap(({ written = [] }) => written)
    .filter(
      ({ collection }) => MAP_RECORDS.includes(collection) && !(isDealtSince && collection === 'dealt'),
    );
  return [...new Map(changes.toReversed().map((each) => [`${each.collection}/${each.id}`, each])).values()];
}

/** Reads as if these records had been written. Of lists, only those kept by `hexId` show them. */
function readerWith(writes: readonly Write<PlayedCollection>[], reader: Reader): Reader {
  const writtenTo = <Name extends Collection>(name: Name): Map<string, RecordOf<Name> | undefined> =>
    new Map(
      writes.flatMap(({ collection, id, value }) =>
        collection === name ? [[id, value as RecordOf<Name>]] : [],
      ),
    );
  return {
    entries: reader.entries,
    records(name, ids) {
      const written = writtenTo(name);
      return reader
        .records(name, ids)
        .map((now, index) => (written.has(ids[index] ?? '') ? written.get(ids[index] ?? '') : now));
    },
    list(name, ranges) {
      const listed = reader.list(name, ranges);
      if (!MAP_COLLECTIONS.some((each) => each === name)) return listed;
      const written = writtenTo(name);
      const isListed = (id: string): boolean =>
        ranges?.some(({ from, to }) => from <= id && id <= to) ?? true;
      return [
        ...listed.filter((now) => !written.has(hexId(now as HexPosition))),
        ...[...written].flatMap(([id, value]) => (value && isListed(id) ? [value] : [])),
      ];
    },
  };
}

function changesMap({ kind, written = [] }: Entry): boolean {
  return kind !== 'correction' && kind !== 'camp' && written.some(({ collection }) => collection === 'hex');
}

/** A hex that was prepared afterwards, out of sight, is no reason to keep the move as it was. */
function changesWhatIsSeen(entry: Entry): boolean {
  return !isAutomatic(entry) && (entry.written ?? []).some(({ collection }) => collection === 'seen');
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
  if (!isLatest || later.some(changesMap) || later.some(changesWhatIsSeen) || wasPlayedOn(entries, context))
    return undefined;

  const restored = mapChanges(entries).map(
    ({ collection, id, before: value }) => ({ collection, id, value }) as Write<'hex'>,
  );
  const then = {
    ...before,
    scene: stopAfter(move.previous, context).scene,
    rules: rulesOnTheMove(before.rules),
  };
  const earlier = contextOf({ ...context, state: then, lastId: entryId - 1 }, readerWith(restored, context));
  const { causes, ground } = move.state.scene;
  const d100 = causes?.number === 'real-dice' ? ground?.number : undefined;
  const { writes: made, scene, site, journey, minutes } = arrivalOf(from, to.heading, hand, d100, earlier);

  // Camp, or a time set by hand, has overtaken the time that the move took.
  const isOnArrival = later.every(({ kind }) => kind !== 'camp' && kind !== 'time' && kind !== 'day');
  const { alongWater, nearCity, besideWilds, ashore, seen, named } = journey;
  const clock = isOnArrival ? clockAfter(before, minutes) : undefined;
  const remade = compact({
    ...carryChecksOver(state.journey, state, clock ?? state),
    alongWater,
    nearCity,
    besideWilds,
    ashore,
    seen,
    named,
  });
  const writes = [...restored, ...made];
  if (!later.some(({ kind }) => kind === 'camp'))
    return {
      scene,
      site,
      changes: { ...clock, journey: remade },
      writes,
    };

  // The morning's view is from the new hex.
  const woken = { ...state, site, journey: remade };
  const view = lookFromHere(
    contextOf({ ...context, state: woken, lastId: entryId - 1 }, readerWith(writes, context)),
  );
  return {
    scene,
    site,
    changes: { journey: view.changes?.journey ?? remade },
    writes: [...writes, ...(view.writes ?? [])],
  };
}
