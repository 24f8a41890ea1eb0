import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { oddsOf } from '../../../src/engine/chance/odds';
import { range } from '../../../src/engine/lists';
import { tidy } from '../../../src/engine/tables/draft';
import { tableOf } from '../../../src/engine/tables/problems';
import { rowFor } from '../../../src/engine/tables/table';
import { FEATURES } from '../../../src/engine/terrain/terrain';
import { fileNameOf } from '../../../src/formats/file-name';
import { readTables } from '../../../src/formats/tables/read';
import { exportedText, exportWarnings, TARGETS } from '../../../src/formats/tables/targets';
import { csvSheet, foundryJson, ironVaultOracle, markdownPage } from '../../../src/formats/tables/write';

const PIECES = [
  ...' ,;|"\'=+-@*_#[]<>&\\`^:.é1',
  ...[
    'Wolves',
    'Total',
    'Result',
    '2d6',
    '1-2',
    '[[Men]]',
    '[[/r 1d6]]',
    '@UUID[x]{y}',
    '&Reference[x]',
    '[[lookup @name]]',
    '[[a|b]]',
    '`dice: 1d6`',
    '<table><tr>',
    '1d6;1d6',
    '&amp;',
    '&nbsp',
    '&#65',
    '<b>',
    '|-|',
    '**',
  ],
];
const words = fc
  .oneof(
    fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 }),
    fc.string({ unit: 'grapheme', maxLength: 8 }),
  )
  .filter((text) => tidy(text) !== '');
const content = fc.record({
  text: words,
  feature: fc.option(fc.constantFrom(...FEATURES), { nil: undefined, freq: 2 }),
});

const anyTable = fc
  .tuple(
    words,
    fc.constantFrom(
      'd1',
      'd6',
      'd10',
      'd100',
      '2d6',
      'd12+d8',
      'd66',
      'd066',
      'd666',
      'd10-1',
      'd6-d6',
      'd4x10',
      'd88',
      '4dF',
      '2dF+1',
    ),
    fc.array(content, { minLength: 1, maxLength: 6 }),
  )
  .map(([name, dice, contents]) => {
    const totals = [...oddsOf(dice).keys()].sort((a, b) => a - b);
    const used = contents.slice(0, totals.length);
    const edge = (index) => Math.floor((index * totals.length) / used.length);
    const rows = used.map((row, index) => ({
      ...row,
      range: `${totals[edge(index)]} to ${totals[edge(index + 1) - 1]}`,
    }));
    return tableOf({ name, dice, rows });
  });

const readBack = (text, options) => readTables(text, options).tables.map(({ draft }) => tableOf(draft));
const someTables = fc.uniqueArray(anyTable, { selector: ({ id }) => id, minLength: 1, maxLength: 3 });

test('Foundry JSON reads back as the same table', () => {
  fc.assert(
    fc.property(anyTable, (table) => void expect(readBack(foundryJson(table))).toEqual([table])),
    { numRuns: 300 },
  );
});

test.each([
  ['Markdown', markdownPage, 'a.md'],
  ['CSV', csvSheet, 'a.csv'],
])('%s reads back as the same tables, opened or pasted', (_, write, fileName) => {
  fc.assert(
    fc.property(someTables, (tables) => {
      expect(readBack(write(tables), { fileName })).toEqual(tables);
      expect(readBack(write(tables))).toEqual(tables);
    }),
    { numRuns: 100 },
  );
});

test('an Iron Vault oracle reads back with the same name, dice and result for every total', () => {
  const outline = (table) => [
    table.name,
    table.dice,
    [...oddsOf(table.dice).keys()].map((total) => rowFor(table, total).text),
  ];
  fc.assert(
    fc.property(anyTable, (table) => {
      const back = readBack(ironVaultOracle(table));
      expect(back.map(outline)).toEqual([outline(table)]);
      expect(back[0].faulty).toBeUndefined();
    }),
    { numRuns: 200 },
  );
});

test('no cell is a formula, whichever separator a spreadsheet expects', () => {
  fc.assert(
    fc.property(someTables, fc.constantFrom(',', ';'), (tables, delimiter) => {
      const cells = Papa.parse(csvSheet(tables), { delimiter }).data.flat();
      expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
    }),
  );
});

const omens = tableOf({
  name: 'Dark omens',
  dice: 'd66',
  rows: [
    { range: '11-36', text: '<img src=x> & a | b' },
    { range: '41-66', text: 'Owl' },
  ],
});

