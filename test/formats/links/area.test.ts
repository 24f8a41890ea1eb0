import { expect, test } from 'vitest';
import { areaLink, readAreaLink } from '../../../src/formats/links/area';

const read = (link) => readAreaLink(new URLSearchParams(link.split('?').at(-1)));

test.each([
  '#/area?compulsory=gentle-hill&optional=brush,road&exclude=marsh,river&size=3600&seed=7',
  '#/area?compulsory=woods&optional=river,rough&size=7200x4800&box=woods:2,hills:0&name=Ash%20%26%20%3Celm%3E&seed=7',
])('a link is written as it is read: %s', (link) => {
  expect(areaLink(read(link))).toBe(link);
});

test.each([
  ['compulsory=lava&optional=river,rough', '“lava”'],
  ['compulsory=woods&optional=river', 'two types'],
  ['compulsory=woods,marsh&optional=river,rough', 'one type'],
  ['compulsory=bog&optional=river,rough', 'same game effect'],
  ['compulsory=woods&optional=river,rough&size=-3', 'size is “-3”'],
  ['compulsory=woods&optional=river,rough&size=7200x', 'size is “7200x”'],
  ['compulsory=woods&optional=river,rough&size=2450x2400', 'whole hundreds'],
  ['compulsory=woods&optional=river,rough&size=99900', 'to 12000'],
  ['compulsory=woods&optional=river,rough&box=lava:1', '“lava”'],
  [`compulsory=woods&optional=river,rough&name=${'a'.repeat(81)}`, '80 letters'],
  ['seed=7', 'no compulsory type'],
])('a bad link names its bad part: %s', (link, message) => {
  expect(() => read(link)).toThrow(message);
});
