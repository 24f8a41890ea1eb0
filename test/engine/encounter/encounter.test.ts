import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { creatureNamed, FAMILIES } from '../../../src/engine/encounter/creatures/bestiary';
import { builtInRegion, REGION_IDS } from '../../../src/engine/encounter/regions';
import { asSeen } from '../../../src/engine/encounter/words';
import { TERRAINS } from '../../../src/engine/terrain/terrain';
import { encounter, facesFor } from './support';

// The source's table. A bar parts the south-east's entry from the north-west's, and a slash is an even roll.
const SOURCE = `
2; Demon; Troll; Demon
3; Bugbear; Orc; Insect
4; Standard Encounter Tables; Standard Encounter Tables; Standard Encounter Tables
5; Orc|Troll; Demon; Bugbear
6; Merchant; Animal/Insect; Flyer
7; Troglodyte; Hill Giant; Troll
8; Hobgoblin; Bugbear; Hobgoblin
9; Patrol; Troglodyte; Troglodyte
10; Bandit; Goblin; Goblin
11; Adventurers/NPC Party; Kobold; Unusual
12; Animal; Hobgoblin; Humanoid
13; Brigand; Moor Wraith; Moor Wraith
14; Goblin/Kobold; Undead; Dragon
15; Flyer/Dragon; Adventurers; Adventurers
16; Moor Wraith; Flyer; Undead
17; Gnoll|Ogre; NPC Party; Devil
18; Nomad; Dragon; NPC Party
19; Lizard Man|Hill Giant; Lizard Man|Lycanthrope; Lizard Man|Lycanthrope
20; Devil; Devil; Animal`;

const REGIONS = ['borderlands', 'keep', 'dungeon'];
const CELLS = SOURCE.trim()
  .split('\n')
  .map((line) => line.split('; '))
  .flatMap(([total, ...cells]) => cells.map((cell, index) => [REGIONS[index], Number(total), cell]));

const faceOf = (family, name) => FAMILIES[family].indexOf(creatureNamed(name)) + 1;

describe('the columns', () => {
  it('have 57 cells', () => expect(CELLS).toHaveLength(57));

  it.each(CELLS)('%s %i is %s', (region, total, cell) => {
    for (const ns of ['south', 'north']) {
      for (const ew of ['east', 'west']) {
        const [first, second = first] = cell.split('|');
        const here = (total === 19 ? ew === 'east' : ns === 'south') ? first : second;
        for (const [side, entry] of here.split('/').entries()) {
          const dice = { row: facesFor(total), slash: [side + 1] };
          expect(encounter(region, { ns, ew, dice })).toMatchObject({ row: entry, total });
        }
      }
    }
  });

  it('let the player choose a side of a slash, and offer the other', () => {
    const met = encounter('borderlands', { roll: 14, choose: 'kobold', dice: { slash: [1] } });
    expect(met).toMatchObject({ row: 'Kobold', others: ['Goblin'], names: ['Kobold'], rarity: 'uncommon' });
  });

  it('do not let a choice cross into the other half', () => {
    expect(encounter('borderlands', { roll: 5, ns: 'south', choose: 'Troll' })).toMatchObject({
      row: 'Orc',
      others: [],
    });
  });

  it.each([
    ['borderlands', 5, 'In the south of the region'],
    ['dungeon', 19, 'In the west of the region'],
  ])('explain %s %i by the half that decides it, and no other', (region, roll, label) => {
    expect(encounter(region, { roll, ns: 'south', ew: 'west' }).rolls[1].label).toBe(label);
  });

  it('take a real total, and refuse one that the dice cannot make', () => {
    expect(encounter('keep', { roll: 10 }).rolls[0]).toMatchObject({
      total: 10,
      faces: [],
      result: 'Goblin',
    });
    expect(() => encounter('keep', { roll: 21 })).toThrow('from 2 to 20');
    expect(() => encounter('keep', { roll: 1 })).toThrow('from 2 to 20');
  });

  it('roll how many appear', () => {
    expect(encounter('keep', { roll: 10, dice: { number: [1, 2, 3, 4] } }).group).toMatchObject({
      count: 10,
      label: 'goblins',
    });
  });

  it.each(TERRAINS)('send a 4 to the %s table with no second check', (terrain) => {
    const { rolls } = encounter('keep', { roll: 4, terrain });
    expect(rolls[1].label.toLowerCase()).toBe(`${terrain} encounters`);
  });
});

