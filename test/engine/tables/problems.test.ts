import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oddsOf } from '../../../src/engine/chance/odds';
import { nameGiver } from '../../../src/engine/tables/draft';
import { renumbered, withNewRow } from '../../../src/engine/tables/mends';
import { problemsOf, tableOf } from '../../../src/engine/tables/problems';
import { tableDice } from '../../../src/engine/tables/table-dice';

const draftOf = (dice, ...ranges) => ({
  name: 'Omens',
  dice,
  rows: ranges.map((range) => ({ range, text: 'Crow' })),
});
const outline = ({ dice, rows }) => [dice, ...rows.map(({ range }) => range)].join(' ');

test.each([
  ['d100 1-60 16-60 61-00', 'Rows 1 (1-60) and 2 (16-60) overlap: both have 16-60.', 'd100 1-15 16-60 61-00'],
  ['d6 1-2 5-6', 'between rows 1 (1-2) and 2 (5-6): no row has 3-4', 'd6 1-4 5-6'],
  ['d8 1-2 3-6', 'd8 makes 1 to 8, but no row has 7-8', 'd6 1-2 3-6'],
  ['d12 2-6 7-12', 'no row has 1', '2d6 2-6 7-12'],
  ['2d6 1-6 7-12', 'Row 1 (1-6) does not fit the die: 2d6 makes 2 to 12', 'd12 1-6 7-12'],
  ['d66 11-16 31-66', 'no row has 21-26', 'd66 11-26 31-66'],
  ['six 1-3 4-6', '“six” is not a roll', 'd6 1-3 4-6'],
])('%s is reported and mended', (written, message, mended) => {
  const draft = draftOf(...written.split(' '));
  const problems = problemsOf(draft);
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
  const after = problems[0].mend.apply(draft);
  expect(outline(after)).toBe(mended);
  expect(problemsOf(after)).toEqual([]);
});

test.each([
  ['d4 1 2 2 4', 'd4 1 2 3 4'],
  ['d4 1 3 3 4', 'd4 1 2 3 4'],
  ['d4 1 2 3 3', 'd4 1 2 3 4'],
  ['d4 1 22 3 4', 'd4 1 2 3 4'],
  ['d6 1-2 1-2 5-6', 'd6 1-2 3-4 5-6'],
  ['d3 1 2 2 3', 'd4 1 2 3 4'],
])('%s has one mend on offer, which gives %s', (written, mended) => {
  const draft = draftOf(...written.split(' '));
  const mends = problemsOf(draft).flatMap(({ mend }) => mend ?? []);
  expect(mends.map((mend) => outline(mend.apply(draft)))).toEqual([mended]);
});

test('a table is sound just when every total has one row, and every row can be rolled', () => {
  const span = fc.tuple(fc.integer({ min: 0, max: 5 }), fc.nat(3)).map(([min, more]) => [min, min + more]);
  const spans = fc.array(span, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom('d4', '2d2', 'd2x2'), spans, (dice, rows) => {
      const totals = [...oddsOf(dice).keys()];
      const covers = ([min, max], total) => min <= total && total <= max;
      const isSound =
        totals.every((total) => rows.filter((row) => covers(row, total)).length === 1) &&
        rows.every((row) => totals.some((total) => covers(row, total))) &&
        rows.flat().every((end) => Math.min(...totals) <= end && end <= Math.max(...totals));
      expect(problemsOf(draftOf(dice, ...rows.map((row) => row.join('-')))).length === 0).toBe(isSound);
    }),
    { numRuns: 2000 },
  );
});

test('a stored table has its rows in order, its open ends closed and one spelling of its dice', () => {
  expect(tableOf(draftOf('2D6', '8+', '7 or less'))).toMatchObject({
    id: 'omens',
    dice: '2d6',
    rows: [
      { min: 2, max: 7 },
      { min: 8, max: 12 },
    ],
  });
});

test('a table with a gap is kept as faulty, and one that cannot be read is refused', () => {
  expect(tableOf(draftOf('d6', '1-2')).faulty).toBe(true);
  expect(() => tableOf(draftOf('d6', 'x'))).toThrow('Row 1: “x” is not a number');
  expect(() => tableOf({ ...draftOf('d6', '1-6'), name: ' ' })).toThrow('name');
});

test.each([
  ['1d%', 'd100'],
  ['d6 + d6', '2d6'],
  ['1d6*10+1d6', 'd66'],
  ['d066', 'd066'],
  ['7', undefined],
  ['100d1000', undefined],
])('%s is spelled %s', (written, dice) => {
  expect(tableDice(written)).toBe(dice);
});

test('renumbering keeps each row’s width, and the dice if they fit', () => {
  expect(outline(renumbered(draftOf('d20', '1-3', '9', '9-10')))).toBe('d6 1-3 4 5-6');
  expect(outline(renumbered(draftOf('2d6', '1-5', '6-11')))).toBe('2d6 2-6 7-12');
});

test('a new row grows a full die, and no other', () => {
  expect(outline(withNewRow(draftOf('d6', '1-6')))).toBe('d7 1-6 7');
  expect(outline(withNewRow(draftOf('d6', '1-4')))).toBe('d6 1-4 5');
});

test('a taken name gets the next free number', () => {
  expect(['Omens', 'OMENS', 'Loot'].map(nameGiver(['omens', 'omens 3']))).toEqual([
    'Omens 2',
    'OMENS 4',
    'Loot',
  ]);
});

test('one mend fills every blank result', () => {
  const rows = ['', 'Crow', ' '].map((text, index) => ({ range: String(index + 1), text }));
  const draft = { name: 'Omens', dice: 'd3', rows };
  expect(problemsOf(draft).map(({ row }) => row)).toEqual([0, 2]);
  const mended = problemsOf(draft)[0].mend.apply(draft);
  expect(mended.rows.map(({ text }) => text)).toEqual(['Nothing', 'Crow', 'Nothing']);
});
