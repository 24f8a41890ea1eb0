import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists';
import { CLEAN, names, notes, problems, read } from './support';

describe('the same table, however it is typed', () => {
  test.each([
    '1-2 Wolves\n3 A bear\n4-6 Rats',
    '01–02\u00a0Wolves\r\n03\u2003A bear\r\n04—06 Rats\r\n',
    '1 − 2 Wolves\n3 A bear\n4 to 6 Rats',
    '1-2. Wolves\n3. A bear\n4-6. Rats',
    '1-2) Wolves\n(3) A bear\n[4-6] Rats',
    'd6\n1-2: Wolves\n3: A bear\n4+: Rats',
    '1-2 - Wolves\n3 - A bear\n4-6 - Rats',
    '1->2 Wolves\n3 A bear\n4 → 6 Rats',
    '1-2 -> Wolves\n3 -> A bear\n4-6 => Rats',
    '1-2 = Wolves\n3 = A bear\n4-6 = Rats',
    '1-2 ...... Wolves\n3....... A bear\n4-6...... Rats',
    '1, 2 Wolves\n3 A bear\n4, 5, 6 Rats',
    'd6\n2 or less Wolves\n3 A bear\n4 or more Rats',
    '１-２ Wolves\n３ A bear\n４-６ Rats',
    '- 1-2 Wolves\n- 3 A bear\n- 4-6 Rats',
    '1-2. **Wolves**\n3. A *bear*\n4-6. Rats',
    'Forest\n\nd6 Encounter\n1-2 Wolves\n\n3 A bear\n \n4-6 Rats',
    'Forest\n======\nRoll   Result\n----   ------\n1-2    Wolves\n3      A bear\n4-6    Rats',
    '1-2\nWolves\n3\nA bear\n4-6\nRats',
    'd6\nResult\n\n1-2\n\nWolves\n\n3\n\nA bear\n\n4-6\n\nRats',
    '1-2 Wolves\n3\nA bear\n4-6 Rats',
    '1-2\n3\n4-6\nWolves\nA bear\nRats',
    '1-2 Wolves\n3 A\nbear\n4-6 Rats',
    '1-2\tWolves\n3\tA\n\tbear\n4-6 Rats',
    'd6 Result\n1-2 Wolves\n3 A bear\n\nd6 Result\n4-6 Rats',
    '1-2 Wolves 3 A bear 4-6 Rats',
    'Wolves 1-2\nA bear 3\nRats 4-6',
    '2x Wolves\n1x A bear\n3x Rats',
    'Wolves (2)\nA bear (1)\nRats (3)',
    '1-2Wolves\n3 A bear\n4-6Rats',
    '6 Beasts\n1-2 Wolves\n3 A bear\n4-6 Rats',
    '1 – 2 Wolves\n3 – A bear\n4 – 6 Rats',
    'Wolves - 2\nA bear - 1\nRats - 3',
    'Wolves x2\nA bear x1\nRats x3',
    'Wolves: 2\nA bear: 1\nRats: 3',
    'Weight Result\n2 Wolves\n1 A bear\n3 Rats',
    '```text\n1-2 Wolves\n3 A bear\n4-6 Rats\n```',
  ])('%j', (text) => {
    expect(read(text)).toEqual([CLEAN]);
  });
});