describe('the notes', () => {
  it.each([
    [20, 'animal', 'crocodile', 'Wolf'],
    [20, 'animal', 'elephant', 'Wolf'],
    [20, 'animal', 'tiger', 'Dire Wolf'],
    [20, 'animal', 'giant piranha', 'Giant Sturgeon'],
    [12, 'humanoid', 'cyclops', 'Kobold'],
    [11, 'unusual', 'weretiger', 'Werewolf'],
  ])('on Dungeon %i replace the %s %s with %s', (roll, family, name, becomes) => {
    const met = encounter('dungeon', { roll, dice: { subtable: [faceOf(family, name)] } });
    expect(met.names).toEqual([becomes]);
    expect(met.notes).toEqual([expect.stringMatching(new RegExp(`^${name} becomes ${becomes}$`, 'i'))]);
  });

  it('leave a swimmer only where the replacement swims', () => {
    const animal = (name) =>
      encounter('dungeon', { roll: 20, dice: { subtable: [faceOf('animal', name)] } }).group;
    expect([animal('crocodile').swimmer, animal('giant piranha').swimmer]).toEqual([undefined, true]);
  });

  it('roll a pegasus again on the same subtable', () => {
    const subtable = ['pegasus', 'pegasus', 'harpy'].map((name) => faceOf('flyer', name));
    expect(encounter('keep', { roll: 16, dice: { subtable } })).toMatchObject({
      row: 'Flyer',
      names: ['Harpy'],
    });
  });

  it('act on a standard table in the three regions, and not outside them', () => {
    const marsh = { terrain: 'marshy' };
    expect(encounter('keep', { ...marsh, roll: 4, dice: { subtable: facesFor(6) } }).names).toEqual(['Wolf']);
    expect(encounter('wilderness', { ...marsh, roll: 6 }).names).toEqual(['Crocodile']);
  });

  it('give lycanthropes by a d8', () => {
    const names = [1, 2, 3, 4, 5, 6, 7, 8].flatMap(
      (face) => encounter('keep', { roll: 19, ew: 'west', dice: { subtable: [face] } }).names,
    );
    expect(names).toEqual([
      'Werebear',
      'Wereboar',
      ...Array(3).fill('Wererat'),
      ...Array(3).fill('Werewolf'),
    ]);
  });

  it('make merchants and nomads Sadhakarani', () => {
    expect([6, 18].flatMap((roll) => encounter('borderlands', { roll }).names)).toEqual([
      'Sadhakarani Merchant',
      'Sadhakarani Nomad',
    ]);
  });

  it.each([2, 20])('bring the fiend of row %i alone, or in a horde of the same kind', (roll) => {
    const alone = encounter('borderlands', { roll }).group;
    expect(alone).toMatchObject({ count: 1, fiend: true });
    const horde = encounter('borderlands', { roll, horde: true, dice: { horde: [4, 5, 6] } }).group;
    expect(horde).toMatchObject({ count: 15, name: alone.name });
  });

  it('say who is in a party of adventurers', () => {
    const { group } = encounter('keep', { roll: 15, dice: { number: [1], party: [1, 9, 4, 12] } });
    expect(group).toMatchObject({ count: 4, members: '2 fighters, 1 wizard and 1 minstrel' });
  });
});

