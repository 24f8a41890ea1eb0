import { pointsAlong } from '../../engine/geometry/path';
import { type Box, boxAround, type Point } from '../../engine/geometry/point';
import { spansAt } from '../../engine/geometry/polygon';

const CELL = 2;

/** Ground that is already in use, as a coarse bitmap, so that asking costs the same however much is on the map. */
export class Mask {
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Uint8Array;

  constructor({ width, height }: Box) {
    this.columns = Math.ceil(width / CELL);
    this.rows = Math.ceil(height / CELL);
    this.cells = new Uint8Array(this.columns * this.rows);
  }

  private fillRow(row: number, west: number, east: number): void {
    if (row < 0 || row >= this.rows) return;
    const end = Math.min(this.columns, Math.round(east / CELL));
    for (let column = Math.max(0, Math.round(west / CELL)); column < end; column++)
      this.cells[row * this.columns + column] = 1;
  }

  addDisc({ x, y }: Point, radius: number): void {
    for (let row = Math.floor((y - radius) / CELL); row * CELL < y + radius; row++) {
      const rise = (row + 0.5) * CELL - y;
      const reach = Math.sqrt(Math.max(0, radius * radius - rise * rise));
      this.fillRow(row, x - reach, x + reach);
    }
  }

  addBand(path: readonly Point[], width: number): void {
    const radius = Math.max(CELL, width / 2);
    for (const at of pointsAlong(path, radius)) this.addDisc(at, radius);
  }

  addOutline(outline: readonly Point[]): void {
    const { y, height } = boxAround(outline);
    for (let row = Math.max(0, Math.floor(y / CELL)); row < this.rows && row * CELL < y + height; row++)
      for (const [west, east] of spansAt(outline, (row + 0.5) * CELL)) this.fillRow(row, west, east);
  }

  /** Whether a symbol of this radius has room. What lies off the table is taken to be open. */
  allows({ x, y }: Point, radius: number): boolean {
    const lastRow = Math.min(this.rows - 1, Math.floor((y + radius) / CELL));
    const lastColumn = Math.min(this.columns - 1, Math.floor((x + radius) / CELL));
    for (let row = Math.max(0, Math.floor((y - radius) / CELL)); row <= lastRow; row++)
      for (let column = Math.max(0, Math.floor((x - radius) / CELL)); column <= lastColumn; column++) {
        if (!this.cells[row * this.columns + column]) continue;
        const east = (column + 0.5) * CELL - x;
        const south = (row + 0.5) * CELL - y;
        if (east * east + south * south <= radius * radius + CELL) return false;
      }
    return true;
  }
}
