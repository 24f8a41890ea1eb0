import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CLEAN, names, notes, problems, read } from './support';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test('a spreadsheet and a page of a book', () => {
  expect(read(fixture('finds.csv'))).toEqual([
    'd20: 1-8 Eel trap | 9-14 Punt, holed | 15-19 2d6 coins | 20 Café sign',
  ]);
  expect(read(fixture('omens.txt'))).toEqual([
    '2d6: 2-5 A heron stands in the road | 6-8 Mist | 9-10 Bells under water | 11-12 A naïve pilgrim',
  ]);
});

describe('Markdown', () => {
  const page = fixture('fenland.md');

  test('gives every table of a page that can be rolled', () => {
    expect(read(page)).toEqual([
      'd2: 1 Sign: Tracks lead to a hut. | 2 Loss: A boot & a day.',
      'd66: 11-36 2d6 eels | pike | 41-66 a light far off',
      'd2: 1 Haze | 2 Midges',
      'd2: 1 Sleet | 2 Fog',
      'd4: 1 A lantern | 2 Marsh gas | 3 Glow-worms | 4 A café',
    ]);
    expect(names(page)).toEqual(['Events', 'Beasts', 'Weather: Summer', 'Weather: Winter', 'Lights']);
  });

  test('says what it left out', () => {
    expect(notes(page)).toMatch(/Left out.*“Travel”/);
    expect(notes('|Roll|A|\n|-|-|\n|1|Crow|\n2 Owl')).toContain('Line 4, “2 Owl”');
  });

  test.each([
    '| 1-2 | Wolves |\n|-|-|\n| 3 | A bear |\n| 4-6 | Rats |',
    '| d6 | Result |\n|-|-|\n| 1-2 | Wolves |\n\n| 3 | A bear |\n| | |\n| 4-6 | Rats |',
    '# Forest\n\nSome words first.\n\n1-2. Wolves\n3. A bear\n4-6. Rats',
    '# Forest\nd6,Result\n1-2,Wolves\n3,A bear\n4-6,Rats',
  ])('%j', (text) => {
    expect(read(text)).toEqual([CLEAN]);
  });

  test('lists under headings are tables, and multiplication is no emphasis', () => {
    expect(read('# Loot\n- 2d6*10 or 1d4*5 gp\n- A <name> ring\n# Omens\n1. Crow\n2. Owl')).toEqual([
      'd2: 1 2d6*10 or 1d4*5 gp | 2 A <name> ring',
      'd2: 1 Crow | 2 Owl',
    ]);
  });
});

describe('Foundry', () => {
  const json = (...results) => JSON.stringify({ name: 'T', formula: `1d${results.length}`, results });

  test('version 11, with its wrong formula reported', () => {
    const text = fixture('foundry-11.json');
    expect(read(text)).toEqual(['d7: 1-2 2d6 eels & a café Wet. | 3 [[Fen omens]] | 4-6 Bog hag']);
    expect(problems(text)).toContain('d7 makes 1 to 7, but no row has 7');
  });

  test('version 12', () => {
    const text = json(
      { type: 'text', text: 'A @UUID[Actor.x]{troll}<script>go()</script>', range: [1, 1] },
      { type: 'pack', text: 'Ogre', range: [2, 2] },
    );
    expect(read(text)).toEqual(['d2: 1 A troll | 2 Ogre']);
  });

  test('version 13', () => {
    const text = json(
      { type: 'text', name: 'A <b> sign', description: '<p>It creaks.</p>', range: [1, 1] },
      { type: 'document', name: 'Omens', documentUuid: 'RollTable.x', range: [2, 2] },
    );
    expect(read(text)).toEqual(['d2: 1 A <b> sign: It creaks. | 2 [[Omens]]']);
  });

  test('a damaged range is reported by row', () => {
    expect(problems(json({ text: 'A', range: [null, 1] }))).toContain('Row 1');
  });

  test.each([
    ['{"name": "T", "results": [', 'cut short'],
    ['{"name": "An actor"}', '“results” is missing'],
  ])('refuses %j', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });
});
