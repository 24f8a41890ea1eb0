// The throws that say what is in each area. Each area has its own dice, so the order of throwing changes no seed's table.
import type { Roller } from '../tables/roller';
import type { BoxKind } from '../terrain/box';
import type { PiecesNeeded, Stock } from './stock';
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
