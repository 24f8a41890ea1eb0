import { expect, test } from 'vitest';
import { followUp, forgiving, referencesIn } from '../../../src/engine/tables/follow-up';
import { createRoller } from '../../../src/engine/tables/roller';
import { idOfName } from '../../../src/engine/tables/table';
import { scriptedDice } from '../../support/dice';

function tableOf(name, ...texts) {
  const rows = texts.map((text, index) => ({ min: index + 1, max: index + 1, text }));
  return { id: idOfName(name), name, dice: `d${rows.length}`, rows, source: '' };
}

function follow(text, faces = [], ...tables) {
  const lookup = { named: (name) => tables.find(({ id }) => id === idOfName(name)) };
  const roller = createRoller(scriptedDice(faces));
  roller.note('Start', 'The roll that picked the row');
  return followUp(text, tables[0] ?? tableOf('Start', text), roller, lookup);
}

test.each([
  ['2d6 wolves', '7 wolves'],
  ['D6 orcs and 1d4+1 wargs', '3 orcs and 5 wargs'],
  ['2d6 x 10 gp', '70 gp'],
  ['1d6×2,500gp', '7500gp'],
  ['1d4 + 1 rats', '4 rats'],
  ['1d4 +1 arrows', '3 +1 arrows'],
  ['Bats (d12+d8).', 'Bats (7).'],
  ['A DF ranger', 'A DF ranger'],
  ['[[2d6]] crows', '7 crows'],
  ['R2D2, 4d6kh3, a d0 and two d6s', 'R2D2, 4d6kh3, a d0 and two d6s'],
])('%s', (text, result) => {
  expect(follow(text, [3, 4])).toBe(result);
});

test.each([
  ['1d4 leeches', '1 leech'],
  ['Lose 1d4 points of luck (1d6 days)', 'Lose 1 point of luck (1 day)'],
  ['1d4 giant rats and 1d4 wolves, hungry', '1 giant rat and 1 wolf, hungry'],
  ['1d4 bandits want coins', '1 bandit want coins'],
  ['1d4 chaos hounds', '1 chaos hound'],
  ['1d4 level 1 wizards', '1 level 1 wizards'],
  ['Level 1 wizards and 1d4 owls', 'Level 1 wizards and 1 owl'],
  ['1d4 [[Pests]]', '1 louse'],
  ['[[Rule]]', 'No level 1 wizards'],
  ['1d4+10 arrows', '11 arrows'],
])('a rolled 1 takes the singular, and no other word changes: %s', (text, result) => {
  expect(follow(text, [1, 1], tableOf('Pests', 'lice'), tableOf('Rule', 'No level 1 wizards'))).toBe(result);
});

test('rolls other tables, whatever the case of their names', () => {
  const tables = [tableOf('Beasts', 'a bear', 'd4 [[Colours]] hares'), tableOf('Colours', 'red', 'white')];
  expect(follow('You meet [[ beasts ]].', [2, 3, 2], ...tables)).toBe('You meet 3 white hares.');
});

test('a table may roll itself again if it has a way out', () => {
  const loot = tableOf('Loot', 'gold', 'a gem', '[[Loot]] and [[Loot]]');
  expect(follow('[[Loot]]', [3, 1, 2], loot)).toBe('gold and a gem');
});

test('names a missing table', () => {
  expect(() => follow('[[Ghosts]]')).toThrow('“Start” rolls on “Ghosts”, but you have no table');
});

test('names a loop', () => {
  expect(() => follow('[[B]]', [], tableOf('A', '[[B]]'), tableOf('B', '[[A]]'))).toThrow(
    'loop: “A” → “B” → “A”',
  );
});

test('allows 1,000 rolls for one result, and no more', () => {
  expect(follow('d1 '.repeat(999))).toBe('1 '.repeat(999));
  expect(() => follow('d1 '.repeat(1000))).toThrow('more than 1,000 rolls');
});

test('lists the tables that a text names', () => {
  expect(referencesIn('[[2d6]] of [[ Beasts ]] or [[Men]]')).toEqual(['Beasts', 'Men']);
});

test('rolls Fate dice', () => {
  expect(follow('Mood 4dF+1', [1, 1, 2, 3])).toBe('Mood 0');
});

test.each(['101d6', '1000d6', '60d6+60d4', 'd1000001', '[[101d6]]'])(
  'names the limit that %s is past',
  (dice) => {
    expect(() => follow(`${dice} ants`)).toThrow('up to 100 dice, of up to 1,000,000 sides');
  },
);

test('in play, what cannot be rolled stays as words, with a note', () => {
  const torn = { ...tableOf('Torn', 'x'), faulty: true };
  const tables = forgiving({ named: (name) => (name === 'Torn' ? torn : undefined) });
  const roller = createRoller(scriptedDice([]));
  const words = followUp('[[Gone]], [[Torn]] and 101d6 ants', tableOf('Start', ''), roller, tables);
  expect(words).toBe('Gone, Torn and 101d6 ants');
  expect(roller.rolls.map(({ result }) => result).join()).toMatch(/“Gone”.*“Torn”.*101d6/);
});
