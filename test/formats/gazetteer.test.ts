import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { gazetteerMarkdown } from '../../src/formats/gazetteer';
import { at, hexAt } from '../engine/journey/support';

const town = hexAt('5050', {
  population: 3,
  settlement: 'Oakford',
  water: 'river',
  river: { inflows: ['N', 'NW'], outflow: 'S' },
  roads: ['NE'],
});
const farms = hexAt('5150', {
  population: 4,
  elevation: 5,
  terrain: 'rough',
  outskirtsOf: at('5050'),
  find: {
    name: 'Owl Den',
    kind: 'root cave',
    symbol: 'lair',
    sight: 'A hole.',
    status: 'cleared',
    secret: { prize: 'Tin.' },
  },
});

const write = (map, bounds) => gazetteerMarkdown({ milesPerHex: 6, renamed: {}, leads: [], ...map }, bounds);

test('it lists the places, then tells of each hex in order', () => {
  const stories = [
    {
      ...at('5150'),
      notes: [{ text: 'Bring rope.' }],
      lair: { text: 'Goblins' },
      encounters: ['Day 2: 4 wolves'],
    },
    { ...at('5555'), notes: [{ text: 'Here be dragons.' }] },
  ];
  expect(write({ title: 'The Marches', hexes: [farms, town], stories })).toBe(`# The Marches

A gazetteer of 2 hexes, each 6 miles across, numbered by column and row.

## Places

| Name | Hex | Kind |
| --- | --- | --- |
| Oakford | 5050 | Small Town |
| Owl Den | 5150 | Root cave |

## Hexes

### 5050 Oakford

- **Land:** Plain; Clear: Featureless
- **People:** Small Town
- **Water:** Stream or river
- **River:** Comes from the north and northwest, and flows south
- **Roads:** Northeast

### 5150 Owl Den

- **Land:** Hills; Rough: Featureless
- **People:** Outskirts of Oakford (5050)
- **Find:** Owl Den (root cave, cleared)
- **What the party sees:** A hole.
- **What can be won:** Tin.
- **Lair:** Goblins
- **Encounter:** Day 2: 4 wolves

Bring rope.

### 5555, unexplored

Here be dragons.
`);
});

test('a part names a settlement that lies outside it, by the player’s name', () => {
  const text = write(
    { title: 'Part', hexes: [farms, { ...town, name: 'Home' }] },
    { from: at('5150'), to: at('5150') },
  );
  expect(text).toContain('Outskirts of Home (5050)');
  expect(text).not.toContain('### 5050');
});

test('a player’s words add no markup, wherever they stand', () => {
  const tagsWith = (words) => {
    const ground = { ...town.ground, row: { text: words } };
    const stories = [{ ...at('5050'), notes: [{ text: words }], lair: { text: words }, encounters: [words] }];
    const hexes = [{ ...town, name: words, ground }, farms];
    return marked.parse(write({ title: words, hexes, stories })).match(/<(?!\/?p>|br>)[^>]*>/g);
  };
  const hostile = fc.string({
    unit: fc.constantFrom(...'\\`*_[]()<>|~#-!1. \n', '<script>', 'http://a.bc'),
    maxLength: 20,
  });
  fc.assert(fc.property(hostile, (words) => void expect(tagsWith(`${words}a`)).toEqual(tagsWith('a'))));
});
