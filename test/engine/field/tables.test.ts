import { describe, expect, test } from 'vitest';
import { oddsOf } from '../../../src/engine/chance/odds';
import { FIELD_TABLES } from '../../../src/engine/field/tables';
import { TERRAIN_TABLES } from '../../../src/engine/terrain/terrain';
import { cellsOf, scripted } from './fields';

// The last face of each row, from the source.
const PRINTED = {
  clear: {
    main: 'Featureless 70, Hill 77, Rough Ground 82, Marsh 84, Slope 88, Light Woods 93, Stream 97, Pond 100',
    additional: 'None 90, Light Woods 95, Rough Ground 100',
    grade: 'Gentle 60, Average 90, Steep 98, Sheer 100',
  },
  rough: {
    main: 'Featureless 25, Hill 45, Rough Ground 60, Slope 70, Dense Brush 77, Light Woods 85, Dense Woods 89, Marsh 91, Stream 95, Pond 100',
    additional: 'None 60, Rough Ground 75, Dense Brush 81, Light Woods 94, Dense Woods 100',
    grade: 'Gentle 35, Average 75, Steep 95, Sheer 100',
  },
  mountainous: {
    main: 'Featureless 15, Slope 55, Hill 60, Rough Ground 70, Dense Brush 75, Light Woods 87, Dense Woods 95, Stream 100',
    additional: 'None 60, Rough Ground 70, Dense Brush 77, Light Woods 91, Dense Woods 100',
    grade: 'Gentle 5, Average 30, Steep 85, Sheer 100',
  },
  wooded: {
    main: 'Featureless 5, Dense Woods 40, Light Woods 60, Dense Brush 65, Rough Ground 68, Slope 75, Hill 89, Marsh 91, Stream 95, Pond 100',
    additional: 'None 15, Dense Woods 60, Light Woods 90, Rough Ground 94, Dense Brush 100',
    grade: 'Gentle 50, Average 85, Steep 96, Sheer 100',
  },
  marshy: {
    main: 'Featureless 5, Marsh 25, Pond 55, Stream 65, Dense Brush 80, Rough Ground 85, Dense Woods 93, Light Woods 98, Gentle Hill 100',
    additional: 'None 5, Marsh 50, Dense Brush 70, Rough Ground 80, Dense Woods 93, Light Woods 100',
    grade: 'Gentle 100',
  },
};

/** The first and the last face of each row, with its words. */
function facesOf(printed) {
  const rows = printed.split(', ').map((row) => /(.*) (\d+)/.exec(row));
  return rows.flatMap(([, text, last], index) =>
    [Number(rows[index - 1]?.[2] ?? 0) + 1, Number(last)].map((face) => ({ face, text })),
  );
}

const KINDS = { 'Gentle Hill': 'hill', 'Rough Ground': 'rough', 'Dense Brush': 'brush' };
const kindOf = (text) => KINDS[text] ?? text.toLowerCase().replace(' ', '-');
const kindsIn = (field) => field.pieces.map(({ kind }) => kind);

test.each([...Object.values(TERRAIN_TABLES), ...FIELD_TABLES])(
  '$name covers its die exactly once',
  ({ dice, rows }) => {
    const covered = rows.flatMap(({ min, max }) =>
      Array.from({ length: max - min + 1 }, (_, step) => min + step),
    );
    expect(covered).toEqual([...oddsOf(dice).keys()]);
  },
);

describe.each(Object.entries(PRINTED))('%s', (terrain, { main, additional, grade }) => {
  const faceFor = (pattern) => facesOf(main).find(({ text }) => pattern.test(text)).face;
  const rolled = (faces, gradeFace = 1) =>
    scripted({ 'section:1': faces, 'grade:1': [gradeFace] }, { terrain });

  test('every row of the main table reaches the map, and only a starred one rolls again', () => {
    for (const { face, text } of facesOf(main)) {
      const field = rolled([face, 1]);
      expect(field.sections[1].text).toBe(text);
      expect(kindsIn(field)).toEqual(text === 'Featureless' ? [] : [kindOf(text)]);
      expect(field.rolls.filter(({ stream }) => stream === 'section:1')).toHaveLength(
        /Hill|Slope|Stream|Pond/.test(text) ? 2 : 1,
      );
    }
  });

  test('every additional feature reaches the map', () => {
    for (const { face, text } of facesOf(additional)) {
      const field = rolled([faceFor(/Stream/), face]);
      expect(field.sections[1].addition ?? 'None').toBe(text);
      expect(kindsIn(field)).toEqual(text === 'None' ? ['stream'] : ['stream', kindOf(text)]);
    }
  });

  test('every grade gives its height', () => {
    for (const { face, text } of facesOf(grade)) {
      const field = rolled([faceFor(/Hill/), 1], face);
      expect(field.sections[1].grade).toBe(text);
      expect(field.pieces[0].levels).toBe({ Gentle: 1, Average: 2, Steep: 3, Sheer: 4 }[text]);
    }
  });
});

test('a marshy hill has no additional marsh', () => {
  expect(kindsIn(scripted({ 'section:1': [99, 6] }, { terrain: 'marshy' }))).toEqual(['hill']);
});

test.each([
  [1, '1,3 1,2 1,1 1,0 1,-1'],
  [2, '-1,3 0,2 1,1 2,0 3,-1'],
  [3, '-1,1 0,1 1,1 2,1 3,1'],
  [4, '3,3 2,2 1,1 0,0 -1,-1'],
])('6A: a %i runs both ways from the middle section', (face, cells) => {
  expect(cellsOf(scripted({ river: [5, face, 3, 3] }, { size: 3, river: 'field' }).river)).toBe(cells);
});

test.each([
  [1, '1,-1'],
  [2, '1,-1'],
  [3, '0,-1'],
  [4, '0,-1'],
  [5, '-1,-1'],
  [6, '-1,-1'],
])('6B: a %i takes a northward river to %s', (face, last) => {
  expect(cellsOf(scripted({ river: [3, 1, face] }, { river: 'field' }).river)).toBe(`0,2 0,1 0,0 ${last}`);
});

test.each([
  [1, 2, 'right'],
  [2, 2, 'left'],
  [1, 7, 'left'],
  [2, 7, 'right'],
])('6C: on a %i, with high ground at point %i, a northward slope faces %s', (face, highGround, facing) => {
  const field = scripted({ 'section:0': [85, 1], 'slope:0': [1, 3, face] }, { highGround });
  expect(field.pieces[0].path[0].y).toBeGreaterThan(field.pieces[0].path.at(-1).y);
  expect(field.pieces[0].facing).toBe(facing);
});
