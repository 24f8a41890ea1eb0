// What is left in the terrain box while a table is thrown.
import type { Roller } from '../tables/roller';
import type { Row, Table } from '../tables/table';
import { BOX_NAMES, type BoxKind, piecesLeft, type TerrainBox } from '../terrain/box';

/** The pieces that a result takes from the box. */
export type PiecesNeeded = { kind: BoxKind; count: number } | undefined;

export class Stock {
  private readonly used: TerrainBox = {};

  constructor(private readonly box: TerrainBox | undefined) {}

  left(kind: BoxKind): number {
    return piecesLeft(this.box, kind, this.used[kind]);
  }

  has(need: PiecesNeeded): boolean {
    return !need || need.count <= this.left(need.kind);
  }

  take(need: PiecesNeeded): void {
    if (need) this.used[need.kind] = (this.used[need.kind] ?? 0) + need.count;
  }

  /** "The terrain box has no woods left". */
  lackOf(kind: BoxKind): string {
    return `The terrain box has ${this.left(kind) === 0 ? 'no' : 'too few'} ${BOX_NAMES[kind][1]} left`;
  }

  /** Throws until the box can supply the result, and takes its pieces. Why? keeps the throws that were set aside. */
  throwOn<R extends Row>(
    table: Table<R>,
    label: string,
    roller: Roller,
    needOf: (row: R) => PiecesNeeded,
  ): R {
    const row = roller.table(table, { label });
    const need = needOf(row);
    if (!need || this.has(need)) {
      this.take(need);
      return row;
    }
    const thrown = roller.rolls.pop();
    const rule = `${this.lackOf(need.kind)}, so it is thrown again.`;
    if (thrown) roller.rolls.push({ ...thrown, label: `${label} (set aside)`, rule });
    return this.throwOn(table, label, roller, needOf);
  }
}