describe('the Animal table', () => {
  /** Each face in turn, with a wolf to follow if that is rolled again. */
  const animalsIn = (terrain, region = 'wilderness', roll = 11) =>
    FAMILIES.animal.flatMap(
      (_, index) =>
        encounter(region, { terrain, roll, dice: { subtable: [index + 1, faceOf('animal', 'wolf')] } }).names,
    );

  it('rolls again for what could not live in the country', () => {
    expect(animalsIn('rough')).toContain('Ibex');
    for (const stranger of ['Crocodile', 'Elephant', 'Giant Piranha'])
      expect(animalsIn('rough')).not.toContain(stranger);
    expect(animalsIn('clear')).toContain('Elephant');
    expect(animalsIn('marshy', 'dungeon', 20)).not.toContain('Ibex');
  });

  it.each(TERRAINS)('has 12 or more animals for %s country', (terrain) => {
    const unnoted = { ...builtInRegion('dungeon', { terrain, waterway: 'river' }), notes: [] };
    expect(new Set(animalsIn(terrain, unnoted, 20)).size).toBeGreaterThanOrEqual(12);
  });

  it.each(TERRAINS)('lets the notes act first in %s country', (terrain) => {
    expect(animalsIn(terrain, 'dungeon', 20)).toEqual(
      expect.arrayContaining(['Dire Wolf', 'Giant Sturgeon']),
    );
  });
});

describe('a moor wraith', () => {
  const wraith = (totals, dice = {}) =>
    encounter('keep', { dice: { row: facesFor(13, ...totals), ...dice } });

  it('takes its base from the same column', () => {
    expect(wraith([10])).toMatchObject({ row: 'Moor Wraith', total: 13, names: ['Moor Wraith (Goblin)'] });
  });

  it('passes over demons, devils and undead', () => {
    expect(wraith([5, 20, 14, 3]).names).toEqual(['Moor Wraith (Orc)']);
  });

  it.each([
    ['through the Undead subtable', 3],
    ['by name', 20],
  ])('passes over undead that a standard table gives %s', (_, total) => {
    expect(wraith([4, 11], { subtable: facesFor(total) }).names).toEqual(['Moor Wraith (Kobold)']);
  });

  it('has its base changed by the other notes', () => {
    expect(wraith([6], { slash: [1], subtable: [faceOf('animal', 'tiger')] }).names).toEqual([
      'Moor Wraith (Dire Wolf)',
    ]);
  });

  it('is double on a second wraith, with two types and never more', () => {
    expect(wraith([13, 10, 13, 10, 14, 13, 3]).names).toEqual(['Moor Wraith (Goblin)', 'Moor Wraith (Orc)']);
  });
});

