import { describe, expect, test } from 'vitest';
import { readTables } from '../../../src/formats/tables/read';
import { names, notes, read } from './support';

const firstText = (text) => readTables(text).tables[0].draft.rows[0].text;

describe('Obsidian', () => {
  const page = (cell) =>
    [
      `# Cellar\n| dice: 1d1 | Find |\n|-|-|\n| 1 | ${cell} |`,
      '# Small beasts\n| d1 | Beast |\n|-|-|\n| 1 | Rat |\n\n^crawler',
      '# Sky\n| d1 | Day | Night |\n|-|-|-|\n| 1 | Sun | Moon |\n^sky',
      '# Jewels (d2)\n- Jet\n- Opal\n\n^shiny',
    ].join('\n\n');

  test.each([
    ['`dice: [[Home#^crawler]]`', '[[Small beasts]]'],
    ['`dice: [](My%20Home.md#^shiny)`', '[[Jewels]]'],
    ['`dice: [[Home^crawler]]\\|nodice`', '[[Small beasts]]'],
    ['`dice: 2[[Home#^crawler]]`', '[[Small beasts]], [[Small beasts]]'],
    ['`dice: [[Home#^sky]]|Night`', '[[Sky: Night]]'],
    ['`dice: [[Away#^far-lands]]`', '[[far lands]]'],
    ['`dice: 3d4\\|nodice\\|avg` nails', '3d4 nails'],
    ['`dice-mod: 1d8|form` nails', '1d8 nails'],
    ['[[Tools/Saw\\|a saw]] and [[Awl|an awl]]', 'a saw and an awl'],
    ['[Theme](oracle_rollable:x/core/theme) <dfn id="a">word</dfn>', '[[Theme]] word'],
    ['[[Small beasts]]', '[[Small beasts]]'],
    ['`dice: [[#Small beasts]]`', '[[Small beasts]]'],
    ['Two dice: [[Cellar^crawler]]\\|nodice', 'Two [[Small beasts]]'],
    ['Oak&#173ham&nbspHall &#x263A &amp out', 'Oakham Hall ☺ & out'],
    ['***Very** odd* [map (torn)](a_(b).md "Title") `2*3`', 'Very odd map (torn) 2*3'],
    ['Salt&notes, a <b and &Auml;', 'Salt&notes, a <b and Ä'],
  ])('%s is %s', (cell, text) => {
    expect(firstText(page(cell))).toBe(text);
  });

  test.each([
    ['`dice: [[Attic#^crawler]]`', 'Cellar.md', '[[Attic: crawler]]'],
    ['`dice: [[Attic#^jewels]]`', 'Cellar.md', '[[Attic: jewels]]'],
    ['`dice: [[Attic#Small beasts]]`', 'Cellar.md', '[[Attic: Small beasts]]'],
    ['`dice: [[House/Store#^crawler]]`', 'store.md', '[[Small beasts]]'],
    ['`dice: [[Cellar#^sky]]` `dice: [[Attic#^crawler]]`', undefined, '[[Sky: Day]] [[Attic: crawler]]'],
  ])('%s in %s rolls only the note that it names', (cell, fileName, text) => {
    expect(readTables(page(cell), { fileName }).tables[0].draft.rows[0].text).toBe(text);
  });

  test('a pasted table does not roll itself for another note’s id', () => {
    expect(firstText('# Inn\n| d1 | Guest |\n|-|-|\n| 1 | `dice: [[Guards#^t]]` |\n^t')).toBe(
      '[[Guards: t]]',
    );
  });

  test('a paste has no name, so taking a link as its own is noted', () => {
    expect(notes(page('`dice: [[Home#^crawler]]`'))).toContain('Links to “Home” are taken to mean this note');
    expect(notes(page('`dice: [[Cellar#^crawler]]`'))).not.toContain('Links to');
  });

  test('a link to a column rolls that column, or says that it cannot', () => {
    const text = (column) =>
      `# Farm\n| d1 | Who |\n|-|-|\n| 1 | \`dice: [[Farm^kin]]\\|${column}\` |\n\n# Kin\n| Elder | Child |\n|-|-|\n| Gran | Tot |\n^kin`;
    expect(read(text('Child'))).toEqual(['d1: 1 [[Kin: Child]]', 'd1: 1 Gran', 'd1: 1 Tot']);
    expect(notes(text('Aunt'))).toMatch(/cannot roll its column.*“Aunt”/);
  });

  test('a roller above a table or in its header is no part of its name', () => {
    const rows = '\n|-|-|\n| 1 | Gale |';
    expect(names(`Wind: \`dice: 2[[Sea#^wind]]|Force\`\n\n| d1 | Force |${rows}`)).toEqual(['Wind']);
    expect(names(`| d1 | \`dice: [[Sea#^wind]]\` |${rows}`, { fileName: 'sea.md' })).toEqual(['Sea']);
  });

  test('links in a list with no heading are their words', () => {
    expect(read('- [Old mill](Places/Mill)\n- [Ford](Places/Ford)')).toEqual(['d2: 1 Old mill | 2 Ford']);
  });

  test('emphasis nested thousands deep is read without overflowing the stack', () => {
    expect(firstText(page(`${'*'.repeat(2000)}Rat${'*'.repeat(2000)}`))).toContain('Rat');
  });
});

