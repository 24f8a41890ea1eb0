// The sections of a field. Each has an index, in reading order, and a cell: its column and row.
import { compassName } from '../environment/trackers';
import { type Box, type Point, times } from '../geometry/point';
import { itemAt } from '../lists';
import { modulo } from '../numbers';
import { USUAL_SIZE } from './options';

/** Inches along a section's side. */
export const SECTION = 24;

export type Cell = Point;

const STEPS: readonly Cell[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

export const ABOUT_TURN = STEPS.length / 2;

/** A heading counts compass points clockwise from north, and may have gone round more than once. */
export function stepOf(heading: number): Cell {
  return itemAt(STEPS, modulo(heading, STEPS.length));
}

export function headingName(heading: number): string {
  return compassName(modulo(heading, STEPS.length));
}

export function cellOf(index: number, size: number): Cell {
  return { x: index % size, y: Math.floor(index / size) };
}

export function onField({ x, y }: Cell, size: number): boolean {
  return x >= 0 && y >= 0 && x < size && y < size;
}

export function sectionAt(point: Point, size: number): number | undefined {
  const cell = { x: Math.floor(point.x / SECTION), y: Math.floor(point.y / SECTION) };
  return onField(cell, size) ? cell.y * size + cell.x : undefined;
}

export function boxOfSection(index: number, size: number): Box {
  return { ...times(cellOf(index, size), SECTION), width: SECTION, height: SECTION };
}

export function boxOfField(size: number): Box {
  return { x: 0, y: 0, width: size * SECTION, height: size * SECTION };
}

export function columnLetter(column: number): string {
  return itemAt([...'ABCDEFGHIJKL'], column);
}

/** In reading order. */
export const CORNER_NAMES = ['Northwest', 'Northeast', 'Southwest', 'Southeast'];

/** "Northwest" on a field of four sections, and "C2" on a larger one. */
export function cellName({ x, y }: Cell, size: number): string {
  return size === USUAL_SIZE ? itemAt(CORNER_NAMES, y * size + x) : `${columnLetter(x)}${y + 1}`;
}

export function sectionName(index: number, size: number): string {
  return cellName(cellOf(index, size), size);
}
