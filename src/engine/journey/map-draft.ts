import { type HexPosition, hexLabel } from '../geometry/hex-grid';
import { Refusal } from '../refusal';
import { type Hex, hexId, type KnownHexes } from './hex';

/** The map while one command changes it: reads see the changes so far, and the stored map is left alone. */
export interface MapDraft {
  known: KnownHexes;
  /** For a hex that must be known. */
  at(position: HexPosition): Hex;
  put(hex: Hex): void;
  /** A part that is set to `undefined` is removed. */
  change(position: HexPosition, parts: Partial<Hex>): void;
  changed(): Hex[];
}

export function draftOf(stored: KnownHexes): MapDraft {
  const changed = new Map<string, Hex>();
  const known: KnownHexes = (position) => changed.get(hexId(position)) ?? stored(position);

  function at(position: HexPosition): Hex {
    const hex = known(position);
    if (!hex) throw new Refusal(`Hex ${hexLabel(position)} has not been explored.`);
    return hex;
  }

  function put(hex: Hex): void {
    const parts = Object.entries(hex).filter(([, part]) => part !== undefined);
    changed.set(hexId(hex), Object.fromEntries(parts) as unknown as Hex);
  }

  return {
    known,
    at,
    put,
    change: (position, parts) => put({ ...at(position), ...parts }),
    changed: () => [...changed.values()],
  };
}