describe('Foundry', () => {
  const table = (name, results, more) => JSON.stringify({ name, formula: '', results, ...more });
  const result = (text, min = 1, max = min) => ({ text, range: [min, max] });

  test.each([
    ['Knocked &Reference[Stunned]', 'Knocked Stunned'],
    ['&amp;Reference[condition=blinded apply=false]', 'blinded'],
    ['&amp;Reference[prone]{flat}', 'flat'],
    ['@Compendium[world.gear.Long bow]', 'Long bow'],
    ['@Check[type:reflex|dc:20]', 'reflex DC 20'],
    ['@Damage[2d6[fire]]', '2d6 fire'],
    ['[[/damage 1d4 type=cold]] on a failed [[/save con dc=12]]', '1d4 cold on a failed con DC 12 save'],
    ['A [[/check str 14]] check', 'A str 14 check'],
    ['Pass a [[/save wis 9]] saving throw', 'Pass a wis 9 saving throw'],
    ['Furs @worth[40] @bulk[2]', 'Furs worth 40 bulk 2'],
    ['[[/r 1d6 # rats]] rats', '1d6 rats'],
    ['[[/r 1d6]]{a d6}', 'a d6'],
    ['@UUID[RollTable.abc]{Omens}', '[[Omens]]'],
  ])('%s is %s', (text, words) => {
    expect(firstText(table('T', [result(text)]))).toBe(words);
  });

  test('results that share totals are one row, with a note', () => {
    const text = table('T', [result('Rope', 1, 2), result('Lamp', 1, 4), result('Map', 1, 2)]);
    expect(read(text)).toEqual(['d4: 1-2 Rope; Lamp; Map | 3-4 Lamp']);
    expect(notes(text)).toContain('together on 1-2');
  });

  test('a .db file gives the last version of each table, linked by id', () => {
    const text = [
      table('Loot', [result('Old')], { _id: 'a' }),
      table('Loot', [result('Gem')], { _id: 'b' }),
      table('Gone', [result('Dust')], { _id: 'c' }),
      table('Bare', [], { _id: 'd' }),
      JSON.stringify({ _id: 'c', $$deleted: true }),
      table('Loot', [{ ...result('Loot'), collection: 'world.tables', resultId: 'b' }], { _id: 'a' }),
      '',
    ].join('\r\n');
    expect(names(text)).toEqual(['Loot', 'Loot 2']);
    expect(read(text)).toEqual(['d1: 1 [[Loot 2]]', 'd1: 1 Gem']);
    expect(notes(text)).toContain('“Bare”');
  });

  test('a broken line of a .db file is named', () => {
    expect(() => read(`${table('A', [])}\n{"name":`)).toThrow('line 2 is broken');
  });
});

