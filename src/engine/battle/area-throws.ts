// The throws that say what is in each area. Each area has its own dice, so the order of throwing changes no seed's table.
import type { Roll, Roller } from '../tables/roller';
import type { Row, Table } from '../tables/table';
import { BOX_NAMES, type BoxKind, piecesLeft, type TerrainBox } from '../terrain/box';
import {
  type AreaContents,
  type AreaPart,
  type BattleWoodKind,
  CONTENTS,
  COVERAGE,
  HILL_GROUND,
  HILLS,
  type HillKind,
  WOODS,
} from './tables';

/** The pieces that a result takes from the box. */
export type PiecesNeeded = { kind: BoxKind; count: number } | undefined;

const SET_ASIDE = '(set aside)';

export function isSetAside({ label }: Roll): boolean {
  return label.endsWith(SET_ASIDE);
}

/** What is left in the terrain box while a table is thrown. */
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
    if (thrown) roller.rolls.push({ ...thrown, label: `${label} ${SET_ASIDE}`, rule });
    return this.throwOn(table, label, roller, needOf);
  }
}

/** One area, on the first pass or the second. */
export interface AreaPass {
  area: number;
  pass: number;
}

interface Covered extends AreaPass {
  contents: Exclude<AreaContents, 'Nothing'>;
  part: AreaPart;
}

export type AreaThrow = Covered &
  (
    | { contents: 'Hills'; kind: HillKind }
    | { contents: 'Wood'; kind: BattleWoodKind }
    | { contents: 'Field' }
    | { contents: 'Houses' }
  );

export const BOX_KIND_OF: Record<Covered['contents'], BoxKind> = {
  Houses: 'houses',
  Wood: 'woods',
  Hills: 'hills',
  Field: 'fields',
};

const OF_TWO_PIECES: readonly HillKind[] = ['Hillock on a hill', 'Two ridges and a valley'];

/** An area takes its first piece as soon as it is thrown, so that no later throw can leave it bare. */
export function firstPieceOf(contents: AreaContents): PiecesNeeded {
  return contents === 'Nothing' ? undefined : { kind: BOX_KIND_OF[contents], count: 1 };
}

export function secondPieceOf(kind: string): PiecesNeeded {
  return OF_TWO_PIECES.some((each) => each === kind) ? { kind: 'hills', count: 1 } : undefined;
}

export function streamOfArea({ area, pass }: AreaPass): string {
  return `pass:${pass}/area:${area}`;
}

function labelOf({ area, pass }: AreaPass): string {
  return pass === 1 ? `Area ${area}` : `Area ${area}, second pass`;
}

/** First the contents of every area, then how much of each they cover. */
export function throwContents(areas: readonly AreaPass[], stock: Stock, dice: Roller): Covered[] {
  const filled = areas.flatMap((area) => {
    const roller = dice.on(streamOfArea(area));
    const contents = stock.throwOn(CONTENTS, labelOf(area), roller, ({ text }) => firstPieceOf(text)).text;
    return contents === 'Nothing' ? [] : [{ ...area, contents }];
  });
  return filled.map((area) => {
    const roller = dice.on(streamOfArea(area));
    const ground = { label: `${labelOf(area)}: ground covered` };
    const { text } =
      area.contents === 'Hills' ? roller.table(HILL_GROUND, ground) : roller.table(COVERAGE, ground);
    return { ...area, part: text };
  });
}

function throwKind(area: Covered, stock: Stock, dice: Roller): AreaThrow {
  const { contents } = area;
  const roller = dice.on(streamOfArea(area));
  if (contents === 'Wood')
    return { ...area, contents, kind: roller.table(WOODS, { label: `${labelOf(area)}: kind of wood` }).text };
  if (contents !== 'Hills') return { ...area, contents };
  const hills = stock.throwOn(HILLS, `${labelOf(area)}: kind of hill`, roller, ({ text }) =>
    secondPieceOf(text),
  );
  return { ...area, contents, kind: hills.text };
}

export function byPassAndArea(a: AreaPass, b: AreaPass): number {
  return a.pass - b.pass || a.area - b.area;
}

/** The kind of each wood, then of each hill. */
export function throwKinds(areas: readonly Covered[], stock: Stock, dice: Roller): AreaThrow[] {
  return areas
    .toSorted((a, b) => Number(a.contents === 'Hills') - Number(b.contents === 'Hills'))
    .map((area) => throwKind(area, stock, dice))
    .sort(byPassAndArea);
}