describe('the die', () => {
  const d66 = range(1, 6).flatMap((tens) => range(1, 6).map((ones) => `${tens}${ones} Omen`));
  const numberedFrom = (first, last) => range(first, last).map((total) => `${total} Omen`);
  test.each([
    ['d100', ['01-50 A', '51-00 B']],
    ['d100', ['d% Result', '01-99 A', '00 B']],
    ['d10', ['1-8 A', '9-0 B']],
    ['d10', ['1-9 A', '0 B']],
    ['d10', ['d10', '0 A', '1-9 B']],
    ['d100-1', ['d100', '00-49 A', '50-99 B']],
    ['2d6', numberedFrom(2, 12)],
    ['d12', numberedFrom(1, 12)],
    ['2d6', ['2-6 A', '7-10 B', '11+ C']],
    ['2d6', ['2d6 Move', '6 or less Miss', '7-9 Weak hit', '10+ Hit']],
    ['3d6', ['3-10 A', '11-18 B']],
    ['d12+d8', ['d12 + d8 Creature', '2-10 A', '11-20 B']],
    ['d12+d8', ['Roll d12+d8 each day.', '2-10 A', '11-20 B']],
    ['d66', d66],
    ['d66', ['11-36 A', '41-66 B']],
    ['d66', ['Omens (d66)', ...Array(36).fill('Omen')]],
    ['d066', numberedFrom(1, 66)],
    ['d066', Array(66).fill('Omen')],
    ['d6', ['W6 Ergebnis', '1-3 A', '4-6 B']],
  ])('is %s for %j', (dice, lines) => {
    expect(read(lines.join('\n'))).toEqual([expect.stringMatching(`^${dice.replace('+', '\\+')}: `)]);
    expect(problems(lines.join('\n'))).toBe('');
  });

  test('is owned up to when it is a guess', () => {
    expect(notes('2-10 A\n11-20 B')).toMatch(/2d10 was taken.*d12\+d8/);
    expect(notes('1-10 A\n11+ B')).toContain('d12 was taken');
    expect(notes('1-10 A\n11-20 B')).toBe('');
  });

  test('is kept as named, and reported, when the rows do not fit it', () => {
    expect(problems('d12 Result\n2-6 A\n7-12 B')).toContain('no row has 1');
    expect(problems('2d6 Result\n1-6 A\n7-12 B')).toContain('Row 1 (1-6) does not fit');
    expect(problems('Omens (d6)\nCrow\nOwl\nBat')).toContain('no row has 4-6');
  });
});

describe('numbers that are no rolls', () => {
  test.each([
    ['2d6 wolves\nd4 bears\nA dragon', 'd3: 1 2d6 wolves | 2 d4 bears | 3 A dragon'],
    ['d6 wolves\nA bear\nRats', 'd3: 1 d6 wolves | 2 A bear | 3 Rats'],
    ['2d6 Wolves\nA bear\nRats', 'd3: 1 2d6 Wolves | 2 A bear | 3 Rats'],
    ['3 bears\n12 wolves\n2 rats', 'd3: 1 3 bears | 2 12 wolves | 3 2 rats'],
    ['Rope\n10-foot pole\n50 Gold', 'd3: 1 Rope | 2 10-foot pole | 3 50 Gold'],
    ['1 wolf\n2 bears\nA dragon\nRats', 'd4: 1 1 wolf | 2 2 bears | 3 A dragon | 4 Rats'],
    ['1,000 gold\n2,000 gold', 'd2: 1 1,000 gold | 2 2,000 gold'],
    ['Wolves, hungry\nRats, 3 of them', 'd2: 1 Wolves, hungry | 2 Rats, 3 of them'],
    ['1 2d6 wolves\n2 3 bears', 'd2: 1 2d6 wolves | 2 3 bears'],
    ['1 - 3 goblins\n2 - A bear\n3 - 5 rats', 'd3: 1 3 goblins | 2 A bear | 3 5 rats'],
    ['1 - 2 wolves\n2 - 4 bears\n3 - 6 rats', 'd3: 1 2 wolves | 2 4 bears | 3 6 rats'],
    ['1 wolves\n2 a band of\n12 goblins\n3 rats', 'd3: 1 wolves | 2 a band of 12 goblins | 3 rats'],
    ['1 Wolves, 2\n2 Bears, 3', 'd2: 1 Wolves, 2 | 2 Bears, 3'],
    ['1 -1 to hit\n2 +1 to hit', 'd2: 1 -1 to hit | 2 +1 to hit'],
    ['1 A band of\n12 goblins\n2 Rats', 'd2: 1 A band of 12 goblins | 2 Rats'],
    ['1 A band of\n2 goblins\n2 Rats and\n30 bats', 'd2: 1 A band of 2 goblins | 2 Rats and 30 bats'],
    ['1 A chief and\n2d6 Goblins\n2 Rats', 'd2: 1 A chief and 2d6 Goblins | 2 Rats'],
    ['1\n2 wolves\n2\n3 Bears', 'd2: 1 2 wolves | 2 3 Bears'],
    ['1\n100\n2\n500', 'd2: 1 100 | 2 500'],
    ['1 Gain 4 gold\n2 Gain 5 gold\n3 Gain 6 gold', 'd3: 1 Gain 4 gold | 2 Gain 5 gold | 3 Gain 6 gold'],
    ['1. Crow\n1. Owl\n1. Bat', 'd3: 1 Crow | 2 Owl | 3 Bat'],
    ['Arrows x20\nRope', 'd2: 1 Arrows x20 | 2 Rope'],
    ['[[Beasts]]\n[[Men]]', 'd2: 1 [[Beasts]] | 2 [[Men]]'],
  ])('%j', (text, table) => {
    expect(read(text)).toEqual([table]);
  });

  test('the player has the last word', () => {
    expect(read('2 wolves\n3 bears', { numbers: 'text' })).toEqual(['d2: 1 2 wolves | 2 3 bears']);
    expect(read('3 wolves\n1 bears', { numbers: 'weights' })).toEqual(['d4: 1-3 wolves | 4 bears']);
    expect(read('Wolves x3\nBears', { numbers: 'weights' })).toEqual(['d4: 1-3 Wolves | 4 Bears']);
  });
});