describe('Hex Describe', () => {
  const text = [
    '# Tables for the marsh',
    ';ferry',
    '3,moored, with [boatman] # he sleeps',
    '0,sunk',
    '1,[1d4] miles off, near [same village]',
    '',
    ';boatman',
    '1,an *old* man',
    'and his dog',
    '1,[ghost]',
  ].join('\n');

  test('gives weighted tables that roll each other', () => {
    expect(names(text)).toEqual(['ferry', 'boatman']);
    expect(read(text)).toEqual([
      'd4: 1-3 moored, with [[boatman]] | 4 1d4 miles off, near [same village]',
      'd2: 1 an old man and his dog | 2 [[ghost]]',
    ]);
  });

  test('says what it cannot run', () => {
    expect(notes(text)).toMatch(/Kept as text.*\[same village\]/);
  });
});

describe('Datasworn', () => {
  const roll = (oracle, more) => ({ oracle, auto: true, number_of_rolls: 1, ...more });
  const oracle = (_id, name, ...rows) => ({ _id, name, dice: `1d${rows.length}`, rows });
  const packageOf = (span) => {
    const row = (face, text, more) => ({ ...span(face), text, ...more });
    const fen = oracle(
      'x/fen/sight',
      'Sight',
      row(1, '__Reeds__', { text2: 'See [Wading](id:x/moves/wade)' }),
      row(2, 'Far [Hill](id:x/hill/sight)', { oracle_rolls: [roll('x/hill/sight')] }),
      row(3, 'Roll twice', { oracle_rolls: [roll(null, { number_of_rolls: 2 })] }),
      row(4, 'A name', { template: { text: 'Old {{text:x/hill/sight}}' } }),
    );
    fen.rows.push({ ...span(null), text: 'Never rolled' });
    const hill = { name: 'Hill', contents: { sight: oracle('x/hill/sight', 'Sight', row(1, 'Cairn')) } };
    const lands = { name: 'Lands', collections: { fen: { name: 'Fen', contents: { fen } }, hill } };
    return JSON.stringify({
      datasworn_version: '0',
      title: 'Wilds',
      authors: [{ name: 'Ann' }],
      oracles: { lands },
    });
  };

  test.each([
    ['0.0.10', (face) => ({ min: face, max: face })],
    ['0.1.0', (face) => ({ roll: face && { min: face, max: face } })],
  ])('%s gives every oracle, with its further rolls as links', (_, span) => {
    const text = packageOf(span);
    expect(names(text)).toEqual(['Fen: Sight', 'Hill: Sight']);
    expect(read(text)).toEqual([
      'd4: 1 Reeds: See Wading | 2 Far [[Hill: Sight]] | 3 Roll twice: [[Fen: Sight]], [[Fen: Sight]] | 4 Old [[Hill: Sight]]',
      'd1: 1 Cairn',
    ]);
    expect(notes(text)).toContain('no range: 1 row');
    expect(readTables(text).tables[0].draft).toMatchObject({ group: 'Wilds > Lands', source: 'Wilds, Ann' });
  });

  const packageWith = (oracles, more) => JSON.stringify({ datasworn_version: '0', oracles, ...more });
  const cairn = oracle('x/cairn', 'Cairn', { min: 1, max: 1, text: 'Bones' });

  test('a table comes in however deep it lies', () => {
    const nested = `${'{"contents":{"a":'.repeat(20_000)}${JSON.stringify(cairn)}${'}}'.repeat(20_000)}`;
    expect(names(packageWith({ a: 0 }).replace(':0', `:${nested}`))).toEqual(['Cairn']);
  });

  test('tables outside the oracles and moves are counted in a note', () => {
    const text = packageWith({ cairn }, { truths: { gods: { options: [{ table: cairn }] } } });
    expect(notes(text)).toContain('a truth or an asset: 1 table');
  });

  test('a damaged table is named', () => {
    const text = JSON.stringify({ datasworn_version: '0', oracles: { omens: { rows: [{ text: 7 }] } } });
    expect(() => read(text)).toThrow('in “omens”, “rows.0.text” is missing or of the wrong kind');
  });
});
