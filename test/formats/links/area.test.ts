import { expect, test } from 'vitest';
import { boardFromSeed } from '../../../src/engine/area/commands';
import { areaLink, readAreaLink } from '../../../src/formats/links/area';

const read = (link) => readAreaLink(new URLSearchParams(link.split('?').at(-1)));

function piecesAt(link) {
  const { area, size, seed } = read(link);
  return boardFromSeed(area, size, seed)
    .board.pieces.map(({ type, at, across, turn }) => `${type} ${at.x},${at.y} ${across} ${turn}`)
    .join('; ');
}

test('a link is written as it is read', () => {
  const link = '#/area?compulsory=gentle-hill&optional=brush,road&exclude=marsh,river&size=3600&seed=7';
  expect(areaLink(read(link))).toBe(link);
});

test('released links keep their boards', () => {
  expect(piecesAt('compulsory=woods&optional=river,rough&seed=7')).toMatchInlineSnapshot(
    `"river 13,11.5 5 3; woods 10,8 3 2; woods 17.5,16 6 0; woods 11,18.5 3 1; rough 14,4 3 2"`,
  );
  expect(piecesAt('compulsory=waterway&optional=road,bua&size=3000&seed=1972')).toMatchInlineSnapshot(
    `"waterway 19,12.5 2 0; road 6,9 6 0; road 25,13 3 3; built-up-area 15.5,9 3 1; fields 14,17.5 4 3"`,
  );
});

test.each([
  ['compulsory=lava&optional=river,rough', '“lava”'],
  ['compulsory=woods&optional=river', 'two types'],
  ['compulsory=woods,marsh&optional=river,rough', 'one type'],
  ['compulsory=bog&optional=river,rough', 'same game effect'],
  ['compulsory=woods&optional=river,rough&size=-3', 'size is “-3”'],
  ['seed=7', 'no compulsory type'],
])('a bad link names its bad part: %s', (link, message) => {
  expect(() => read(link)).toThrow(message);
});
