import { describe, expect, it } from 'vitest';
import { groupInWords } from '../../../src/engine/encounter/group';
import { encounter, facesFor, lookup, ownTable } from './support';

/** Dungeon 20 is Animal. */
const animal = (texts, dice = {}, ...others) =>
  encounter('dungeon', {
    roll: 20,
    dice,
    tables: lookup({ 'encounter/animal': ownTable('Beasts', ...texts) }, ...others),
  });

describe('a table in place of a subtable', () => {
  it('is rolled instead, with its own dice', () => {
    const { group, rolls } = animal(['2d6 owlbears'], { number: [3, 4] });
    expect(group).toMatchObject({ count: 7, label: 'owlbears' });
    expect(rolls[1].label).toBe('Beasts');
  });

  it('gives a known creature its usual number, unless the row has one', () => {
    expect(animal(['Wolf'], { number: [6, 6] }).group.count).toBe(12);
    expect(animal(['40 wolves']).group.count).toBe(40);
  });

  it.each([
    ['3 crocodiles, basking', '3 wolves, basking'],
    ['A tiger stalking 2 elephants', 'A dire wolf stalking 2 wolves'],
    ['A tiger beetle', 'A tiger beetle'],
    ['A lost Sadhakarani merchant', 'A lost Sadhakarani merchant'],
    ['<b>Rats</b> and/or mice $&', '<b>Rats</b> and/or mice $&'],
  ])('has the notes act on “%s”', (text, words) => {
    expect(groupInWords(animal([text]).group)).toBe(words);
  });

  it('has the notes act on a table that it rolls', () => {
    const zoo = ownTable('Zoo', '1d4 Crocodiles');
    expect(animal(['[[Zoo]]'], {}, zoo).names).toEqual(['Wolf']);
    expect(groupInWords(animal(['A cage of [[Zoo]]'], { words: [1, 3] }, zoo).group)).toBe(
      'A cage of 3 wolves',
    );
  });

  it('is rolled again for a pegasus', () => {
    expect(animal(['A wounded pegasus', 'Lynx'], { subtable: [1, 2] }).names).toEqual(['Lynx']);
  });

  it('may name its own family without rolling itself for ever', () => {
    const tables = lookup({ 'encounter/dragon': ownTable('Worms', 'Dragon') });
    expect(encounter('keep', { roll: 18, tables }).names).toEqual(['Dragon']);
  });

  it('still brings a demon alone, and never as a wraith', () => {
    const tables = lookup({ 'encounter/demon': ownTable('Pit', '2d4 glabrezu') });
    expect(encounter('keep', { roll: 5, tables }).group).toMatchObject({ count: 1, label: 'glabrezu' });
    expect(encounter('keep', { roll: 13, tables, dice: { row: facesFor(5, 10) } }).names).toEqual([
      'Moor Wraith (Goblin)',
    ]);
  });

  it.each(['A pack of ghouls', 'An undead horse', 'A cart with [[Devil]]'])(
    'makes no wraith of “%s”',
    (text) => {
      const tables = lookup({ 'encounter/flyer': ownTable('Sky', text) });
      expect(encounter('keep', { roll: 13, tables, dice: { row: facesFor(16, 10) } }).names).toEqual([
        'Moor Wraith (Goblin)',
      ]);
    },
  );

  it('brings a swimmer if it stands in for the swimmers', () => {
    const tables = lookup({ 'encounter/swimmer': ownTable('Deeps', 'Bunyip') });
    expect(encounter('waterborne', { roll: 11, tables }).group).toMatchObject({
      name: 'Bunyip',
      swimmer: true,
    });
  });

  it('names a missing table, a loop, and a table on which nothing can stand', () => {
    expect(() => animal(['[[Nowhere]]'])).toThrow('“Nowhere”');
    expect(() => animal(['[[Other]]'], {}, ownTable('Other', '[[Beasts]]'))).toThrow('in a loop');
    expect(() => animal(['Pegasus'])).toThrow('“Beasts” needs more than 1,000 rolls');
  });
});

describe('a table in place of a standard table', () => {
  const tables = lookup({ 'encounter/standard-city': ownTable('Streets', 'Rat catcher', 'Undead') });

  it('takes real totals on its own dice, and has no rarity', () => {
    const met = encounter('city', { roll: 1, tables });
    expect([met.names, met.rarity]).toEqual([['Rat catcher'], undefined]);
    expect(() => encounter('city', { roll: 3, tables })).toThrow('from 1 to 2');
  });

  it('reaches the subtables by name', () => {
    expect(encounter('city', { roll: 2, tables, dice: { subtable: [1] } }).names).toEqual(['Skeleton']);
  });
});

it('leaves a subtable alone if a player’s table merely has its name', () => {
  const tables = lookup({}, ownTable('Men', 'Robots'));
  expect(encounter('city', { roll: 13, tables, dice: { subtable: [1] } }).names).toEqual(['Bandit']);
});
