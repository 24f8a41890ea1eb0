import { expect, test } from 'vitest';
import { namedApart, withLinked } from '../../../src/engine/tables/batch';

const arrival = (name, text, readAs = name) => ({
  readAs,
  draft: { name, dice: 'd1', rows: [{ range: '1', text }] },
});
const outline = (drafts) => drafts.map(({ name, rows }) => `${name}: ${rows[0].text}`);

test('a link goes to the table that came with it, when an older one has its name', () => {
  const arrivals = [arrival('Cave', '[[hoard]] and [[Bats]]'), arrival('Hoard', 'Gold or [[Hoard]]')];
  expect(outline(namedApart(arrivals, ['Hoard', 'Bats']))).toEqual([
    'Cave: [[Hoard 2]] and [[Bats]]',
    'Hoard 2: Gold or [[Hoard 2]]',
  ]);
});

test('a link follows a table that was renamed in the preview', () => {
  const arrivals = [arrival('Cave', '[[Hoard]]'), arrival('Loot', 'Gold', 'Hoard')];
  expect(outline(namedApart(arrivals, ['Hoard']))).toEqual(['Cave: [[Loot]]', 'Loot: Gold']);
});

test('a chosen table brings those that it rolls on, however far', () => {
  const all = [
    arrival('A', '[[B]]'),
    arrival('B', '[[C]] [[A]]'),
    arrival('C', '[[Gone]]'),
    arrival('D', '[[A]]'),
  ];
  expect(withLinked(all.slice(0, 1), all)).toEqual(all.slice(0, 3));
});
