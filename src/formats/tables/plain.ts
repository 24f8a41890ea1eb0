// Text as it is typed, or pasted from a book: numbered rows, or a plain list.
import { tidy } from '../../engine/tables/draft';
import { cutRows } from './blocks';
import { cutLists } from './list';
import { numberedLines } from './numbered-lines';
import type { Block, Cut, Line, ReadOptions } from './reading';
import { unfolded } from './unfold';

const BULLET = /^(?:[-*+–—] |[•◦▪●·‣\uf0b7] ?)/;
const RULE = /^[-=_*~+ ]+$/;

/** `firstNumber` is the number in the file of the first of these lines. */
export function linesOf(texts: readonly string[], firstNumber = 1): Line[] {
  const lines: Line[] = [];
  let spaced = false;
  for (const [index, written] of texts.entries()) {
    const text = written && tidy(written);
    const isBlank = text === '' || RULE.test(text);
    const cells = [text.replace(BULLET, '')];
    const bulletAt = BULLET.test(text) ? written.search(/\S/) : undefined;
    if (!isBlank) lines.push({ number: firstNumber + index, cells, spaced, bulletAt });
    spaced = isBlank;
  }
  return lines;
}

/** Markdown counts for itself, so its lists are often written "1." on every line. */
function recounted(block: Block): Block {
  const isLazy = block.rows.length > 1 && block.rows.every(([range]) => range === '1');
  return isLazy ? { ...block, rows: block.rows.map((row) => row.slice(1)), isList: true } : block;
}

export function cutPlain(lines: Line[], options: ReadOptions, isTitled = false): Cut {
  const { numbers } = options;
  const rows = numbers === 'text' ? undefined : numberedLines(lines, numbers !== undefined);
  if (!rows) return cutLists(lines, isTitled, options);
  const { blocks, leftOut } = cutRows(rows);
  return {
    blocks: numbers === 'weights' ? blocks : blocks.map((block) => unfolded(recounted(block))),
    leftOut,
  };
}
