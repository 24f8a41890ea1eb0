import { expect, test } from 'vitest';
import { areaLink, readAreaLink } from '../../../src/formats/links/area';

const read = (link) => readAreaLink(new URLSearchParams(link.split('?').at(-1)));

test('a link is written as it is read', () => {
  const link = '#/area?compulsory=gentle-hill&optional=brush,road&exclude=marsh,river&size=3600&seed=7';
  expect(areaLink(read(link))).toBe(link);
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
