// Layouts other than one table with its rolls down the side. Each is turned into plain blocks.
import { range } from '../../engine/lists';
import { follows } from '../../engine/tables/range';
import { cellsAt, countsUp, firstColumns, isDash, numberColumnOf } from './columns';
import { spanOfCell } from './dates';
import { digitFormula, joinDigits } from './digit-dice';
import { couldBeTitle, diceIn, isSerial, roleOf, withoutDice } from './headings';
import type { Block } from './reading';

const MOST_LISTS = 100;
const FACES = range(1, 6).map(String);

/** A d66 in six rows of six. */
function fromSquare(block: Block): Block | undefined {
  const { header = [], rows } = block;
  if (header.slice(1).join() !== FACES.join() || cellsAt(rows, 0).join() !== FACES.join()) return undefined;
  return {
    ...block,
    header: ['d66', 'Result'],
    rows: rows.flatMap(([tens, ...cells]) => FACES.map((ones, index) => [tens + ones, cells[index] ?? ''])),
    notes: [...block.notes, 'The square is read as a d66: the row gives the tens, and the column the ones.'],
  };
}

/** The rolls run along the top, and each row is a table. */
function fromSideways(block: Block): Block | undefined {
  const { header = [], rows } = block;
  const rolls = header.slice(1);
  const isSideways =
    roleOf(header[0]) === 'roll' && rolls.length > 1 && rolls.every(spanOfCell) && countsUp(rolls);
  if (!isSideways || cellsAt(rows, 0).some(spanOfCell)) return undefined;
  const [turned, ...body] = header.map((_, column) => cellsAt([header, ...rows], column));
  return { ...block, header: turned, rows: body };
}

/** The first die chooses a group of rows, and the second a row of it. The group's number may be written only once. */
function fromTwoDice(block: Block): Block | undefined {
  const { header = [], rows } = block;
  const sides = header.slice(0, 2).map((heading) => Number(/^d(\d+)$/.exec(diceIn(heading) ?? '')?.[1]));
  if (header.length < 3 || rows.filter(([, second]) => spanOfCell(second)?.min === 1).length < 2)
    return undefined;
  let group = '';
  const read = rows.map(([first, second, ...cells]) => {
    group = first || group;
    return joinDigits(`${group};${second}`, sides)?.map((range) => [range, ...cells]);
  });
  if (!read.every((each) => each !== undefined)) return undefined;
  const notes = [
    ...block.notes,
    'The two dice are read as digits: the first gives the tens, and the second the ones.',
  ];
  return { ...block, header: [digitFormula(sides), ...header.slice(2)], rows: read.flat(), notes };
}

export function upright(block: Block): Block {
  return fromSquare(block) ?? fromSideways(block) ?? fromTwoDice(block) ?? block;
}

/** Ranges that share out a die, as against figures such as a number appearing. */
function holdsRolls({ header, rows }: Block, column: number, top: number | undefined): boolean {
  const role = roleOf(header?.[column]);
  if ((role && role !== 'roll') || isSerial(header?.[column])) return false;
  const cells = cellsAt(rows, column).filter((cell) => !isDash(cell));
  const spans = cells.flatMap((cell) => spanOfCell(cell) ?? []);
  if (spans.length * 2 <= cells.length || (spans[0]?.min ?? Infinity) > 11) return false;
  const hasRange = spans.some(({ min, max }) => min < max);
  const joinsUp =
    spans.slice(1).filter((span, index) => follows(spans[index], span)).length * 2 >= spans.length - 1;
  const rises = spans.every(({ min }, index) => min > (spans[index - 1]?.min ?? -Infinity));
  const reachesTop = spans.at(-1)?.max === top;
  return (
    (hasRange || role === 'roll' || (reachesTop && cells.length < rows.length)) &&
    rises &&
    (joinsUp || reachesTop)
  );
}

/** Day, Night, Visitor: several columns of rolls lead to the same results. Each makes a table. */
export function byRollColumn(block: Block): Block[] | undefined {
  const { header = [], rows } = block;
  const columns = firstColumns(rows);
  if (block.isList || columns.length < 3) return undefined;
  const first = numberColumnOf(block);
  if (first?.kind === 'weights' || header.some((heading) => roleOf(heading) === 'from')) return undefined;
  const top = first && spanOfCell(cellsAt(rows, first.column).findLast(spanOfCell))?.max;
  const rolls = columns.filter(
    (column) => (column === first?.column && !isSerial(header[column])) || holdsRolls(block, column, top),
  );
  if (rolls.length < 2 || rolls.length === columns.length) return undefined;
  const others = (cells: string[]): string[] => cells.filter((_, column) => !rolls.includes(column));
  const title = withoutDice(block.title ?? '') || others(header).find((heading) => !roleOf(heading));
  return rolls.map((column) => {
    const heading = header[column] ?? '';
    return {
      ...block,
      title: [title, withoutDice(heading) || heading || `Column ${column + 1}`].filter(Boolean).join(': '),
      dice: block.dice ?? diceIn(block.title ?? ''),
      header: [diceIn(heading) ?? 'Roll', ...others(header)],
      rows: rows
        .filter((cells) => !isDash(cells[column]))
        .map((cells) => [cells[column] ?? '', ...others(cells)]),
      notes: [...block.notes, 'Several columns hold rolls, so each makes a table.'],
    };
  });
}

/** Under a row of names, every column is filled from the top, and some run out before others. */
export function areListsSideBySide([names = [], ...rows]: readonly string[][]): boolean {
  if (names.length < 2 || !names.every((name) => couldBeTitle(name) && !roleOf(name))) return false;
  if (rows.some((cells) => cells.length > names.length) || names.length > MOST_LISTS) return false;
  const lists = names.map((_, column) => cellsAt(rows, column));
  const lengths = lists.map((cells) => cells.findLastIndex(Boolean) + 1);
  const isFilled = lists.every((cells, column) => cells.slice(0, lengths[column]).every(Boolean));
  return isFilled && Math.min(...lengths) > 1 && new Set(lengths).size > 1;
}

/** A sheet with a list in each column, and no numbers. */
export function byListColumn(block: Block): Block[] | undefined {
  const sheet = block.header ? [block.header, ...block.rows] : block.rows;
  if (!areListsSideBySide(sheet) || numberColumnOf(block)) return undefined;
  const [names = [], ...rows] = sheet;
  return names.map((name, column) => ({
    title: [block.title, name].filter(Boolean).join(': '),
    rows: cellsAt(rows, column).flatMap((cell) => (cell ? [[cell]] : [])),
    isList: true,
    notes: [...block.notes, 'The columns differ in length, so each makes a table.'],
  }));
}
