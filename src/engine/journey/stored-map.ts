// The map as a command sees it: read by neighbourhood, so that a move costs the same however much is known.
import type { Context, Write } from '../campaign/command';
import { placeName } from '../campaign/places';
import { boundsAround, type HexBounds, type HexPosition, isInBounds, positionOf } from '../geometry/hex-grid';
import { idOfName } from '../tables/table';
import { type Hex, hexId, hexIdRanges, type KnownHexes } from './hex';
import { draftOf, type MapDraft } from './map-draft';
import { USUAL_DETOUR } from './roads';
import { CITY_REACH, type Founding } from './settlements';
import { USUAL_HOURS } from './travel';

/** It may bring a few more columns on each side. */
export function hexesIn(bounds: HexBounds, { list }: Context): Hex[] {
  return list(
    'hex',
    hexIdRanges(bounds).map(([from, to]) => ({ from, to })),
  );
}

/** Most commands look no further than for a City. A road reads a wider block, and a river one more as it goes. */
function hexesNear(centre: HexPosition, context: Context): KnownHexes {
  const blocks: HexBounds[] = [];
  const byId = new Map<string, Hex>();
  return (position) => {
    if (!blocks.some((block) => isInBounds(position, block))) {
      const wider = [CITY_REACH, USUAL_DETOUR].map((reach) => boundsAround(centre, reach));
      const block = wider.find((each) => isInBounds(position, each)) ?? boundsAround(position, CITY_REACH);
      for (const hex of hexesIn(block, context)) byId.set(hexId(hex), hex);
      blocks.push(block);
    }
    return byId.get(hexId(position));
  };
}

/** Settlements are also kept by name, for search and so that no two share one. */
function indexWrites(before: Hex | undefined, hex: Hex): Write<'settlement'>[] {
  const { settlement: name, site, population } = hex;
  if (name !== undefined) {
    const isSame = before?.settlement === name && before.population === population;
    const value = { ...positionOf(hex), name, site, population };
    return isSame ? [] : [{ collection: 'settlement', id: idOfName(name), value }];
  }
  return before?.settlement === undefined
    ? []
    : [{ collection: 'settlement', id: idOfName(before.settlement) }];
}

export interface StoredMap extends MapDraft {
  founding: Founding;
  /** What must be written to keep the changes. */
  writes(): Write<'hex' | 'settlement'>[];
}

export function mapAround(centre: HexPosition, context: Context): StoredMap {
  const stored = hexesNear(centre, context);
  const map = draftOf(stored);
  return {
    ...map,
    founding: {
      tables: context.tables,
      hours: context.state.journey?.hours ?? USUAL_HOURS,
      isRenamed: ({ site }) => placeName(site, context) !== undefined,
      isNameTaken: (name) =>
        context.record('settlement', idOfName(name)) !== undefined ||
        map.changed().some(({ settlement }) => settlement === name),
    },
    writes: () =>
      map
        .changed()
        .flatMap((hex) => [
          { collection: 'hex' as const, id: hexId(hex), value: hex },
          ...indexWrites(stored(hex), hex),
        ]),
  };
}