describe('layouts', () => {
  test.each([
    'd6 Omen d6 Omen\n1 Crow 4 Toad\n2 Owl 5 Cat\n3 Bat 6 Hare',
    '1 Crow 3 Bat 5 Cat\n2 Owl 4 Toad 6 Hare',
    '1. Crow 2. Owl\n3. Bat 4. Toad\n5. Cat 6. Hare',
    '1\tCrow\t4\tToad\n2\tOwl\t5\tCat\n3\tBat\t6\tHare',
    'd6,Omen,,d6,Omen\n1,Crow,,4,Toad\n2,Owl,,5,Cat\n3,Bat,,6,Hare',
    'Omens:\nCrow\nOwl\n\nBat\nToad\nCat\nHare',
    'Omens\n• Crow\n• Owl\n• Bat\n• Toad\n• Cat\n• Hare',
    'Omens\n\nCrow\nOwl\nBat\nToad\nCat\nHare',
    'Crow\n\nOwl\nBat\nToad\nCat\nHare',
    'd6 Omens\nCrow\nOwl\nBat\nToad\nCat\nHare',
  ])('%j', (text) => {
    expect(read(text)).toEqual(['d6: 1 Crow | 2 Owl | 3 Bat | 4 Toad | 5 Cat | 6 Hare']);
  });

  test('several tables, each under its title', () => {
    const text = 'Beasts\n1-3 Wolves\n4-6 Rats\nWeather (2d6)\n2-7 Rain\n8-12 Sun\n\nLoot\n1 Gold\n2 Gems';
    expect(read(text)).toEqual([
      'd6: 1-3 Wolves | 4-6 Rats',
      '2d6: 2-7 Rain | 8-12 Sun',
      'd2: 1 Gold | 2 Gems',
    ]);
    expect(names(text)).toEqual(['Beasts', 'Weather', 'Loot']);
  });

  test('columns lined up with spaces', () => {
    expect(read('d2  Summer   Winter\n1   Hot sun  Snow\n2   Rain     Ice')).toEqual([
      'd2: 1 Hot sun | 2 Rain',
      'd2: 1 Snow | 2 Ice',
    ]);
  });
});

describe('nothing is changed in silence', () => {
  test.each([
    ['1 A\nbear\n2 Rats', 'line 2'],
    ['1 Bear\n2 Rats\n\nSee page 12 for more.', 'line 4, “See page 12 for more.”'],
    ['Crow\nOwl', 'plain list'],
    ['Omens\n\nCrow\nOwl', '“Omens” is taken as the title'],
    ['Omens\nCrow\nOwl\nBat\nToad', 'If “Omens” is the title'],
    ['Crow 30%\nOwl 60%', 'add up to 90'],
    ['Arrows x20\nRope', 'kept as text'],
  ])('%j is noted', (text, note) => {
    expect(notes(text)).toContain(note);
  });

  test.each([
    ['1-60 None\n16-60 Dense Woods\n61-00 Light Woods', 'Rows 1 (1-60) and 2 (16-60) overlap'],
    ['1-3 wolves\n3 bears\n4-6 rats', 'overlap'],
    ['1 Crow\n2 Owl\n4 Bat', 'no row has 3'],
    ['Birds\n1 crow\n3 owl\n4 bat\n8 kite', 'no row has 5-7'],
    ['1-2 Crow\n6-3 Owl', 'backwards'],
    ['1 Crow\n2\n3 Bat', 'Row 2 (2) has no result'],
  ])('%j is reported', (text, problem) => {
    expect(problems(text)).toContain(problem);
  });
});
