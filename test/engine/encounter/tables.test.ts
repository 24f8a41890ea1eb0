import { describe, expect, it } from 'vitest';
import { ENCOUNTER_TABLES } from '../../../src/engine/built-in-tables';
import { oddsOf } from '../../../src/engine/chance/odds';
import { BESTIARY, creatureNamed } from '../../../src/engine/encounter/creatures/bestiary';
import { parseCreatureEntry } from '../../../src/engine/encounter/group';
import { rarityOf } from '../../../src/engine/encounter/rarity';
import { STANDARD_TABLES, SUBTABLES, subtableNamed } from '../../../src/engine/encounter/standard-tables';
import { range } from '../../../src/engine/lists';
import { referencesIn } from '../../../src/engine/tables/follow-up';
import { OUR_OWN } from '../../../src/engine/tables/table';
import { percent } from '../../../src/engine/words';

describe('d12+d8', () => {
  const odds = oddsOf('d12+d8');

  it('has a plateau of 8.33% from 9 to 13', () => {
    expect(range(9, 13).map((total) => percent(odds.get(total)))).toEqual(Array(5).fill('8.33%'));
  });

  it('falls by 1.04% with each step away from it', () => {
    const steps = [
      ...range(2, 8).map((total) => odds.get(total + 1) - odds.get(total)),
      ...range(14, 20).map((total) => odds.get(total - 1) - odds.get(total)),
    ];
    expect(steps.map((step) => percent(step))).toEqual(Array(14).fill('1.04%'));
  });

  it.each([
    ['common', [9, 10, 11, 12, 13]],
    ['uncommon', [7, 8, 14, 15]],
    ['rare', [5, 6, 16, 17]],
    ['very rare', [2, 3, 4, 18, 19, 20]],
  ])('is %s on %j', (rarity, totals) => {
    expect(range(2, 20).filter((total) => rarityOf(total) === rarity)).toEqual(totals);
  });
});

describe('the tables', () => {
  it.each(ENCOUNTER_TABLES)('$name covers its dice exactly once', ({ dice, rows }) => {
    expect(rows.flatMap(({ min, max }) => range(min, max))).toEqual(
      [...oddsOf(dice).keys()].sort((a, b) => a - b),
    );
  });

  it('have ids and names of their own', () => {
    expect(new Set(ENCOUNTER_TABLES.flatMap(({ id, name }) => [id, name])).size).toBe(
      ENCOUNTER_TABLES.length * 2,
    );
  });

  it.each([...Object.values(SUBTABLES), ...Object.values(STANDARD_TABLES)])(
    '$name is ours, with 12 or more creatures and their numbers',
    ({ rows, source }) => {
      expect(source).toBe(OUR_OWN);
      expect(new Set(rows.map(({ text }) => text)).size).toBeGreaterThanOrEqual(12);
      for (const { text } of rows) {
        const [reference] = referencesIn(text);
        const { number, creature } = parseCreatureEntry(text);
        expect(reference ? subtableNamed(reference) : number && creature, text).toBeTruthy();
      }
    },
  );

  it('know each creature by its singular and its plural alone', () => {
    for (const creature of BESTIARY) {
      expect(creatureNamed(creature.one.toUpperCase())).toBe(creature);
      expect(creatureNamed(creature.many)).toBe(creature);
    }
    expect(
      ['wolf', 'harpy', 'lizard man', 'lynx', 'giant catfish'].map((name) => creatureNamed(name).many),
    ).toEqual(['wolves', 'harpies', 'lizard men', 'lynxes', 'giant catfish']);
  });
});
