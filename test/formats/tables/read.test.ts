import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists';
import { Refusal } from '../../../src/engine/refusal';
import { problemsOf } from '../../../src/engine/tables/problems';
import { readTables } from '../../../src/formats/tables/read';

const PIECES = [
  ...'\n\n\n\t,,;|"\' -–+.:%*_#[](){}<>&\\`^',
  ...[
    '1',
    '2',
    '3',
    '00',
    '0',
    '66',
    '1-2',
    '11+',
    '999999999',
    '2-Jan',
    'd6',
    '2d6',
    'd66',
    '100d1000',
    'd0',
  ],
  ...[
    'Wolves',
    'rats',
    'Weight',
    'From',
    'To',
    'Table',
    'Result',
    'Total',
    'Drawn as',
    'dice: ',
    'sep=',
    '\r',
  ],
  ...[
    '\n|-|-|\n',
    '\n# ',
    '\n1 ',
    '\n2 ',
    '\n- ',
    '&#x110000;',
    '\n;a\n1,',
    '1d6;1d6\n',
    '1-2;',
    'dF',
    '<table><tr><td>',
    '`dice: ',
    '@UUID[',
    '{"results":[',
    '{"range":[1,2]}',
    ']}',
  ],
];

function readsOrRefuses(text, options) {
  try {
    for (const { draft } of readTables(text, options).tables) {
      expect(draft.name).not.toBe('');
      for (const { mend } of problemsOf(draft).slice(0, 3)) if (mend) problemsOf(mend.apply(draft));
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

test('any text is read or refused', () => {
  const text = fc.oneof(
    { weight: 5, arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 60, size: 'max' }) },
    fc.string({ unit: 'binary' }),
    fc.json(),
  );
  const options = fc.record(
    {
      fileName: fc.constantFrom('a.csv', 'a.md'),
      numbers: fc.constantFrom('rolls', 'weights', 'text'),
      columns: fc.constantFrom('apart', 'joined'),
    },
    { requiredKeys: [] },
  );
  fc.assert(fc.property(text, options, readsOrRefuses), { numRuns: 700 });
});

test('a long run of any piece does not hang a reader', () => {
  const opening = fc.constantFrom('', '1 ', 'd6,A\n1,', '|d6|A|\n|-|-|\n|1|');
  const unit = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(opening, unit, (start, piece) =>
      readsOrRefuses(start + piece.repeat(50_000 / piece.length), {}),
    ),
    { numRuns: 25 },
  );
}, 60_000);

const rows = (count) =>
  range(1, count)
    .map((total) => `${total} Omen\n`)
    .join('');
const tables = (count) => '|d1|A|\n|-|-|\n|1|Omen|\n\n'.repeat(count);

test('reads up to the limits, and names the one that is passed', () => {
  expect(readTables(rows(10_000)).tables[0].draft.rows).toHaveLength(10_000);
  expect(() => readTables(rows(10_001))).toThrow('10,000 rows');
  expect(new Set(readTables(tables(5000)).tables.map(({ draft }) => draft.name)).size).toBe(5000);
  expect(() => readTables(tables(5001))).toThrow('5,000 tables');
  expect(() => readTables('é'.repeat(13_200_000))).toThrow('25 MB');
  expect(() => readTables('\n'.repeat(1_000_001))).toThrow('a million lines');
}, 60_000);

const foundry = (name, count) => ({ name, results: Array(count).fill({ text: 'Omen' }) });
const oracle = (name, count) => ({ name, rows: Array(count).fill({ min: 1, max: 1, text: 'Omen' }) });

test.each([
  ['Hex Describe', `;Long\n${'1,Omen\n'.repeat(10_001)};Short\n1,Omen`],
  ['Markdown', `# Long\n|d6|A|\n|-|-|\n${'|1|Omen|\n'.repeat(200_000)}# Short\n${tables(1)}`],
  ['plain text', `Long\n${rows(10_001)}\nShort\n${rows(2)}`],
  ['Foundry', JSON.stringify([foundry('Long', 10_001), foundry('Short', 1)])],
  [
    'Datasworn',
    JSON.stringify({ datasworn_version: '0', oracles: [oracle('Long', 10_001), oracle('Short', 1)] }),
  ],
])('a table of too many rows in %s is named, and the rest come in', (_, text) => {
  const reading = readTables(text);
  expect(reading.tables.map(({ draft }) => draft.name)).toEqual(['Short']);
  expect(reading.notes).toEqual(['Left out, for passing the limit of 10,000 rows: “Long”.']);
});

test('a row may have 5,000 characters, whether it is read or typed', () => {
  const text = (length) => `Saga\n1 ${'A'.repeat(length)}\n2 Owl`;
  const [{ draft }] = readTables(text(5000)).tables;
  expect(problemsOf(draft)).toEqual([]);
  expect(() => readTables(text(5001))).toThrow('5,000 characters in a row: “Saga”');
  expect(problemsOf({ ...draft, rows: [{ range: '1-2', text: 'A'.repeat(5001) }] })).toMatchObject([
    { message: expect.stringContaining('Row 1 has more than 5,000 characters'), blocking: true },
  ]);
});

test.each([
  `d1${',A'.repeat(2000)}\n1${',b'.repeat(2000)}`,
  `|d1${'|A'.repeat(2000)}|\n|-|-|\n|1|b|`,
  '<table><tr><td>1<td colspan=999999999>b</table>',
])('more than 2,000 columns are refused (%#)', (text) => {
  expect(() => readTables(text)).toThrow('2,000 columns');
});

test.each(['', ' \n', 'Forest\n\nd6,Result\n', '| d6 | Result |\n|-|-|', 'Roll\tResult'])(
  'refuses %j, which has no rows',
  (text) => {
    expect(() => readTables(text)).toThrow('no rows');
  },
);

test('a very long text is refused for its limits, and read whole when it is within them', () => {
  const table = (name) =>
    `${name}\n${Array.from({ length: 9000 }, (_, row) => `${row + 1} Wolf\n\n\n`).join('')}`;
  expect(() => readTables('Wolf\n'.repeat(200_000))).toThrow('10,000 rows');
  const { tables } = readTables(['North', 'South', 'East', 'West'].map(table).join(''));
  expect(tables.map(({ draft }) => draft.rows.length)).toEqual([9000, 9000, 9000, 9000]);
});
