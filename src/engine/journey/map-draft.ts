import { type HexPosition, hexLabel } from '../geometry/hex-grid';
import { hexKey } from '../geometry/hex-id';
import { sum } from '../lists';
import { Refusal } from '../refusal';
import type { Hex, KnownHexes, SeenHex } from './hex';
import type { PreparedHex } from './prepared';

type Lookup<Each> = (position: HexPosition) => Each | undefined;

/** One kind of record by position, while a command changes it. Reads see the changes so far. */
export interface Layer<Each extends HexPosition> {
  at: Lookup<Each>;
  /** A part that is set to `undefined` is left out. */
  put(value: Each): void;
  remove(position: HexPosition): void;
  /** A record that was removed has no value. */
  changes(): { position: HexPosition; value?: Each }[];
  /** How many more records there are than were stored. */
  growth(): number;
}

function createLayer<Each extends HexPosition>(stored: Lookup<Each> = () => undefined): Layer<Each> {
  const changes = new Map<number, { position: HexPosition; value?: Each }>();
  function at(position: HexPosition): Each | undefined {
    const change = changes.get(hexKey(position));
    return change ? change.value : stored(position);
  }
  return {
    at,
    put(whole) {
      const value = {} as Each;
      for (const part in whole) if (whole[part] !== undefined) value[part] = whole[part];
      changes.set(hexKey(value), { position: value, value });
    },
    remove(position) {
      if (at(position)) changes.set(hexKey(position), { position });
    },
    changes: () => [...changes.values()],
    growth: () =>
      sum(
        [...changes.values()].map(
          ({ position, value }) => Number(Boolean(value)) - Number(Boolean(stored(position))),
        ),
      ),
  };
}

/** A hex that is known is neither seen nor prepared. */
export interface MapLayers {
  known: KnownHexes;
  seen: Layer<SeenHex>;
  prepared: Layer<PreparedHex>;
}

/** Whether the party knows a hex to be sea. */
export function isSeaAt(map: MapLayers, position: HexPosition): boolean {
  return Boolean((map.known(position) ?? map.seen.at(position))?.sea);
}

/** The map while one command changes it. The stored map is left alone. */
export interface MapDraft extends MapLayers {
  /** For a hex that must be known. */
  at(position: HexPosition): Hex;
  put(hex: Hex): void;
  /** A part that is set to `undefined` is removed. */
  change(position: HexPosition, parts: Partial<Hex>): void;
  changed(): Hex[];
  /** How an unexplored hex looks, or would if it were seen. With Landforms off, most have no look. */
  landformAt: Lookup<SeenHex>;
  /** Landforms is on, so new rivers run downhill. */
  hasLandforms: boolean;
  /** Whether asking about a position needs no further read. */
  isAtHand(position: HexPosition): boolean;
}

export interface MapSource {
  seen?: Lookup<SeenHex>;
  prepared?: Lookup<PreparedHex>;
  lookAt?: (position: HexPosition, map: MapLayers) => SeenHex | undefined;
  hasLandforms?: boolean;
  isAtHand?: MapDraft['isAtHand'];
}

export function draftOf(stored: KnownHexes, source: MapSource = {}): MapDraft {
  const hexes = createLayer(stored);
  const layers = { known: hexes.at, seen: createLayer(source.seen), prepared: createLayer(source.prepared) };

  function at(position: HexPosition): Hex {
    const hex = hexes.at(position);
    if (!hex) throw new Refusal(`Hex ${hexLabel(position)} has not been explored.`);
    return hex;
  }

  return {
    ...layers,
    at,
    put: hexes.put,
    change: (position, parts) => hexes.put({ ...at(position), ...parts }),
    changed: () => hexes.changes().flatMap(({ value }) => value ?? []),
    landformAt: (position) => source.lookAt?.(position, layers),
    hasLandforms: source.hasLandforms ?? false,
    isAtHand: source.isAtHand ?? (() => true),
  };
}
