import { expect, test } from 'vitest';
import { createRoller } from '../../../src/engine/tables/roller';
import { scriptedDice } from '../../support/dice';

test.each([
  ['d100', 1, 10, 10, 'Yes', '1-10', 0.1],
  ['d100', 1, 10, 11, 'No', '11-100', 0.9],
  ['d6', 5, 6, 4, 'No', '1-4', 4 / 6],
  ['d6', 2, 6, 1, 'No', '1', 1 / 6],
])(
  'a check on %s for %i-%i that throws %i gives the totals of its own result',
  (dice, min, max, face, result, range, chance) => {
    const roller = createRoller(scriptedDice({ main: [face] }));
    roller.check('Check', { dice, min, max, pass: 'Yes', fail: 'No' });
    expect(roller.rolls).toMatchObject([{ result, range, chance: expect.closeTo(chance) }]);
  },
);

const tableOf = (dice, ...texts) => ({
  name: 'Table',
  dice,
  rows: texts
    .map((text, index) => ({ min: index + Number.parseInt(dice, 10), text }))
    .map((row) => ({ ...row, max: row.min })),
});

test.each([
  [tableOf('1d6', ...'ABCDEB'), [2], '2, 6', 2 / 6],
  [tableOf('1d6', ...'AABCCA'), [6], '1-2, 6', 3 / 6],
  [tableOf('1d6', ...'AABCCA'), [3], '3', 1 / 6],
  [tableOf('2d6', ...'ABBBBABBBBA'), [3, 4], '2, 7, 12', 8 / 36],
  [tableOf('1d20', ...'AB'.repeat(10)), [1], '1, 3, 5, 7, 9, 11 and 4 more', 1 / 2],
])(
  'a table gives the chance of its result, from every row that has it (%#)',
  (table, faces, range, chance) => {
    const roller = createRoller(scriptedDice(faces));
    roller.table(table);
    expect(roller.rolls).toMatchObject([{ range, chance: expect.closeTo(chance) }]);
  },
);

test('a pick gives the chance of its item, however often it is listed', () => {
  const roller = createRoller(scriptedDice([1]));
  roller.pick('Pick', ['Orc', 'Troll', 'Orc', 'Elf']);
  expect(roller.rolls).toMatchObject([{ result: 'Orc', chance: 0.5 }]);
});
