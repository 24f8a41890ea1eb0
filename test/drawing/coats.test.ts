import { expect, test } from 'vitest';
import { shape, splitIntoCoats } from '../../src/drawing/shape';

const path = (name) => shape('path', { name, d: 'M0 0'.repeat(250) });

/** Each named shape in the order of painting, after the names of the groups that it is in. */
const listPainted = ({ attributes: { name }, children }) =>
  children.length > 0 ? children.flatMap(listPainted).map((inner) => `${name}/${inner}`) : name ? [name] : [];

test('coats paint every shape once, in order and within its groups', () => {
  const drawing = shape(
    'svg',
    { name: 'page' },
    path('a'),
    shape('g', { name: 'land' }, [...'bcde'].map(path)),
    path('f'),
  );
  const coats = splitIntoCoats(drawing, 2500);
  expect(coats.flatMap(listPainted)).toEqual(listPainted(drawing));
  for (const coat of coats) expect(listPainted(coat).length).toBeLessThanOrEqual(2);
});

test('every coat has the shapes that others refer to', () => {
  const arc = shape('path', { id: 'arc', d: 'M0 0' });
  const coats = splitIntoCoats(shape('svg', {}, path('a'), arc, path('b')), 1500);
  expect(coats.map(({ children }) => children)).toEqual([
    [arc, path('a')],
    [arc, path('b')],
  ]);
});

test('a group that fades as one stays whole', () => {
  const faded = shape('g', { opacity: 0.5 }, path('a'), path('b'));
  expect(splitIntoCoats(faded, 1500)).toEqual([faded]);
});