describe('a patrol', () => {
  const patrol = (faces, options = {}) =>
    encounter('borderlands', { roll: 9, ...options, dice: { number: [2, 3], patrol: faces } });

  it('has a banner and a colour', () => {
    expect(patrol([1, 2]).group).toMatchObject({ name: 'Patrol', count: 9 });
    expect(patrol([1, 2]).group.patrol.banner).toEqual({ colour: 'red', tincture: 'white', device: 'tower' });
  });

  it('comes from the nearest town, always under one banner, or else from its banner’s stronghold', () => {
    expect(patrol([1, 2]).group.patrol.home).toBe('Redmarch');
    const fromTown = [1, 2, 3, 4].map((seed) => patrol([2], { nearestTown: 'Emden', seed }).group.patrol);
    expect(fromTown.map(({ home }) => home)).toEqual(Array(4).fill('Emden'));
    expect(new Set(fromTown.map(({ banner }) => banner.colour)).size).toBe(1);
  });

  it('challenges on 1-2, watches on 3-5 and offers an escort on 6', () => {
    const conduct = (face) =>
      encounter('borderlands', { roll: 9, dice: { conduct: [face] } }).group.patrol.conduct;
    expect([1, 2, 3, 4, 5, 6].map((face) => /\w+/.exec(conduct(face))[0]).join()).toBe(
      'Challenges,Challenges,Watches,Watches,Watches,Offers',
    );
  });

  it('is never Valhallan outside Hekselannen', () => {
    expect(patrol([13, 2], { world: 'any' }).group).toMatchObject({
      label: 'soldiers on patrol',
      patrol: { home: 'Blackhaft' },
    });
  });

  it('is hobgoblins if it is Valhallan', () => {
    expect(patrol([13, 2]).group.label).toContain('hobgoblins');
  });

  it('carries the nearest stronghold’s banner if the player has named it', () => {
    expect(patrol([2], { banner: 3 }).group.patrol.banner.colour).toBe('green');
  });

  it.each([12, 20])('is false 1 time in %i', (falseOneIn) => {
    const roll = patrol([1, 1], { falseOneIn }).rolls.find(({ label }) => label === 'False patrol');
    expect(roll.chance).toBeCloseTo(1 / falseOneIn);
  });

  it('if false, scouts on 1-70 and raids on 71-100 with as many again in hiding', () => {
    expect(patrol([1, 1, 70]).group.patrol.disguise).toMatchObject({ mission: 'scouting', hidden: 0 });
    expect(patrol([1, 1, 71]).group.patrol.disguise).toMatchObject({ mission: 'raiding', hidden: 9 });
  });

  it.each([1, 13])('looks the same to the players, true or false, under banner %i', (banner) => {
    expect(asSeen(patrol([banner, 1, 100]).group)).toEqual(asSeen(patrol([banner, 2]).group));
  });

  it('is rolled again on the moor', () => {
    const subtable = [...facesFor(10), faceOf('men', 'patrol'), faceOf('men', 'hermit')];
    expect(encounter('keep', { roll: 4, dice: { subtable } }).names).toEqual(['Hermit']);
    expect(encounter('borderlands', { roll: 4, dice: { subtable } }).group.patrol).toBeDefined();
  });
});

describe('any encounter', () => {
  const options = (rolls) =>
    fc.record({
      seed: fc.nat(),
      roll: fc.constantFrom(...rolls),
      terrain: fc.constantFrom(...TERRAINS),
      waterway: fc.constantFrom('river', 'sea'),
      ns: fc.constantFrom('north', 'south'),
      ew: fc.constantFrom('east', 'west'),
    });
  const baseOf = (name) => creatureNamed(name.replace(/^Moor Wraith \((.*)\)$| \(False Patrol\)$/, '$1'));
  const { demon, devil, undead } = FAMILIES;

  it('ends in a named creature, with how many', () => {
    fc.assert(
      fc.property(fc.constantFrom(...REGION_IDS), options([undefined]), (region, chosen) => {
        for (const { name, count } of encounter(region, chosen).groups) {
          expect(baseOf(name), name).toBeDefined();
          expect(count).toBeGreaterThan(0);
        }
      }),
      { numRuns: 1000 },
    );
  });

  it('breaks no note, however the creature was reached', () => {
    const struckOut = [
      'crocodile',
      'elephant',
      'tiger',
      'giant piranha',
      'cyclops',
      'pegasus',
      'weretiger',
      'merchant',
      'nomad',
    ];
    fc.assert(
      fc.property(fc.constantFrom(...REGIONS), options([undefined, 4, 13, 16]), (region, chosen) => {
        const { row, groups } = encounter(region, chosen);
        expect(groups.length).toBeLessThanOrEqual(row === 'Moor Wraith' ? 2 : 1);
        for (const { name, count, patrol } of groups) {
          const base = baseOf(name);
          expect(struckOut).not.toContain(base.one);
          if (row === 'Moor Wraith') expect([...demon, ...devil, ...undead].includes(base)).toBe(false);
          if ([...demon, ...devil].includes(base)) expect(count).toBe(1);
          if (patrol || base.one === 'patrol') expect(region).toBe('borderlands');
        }
      }),
      { numRuns: 2000 },
    );
  });
});
