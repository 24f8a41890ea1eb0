import { describe, expect, it } from 'vitest';
import { BESTIARY } from '../../../src/engine/encounter/creatures/bestiary';
import { groupInWords } from '../../../src/engine/encounter/group';
import { splitAtSlashes } from '../../../src/engine/encounter/halves';
import { BLANK_REGION, regionOfOwn } from '../../../src/engine/encounter/own-region';
import { asSeen } from '../../../src/engine/encounter/words';
import { encounter, facesFor, lookup, ownTable } from './support';

/** A region whose common creature is `entry`, and whose uncommon one is a moor wraith. */
function meet(entry, options = {}) {
  const creatures = { ...BLANK_REGION.creatures, common: [entry], uncommon: ['Moor Wraith'] };
  return encounter(regionOfOwn({ ...BLANK_REGION, id: 'own', creatures }, 'clear'), { roll: 10, ...options });
}
const words = (entry, options) => groupInWords(meet(entry, options).group);

describe('a count and its noun', () => {
  it.each([
    ['d1 leeches', '1 leech'],
    ['d1 giant leeches', '1 giant leech'],
    ['d1+1 leeches', '2 leeches'],
    ['d1 Nixies of the weir', '1 Nixie of the weir'],
    ['d1 bog imps, giggling', '1 bog imp, giggling'],
    ['d1 wolves chasing hares', '1 wolf chasing hares'],
    ['d1 young strolling players', '1 young strolling player'],
    ['d1 Chaos cultists', '1 Chaos cultist'],
    ['d1 bandits w/ crossbows', '1 bandit w/ crossbows'],
    ['d1 sheep with lambs', '1 sheep with lambs'],
    ['d1-1 mice', '1 mouse'],
    ['A cage of d1 harpies', 'A cage of 1 harpy'],
    ['d1+1 level 1 wizards', '2 level 1 wizards'],
    ['1 patrol', '1 soldier on patrol'],
    ['1 NPC party', '1 member of an NPC party'],
    ['1 swarms of midges', '1 swarm of midges'],
  ])('“%s” reads “%s”', (entry, expected) =>
    expect(words(entry, { dice: { patrol: [1, 2] } })).toBe(expected),
  );

  it('agree for every built-in creature, whichever form the row has', () => {
    const UNCHANGING = /(?:deer|aurochs|ibex|elk|pike|fish|sturgeon|kraken)$/;
    for (const { one, many, single } of BESTIARY) {
      const options = { dice: { patrol: [1, 2] } };
      expect(words(`d1 ${many}`, options)).toBe(`1 ${single}`);
      expect(words(`d1+1 ${one}`, options)).toBe(`2 ${many}`);
      expect(single === many, one).toBe(UNCHANGING.test(one));
    }
  });

  it('leave no pronoun in a look to disagree with the count', () => {
    for (const { look } of BESTIARY) expect(look).not.toMatch(/\b(?:its?|they|their|them|he|she|his|her)\b/i);
  });

  it('agree for a false patrol, a wraith and a fiend of the player’s', () => {
    const lone = meet('1 patrol', { dice: { patrol: [13, 1] } }).group;
    expect([lone, asSeen(lone)].map(groupInWords)).toEqual([
      '1 brigand posing as a soldier',
      '1 Valhallan hobgoblin on patrol',
    ]);
    expect(words('3 swarms of midges', { roll: 8, dice: { row: facesFor(10) } })).toBe(
      '3 swarms of midges, as moor wraiths',
    );
    const fiend = (row, horde) =>
      words('Demon', {
        horde,
        dice: { horde: [1, 1, 1] },
        tables: lookup({ 'encounter/demon': ownTable('Pit', row) }),
      });
    expect([fiend('2d4 vrocks'), fiend('Vrock', true), fiend('Mephistopheles')]).toEqual([
      '1 vrock',
      '3 Vrocks',
      '1 Mephistopheles',
    ]);
  });
});

describe('a slash', () => {
  it.each([
    'Bandits w/ crossbows',
    'Bandits w/crossbows',
    'Knight w/o a horse',
    'Rats and/or mice',
    '3 orcs, 1/2 asleep',
    'Bandits (sword/bow)',
    'Mercenaries at 2 gp/day',
    '[[Elves/Dwarves]]',
  ])('offers no choice in “%s”', (entry) => expect(splitAtSlashes(entry)).toEqual([entry]));

  it.each([
    ['Goblin/Kobold', ['Goblin', 'Kobold']],
    ['Goblin/ 2d6 kobolds /Orc', ['Goblin', '2d6 kobolds', 'Orc']],
    ['Orc (S)/Troll (N)', ['Orc (S)', 'Troll (N)']],
    ['Bandits w/ crossbows / Brigand/Night mare', ['Bandits w/ crossbows', 'Brigand', 'Night mare']],
  ])('parts “%s”', (entry, sides) => expect(splitAtSlashes(entry)).toEqual(sides));

  it('leaves “Bandits w/ crossbows” as one result', () => {
    expect(meet('Bandits w/ crossbows')).toMatchObject({ names: ['Bandits w/ crossbows'], others: [] });
  });
});
