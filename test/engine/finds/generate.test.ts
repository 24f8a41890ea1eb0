import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/chance/dice';
import { ACTIVITIES } from '../../../src/engine/encounter/activity-tables';
import { DEFAULT_ENCOUNTER_OPTIONS } from '../../../src/engine/encounter/encounter';
import { natureOf } from '../../../src/engine/encounter/group';
import { builtInRegion } from '../../../src/engine/encounter/regions';
import { writeFindPart } from '../../../src/engine/finds/find';
import { findKindRow, generateFind, generateTown, rerollFindPart } from '../../../src/engine/finds/generate';
import { FIND_KINDS, FIND_NAMES, GREAT_FINDS } from '../../../src/engine/finds/kind-tables';
import { describeLand, nameBearing, tellHearsay } from '../../../src/engine/finds/lead-words';
import { RUMOURS, SPOKEN_PLACES } from '../../../src/engine/finds/rumour-tables';
import { GOINGS_ON, GREAT_PRIZES, PRIZES } from '../../../src/engine/finds/secret-tables';
import { PEOPLE, TRAITS, TROUBLES } from '../../../src/engine/finds/town-tables';
import { hexOfLabel } from '../../../src/engine/geometry/hex-grid';
import { range } from '../../../src/engine/lists';
import { tableOf } from '../../../src/engine/tables/problems';
import { createRoller } from '../../../src/engine/tables/roller';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { TERRAINS } from '../../../src/engine/terrain/terrain';
import { withArticle } from '../../../src/engine/words';

function dealerFor(seed, dealt = {}, tables = BUILT_IN_ONLY) {
  return { roller: createRoller(seededDice(seed)), tables, dealt };
}

function placeIn(terrain, land = {}) {
  const region = builtInRegion('wilderness', { terrain, waterway: 'river' });
  return { terrain, ...land, encounters: { ...DEFAULT_ENCOUNTER_OPTIONS, region } };
}

const findsIn = (place, count, options = {}, dealt = {}) =>
  range(1, count).map((seed) => generateFind(place, dealerFor(seed, dealt), options));
const rowOf = (table, text) => table.rows.find((row) => row.text === text);

test.each(
  [
    [FIND_KINDS, 48],
    [GREAT_FINDS, 8],
    [GOINGS_ON, 36],
    [PRIZES, 36],
    [TROUBLES, 36],
    [TRAITS, 36],
    [PEOPLE, 36],
    [RUMOURS, 36],
  ].map(([table, least]) => [table.name, least, table]),
)('%s has at least %i different rows', (_, least, { rows }) => {
  expect(new Set(rows.map(({ text }) => text)).size).toBe(rows.length);
  expect(rows.length).toBeGreaterThanOrEqual(least);
});