test('Foundry gets version 13’s shape, a formula that it can roll, and no HTML', () => {
  const { formula, results } = JSON.parse(foundryJson(omens));
  expect(formula).toBe('1d6*10+1d6');
  expect(results[0]).toMatchObject({
    type: 'text',
    description: '&lt;img src=x&gt; &amp; a | b',
    range: [11, 36],
  });
});

test('Markdown is a dice table with a block id', () => {
  expect(markdownPage([omens]).split('\n')).toEqual([
    '## Dark omens',
    '',
    '| dice: 1d6*10+1d6 | Result |',
    '| --- | --- |',
    String.raw`| 11-36 | \<img src=x\> & a \| b |`,
    '| 41-66 | Owl |',
    '',
    '^dark-omens',
    '',
  ]);
});

const tableOn = (name, dice, ...ranges) =>
  tableOf({ name, dice, rows: ranges.map((range, index) => ({ range, text: `Omen ${index + 1}` })) });

test('Foundry is told its first build of 13, and gets the name as plain text', () => {
  const { name, _stats } = JSON.parse(foundryJson({ ...omens, name: 'Ale & <Cakes>' }));
  expect(name).toBe('Ale & <Cakes>');
  expect(_stats.coreVersion).toBe('13.341');
});

test('a Foundry file from a release that escaped the name still reads back', () => {
  const released = {
    ...JSON.parse(foundryJson(omens)),
    name: 'Ale &amp; Cakes',
    _stats: { coreVersion: '13.345' },
  };
  expect(readBack(JSON.stringify(released))[0].name).toBe('Ale & Cakes');
});

test('Iron Vault gets no pipe inside a cell', () => {
  const row = ironVaultOracle(omens)
    .split('\n')
    .find((line) => line.includes('img'));
  expect(row.split('|')).toHaveLength(4);
  expect(row).toContain('a &#124; b');
});

test('Iron Vault’s file names have Latin letters for an id, which tell tables apart', () => {
  const idOf = (name) =>
    fileNameOf(name, 'md', TARGETS.ironVault.suffix(name))
      .slice(0, -3)
      .replace(/[^a-z\d]/g, '');
  const ids = ['болото', 'поле', '森', 'поле 2', 'река 2', '?'].map(idOf);
  for (const id of ids) expect(id).toMatch(/[a-z]/);
  expect(new Set(ids).size).toBe(ids.length);
  expect(idOf('Dark omens')).toBe('darkomens');
});

test('an Iron Vault oracle has front matter, two columns, and a range for each die of a d66', () => {
  expect(ironVaultOracle(tableOn('Omens: dark', 'd66', '11-13', '14-42', '43-66')).split('\n')).toEqual([
    '---',
    'type: oracle_rollable',
    'name: "Omens: dark"',
    '---',
    '',
    '# Omens: dark',
    '',
    '| dice: 1d6;1d6 | Result |',
    '| --- | --- |',
    '| 1;1-3 | Omen 1 |',
    '| 1;4-6 | Omen 2 |',
    '| 2-3;1-6 | Omen 2 |',
    '| 4;1-2 | Omen 2 |',
    '| 4;3-6 | Omen 3 |',
    '| 5-6;1-6 | Omen 3 |',
    '',
  ]);
});

test('an export warns of each table that its program cannot read, and of no other', () => {
  const mood = tableOn('Mood', '2dF', '-2 to 0', '1-2');
  const linking = tableOf({ name: 'Loot', dice: 'd1', rows: [{ range: '1', text: '[[Gems]]' }] });
  expect(exportWarnings(TARGETS.markdown, [omens, mood])).toEqual([
    expect.stringMatching(/negative.*“Mood”\.$/),
  ]);
  expect(exportWarnings(TARGETS.ironVault, [mood]).join()).toContain('plain dice');
  expect(exportWarnings(TARGETS.foundry, [linking]).join()).toContain('[[linked]] tables in “Loot”');
  expect(exportWarnings(TARGETS.foundry, [tableOn('Torn', 'd6', '1-2')]).join()).toContain('mend “Torn”');
  for (const target of Object.values(TARGETS)) expect(exportWarnings(target, [omens])).toEqual([]);
});

test('a large export reads back, and one too large to read back is not made', () => {
  const rows = range(1, 100).map((face) => ({ range: String(face), text: 'word '.repeat(160) }));
  const table = tableOf({ name: 'Long', dice: 'd100', rows });
  const copies = (count) => range(1, count).map((number) => ({ ...table, name: `Long ${number}` }));
  const text = exportedText(TARGETS.csv, copies(100));
  expect(text.length).toBeGreaterThan(7_400_000);
  expect(readTables(text).tables).toHaveLength(100);
  expect(() => exportedText(TARGETS.csv, copies(340))).toThrow('too large to import again');
}, 60_000);