describe('a find', () => {
  test.each(TERRAINS)(
    'in %s land suits it, and no kind comes twice until those that suit have run out',
    (terrain) => {
      const suiting = FIND_KINDS.rows.filter(({ needs }) => {
        const terrains = needs.filter((need) => TERRAINS.includes(need));
        return (
          !needs.includes('river') &&
          !needs.includes('lake') &&
          (terrains.length === 0 || terrains.includes(terrain))
        );
      });
      const rows = findsIn(placeIn(terrain), suiting.length * 2).map(({ kind }) => findKindRow(kind));
      expect(suiting.length).toBeGreaterThanOrEqual(30);
      expect(new Set(rows.slice(0, suiting.length))).toEqual(new Set(suiting));
      expect(new Set(rows.slice(suiting.length))).toEqual(new Set(suiting));
    },
  );

  test('needs its water, and a desert grows no orchard', () => {
    const kinds = (land) => findsIn(placeIn('clear', land), 40).map(({ kind }) => kind);
    expect(kinds({ water: 'river' })).toContain('watermill');
    expect(kinds({ hasRiver: true })).toContain('toll bridge');
    expect(kinds({ water: 'lake' })).toContain('island hall');
    expect(kinds({ isDesert: true })).not.toContain('walled orchard');
  });

  test('has a going-on and a prize that suit the place and whoever is there', () => {
    for (const terrain of TERRAINS)
      for (const { kind, secret } of findsIn(placeIn(terrain), 60)) {
        const [group] = secret.groups ?? [];
        const nature = group && natureOf(group);
        const facts = [...findKindRow(kind).has, ...(nature ? [nature.kind, ...nature.traits] : ['nobody'])];
        facts.push(group?.count > 1 ? 'several' : 'alone');
        const needs = [...rowOf(GOINGS_ON, secret.goingOn).needs, ...rowOf(PRIZES, secret.prize).needs];
        expect(facts).toEqual(expect.arrayContaining(needs));
        expect(group?.swimmer).toBeFalsy();
        if (!group) expect(facts).toContain('cave');
      }
  });

  test('that is great has its own name and prize, and more than beasts in it', () => {
    const finds = findsIn(placeIn('wooded'), GREAT_FINDS.rows.length, { great: true });
    expect(new Set(finds.map(({ name }) => name))).toEqual(new Set(GREAT_FINDS.rows.map(({ noun }) => noun)));
    for (const { secret } of finds) {
      expect(rowOf(GREAT_PRIZES, secret.prize)).toBeDefined();
      expect(natureOf(secret.groups[0]).kind).not.toBe('beast');
    }
  });

  test('rolled again in one part keeps the rest, but for what no longer suits', () => {
    const place = placeIn('rough');
    for (const [seed, before] of findsIn(place, 60).entries()) {
      const prize = rerollFindPart(
        { ...before, revealed: ['who', 'prize'] },
        'prize',
        place,
        dealerFor(seed + 100),
      );
      expect({ ...prize.secret, prize: '' }).toEqual({ ...before.secret, prize: '' });
      if (prize.secret.prize !== before.secret.prize) expect(prize.revealed).toEqual(['who']);

      const { secret, name } = rerollFindPart(before, 'who', place, dealerFor(seed + 100));
      const dweller = secret.groups ? natureOf(secret.groups[0]).kind : 'nobody';
      const others = ['people', 'beast', 'monster', 'nobody'].filter((kind) => kind !== dweller);
      expect(rowOf(GOINGS_ON, secret.goingOn).needs.filter((need) => others.includes(need))).toEqual([]);
      expect(name).toBe(before.name);

      const other = rerollFindPart(before, 'sight', place, dealerFor(seed + 100));
      expect(other.name.endsWith(findKindRow(other.kind).noun)).toBe(true);
    }
  });

  test('never loses the referee’s words to a roll of another part', () => {
    const place = placeIn('rough');
    const own = writeFindPart(writeFindPart(findsIn(place, 1)[0], 'name', 'Black Tower'), 'goingOn', 'Tea.');
    for (const part of ['sight', 'who', 'prize'])
      expect(rerollFindPart(own, part, place, dealerFor(9))).toMatchObject({
        name: 'Black Tower',
        secret: { goingOn: 'Tea.' },
      });
  });

  test.each([
    ['Glass tower: It hums.', { kind: 'glass tower', symbol: 'tower', sight: 'It hums.' }],
    ['A goblin camp', { kind: 'goblin camp', symbol: 'camp', sight: 'A goblin camp.' }],
    [
      'Something has burnt a ring in the grass.',
      { kind: 'ruin', sight: 'Something has burnt a ring in the grass.' },
    ],
  ])('takes a player’s row “%s” in place of ours', (text, expected) => {
    const table = (row) => tableOf({ name: 'Mine', dice: 'd1', rows: [{ range: '1', text: row }] });
    const own = {
      [FIND_KINDS.id]: table(text),
      [FIND_NAMES.id]: table('Zed'),
      [PRIZES.id]: table('d1 gold'),
    };
    const find = generateFind(
      placeIn('clear'),
      dealerFor(1, {}, { ...BUILT_IN_ONLY, inPlaceOf: (id) => own[id] }),
    );
    expect(find).toMatchObject({ ...expected, name: 'Zed', secret: { prize: '1 gold' } });
  });
});

test('a settlement’s details suit its size and land', () => {
  const dealt = {};
  for (const seed of range(1, 80)) {
    const { trait, secret } = generateTown({ terrain: 'clear', population: 4 }, dealerFor(seed, dealt));
    const needs = [...rowOf(TRAITS, trait).needs, ...rowOf(TROUBLES, secret.trouble).needs];
    expect(['clear', 'village', 'green']).toEqual(expect.arrayContaining(needs));
  }
});

describe('a lead’s words', () => {
  test.each([
    ['5047', 'north'],
    ['5249', 'northeast'],
    ['5450', 'east'],
    ['5352', 'southeast'],
    ['5155', 'south'],
    ['4851', 'southwest'],
    ['4550', 'west'],
    ['4949', 'northwest'],
  ])('put hex %s %s of 5050', (label, bearing) => {
    expect(nameBearing(hexOfLabel('5050'), hexOfLabel(label))).toBe(bearing);
  });

  test('give the land', () => {
    expect([describeLand(5, 'wooded'), describeLand(2, 'marshy'), describeLand(7, 'mountainous')]).toEqual([
      'in wooded hills',
      'in a marshy valley',
      'in high mountains',
    ]);
  });

  test('name the real prize about 4 times in 6, and never its catch', () => {
    const told = range(1, 600).map((seed) => {
      const find = { secret: { prize: PRIZES.rows[seed % PRIZES.rows.length].text } };
      const [name, ...rest] = find.secret.prize.toLowerCase().split(/[,.] ?/);
      const words = tellHearsay(find, dealerFor(seed)).toLowerCase();
      expect(words).not.toContain(rest[0]);
      return words.includes(name);
    });
    expect(told.filter(Boolean).length / told.length).toBeCloseTo(4 / 6, 1);
  });

  test.each(SPOKEN_PLACES)('follow the one activity that speaks of “$phrase”', ({ phrase, kind }) => {
    const rows = Object.values(ACTIVITIES).flatMap((table) => table.rows);
    expect(rows.filter(({ text }) => text.includes(phrase))).toHaveLength(1);
    if (kind) expect(findKindRow(kind).needs.filter((need) => need !== 'wild')).toEqual([]);
  });
});

test('a kind takes the article that it is spoken with, and a player’s plural takes none', () => {
  const phrases = [
    'an obelisk',
    'an hourglass',
    'a unicorn’s glade',
    'a one-room hut',
    'a row of cliff tombs',
    'a fortress',
    'an oasis',
    'hot baths',
    'ruins of a mill',
  ];
  expect(phrases.map((phrase) => withArticle(phrase.replace(/^an? /, '')))).toEqual(phrases);
});
