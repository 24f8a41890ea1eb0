import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldFromSeed } from '../../../src/engine/field/encounter-field';
import { fieldLayout, fieldPlacements } from '../../../src/engine/field/layout';
import { optionsFor } from '../../../src/engine/field/options';
import { crossingOf, crossingsOf, distanceToPath, segmentsOf } from '../../../src/engine/geometry/path';
import { wordsIn } from '../../../src/engine/geometry/placement';
import {
  inOutline,
  outlinesOverlap,
  pathMeetsOutline,
  signedAreaOf,
} from '../../../src/engine/geometry/polygon';
import { range, sum } from '../../../src/engine/lists';
import { BUILT_IN_ONLY } from '../../../src/engine/tables/table';
import { anyOptions, anySeed, CLEAR, NORTH_SOUTH, piecesOf, STRAIGHT, scripted } from './fields';

function laid(options, seed) {
  const { field } = fieldFromSeed(options, seed);
  return { field, map: fieldLayout(field, seed) };
}

const FIELDS = [
  ...fc.sample(fc.tuple(anyOptions(), anySeed), 200),
  ...range(5, 12).flatMap((size) =>
    fc.sample(fc.tuple(anyOptions(fc.constant(size)), anySeed), { numRuns: 2, seed: size }),
  ),
].map(([options, seed]) => laid(options, seed));

/** The seeds and options of the fields where a check fails. */
const failing = (check) =>
  FIELDS.filter((each) => !check(each.map, each.field)).map(
    ({ map, field }) => `${map.seed} ${JSON.stringify(field.options)}`,
  );

const isOff = ({ x, y }, { width }) => x <= 0 || y <= 0 || x >= width || y >= width;

function isIn(point, piece) {
  return piece.outline
    ? inOutline(point, piece.outline)
    : distanceToPath(point, piece.path) < piece.width / 2 + (piece.swamp ?? 0);
}

function crossesItself({ path }) {
  const segments = segmentsOf(path);
  return segments.some((one, index) => segments.slice(index + 2).some((other) => crossingOf(one, other)));
}

test('as drawn, every river and stream ends off the field or in other water', () => {
  const endsWell = (map) =>
    piecesOf(map, 'river', 'stream').every((course) => {
      const others = piecesOf(map, 'river', 'stream', 'pond', 'lake').filter((other) => other !== course);
      return [course.path[0], course.path.at(-1)].every(
        (end) => isOff(end, map) || others.some((water) => isIn(end, water)),
      );
    });
  expect(failing(endsWell)).toEqual([]);
});

test('as drawn, no river, stream or slope crosses itself', () => {
  expect(failing((map) => !piecesOf(map, 'river', 'stream', 'slope').some(crossesItself))).toEqual([]);
});

test('however many streams there are, each joins the water that it meets and never crosses it', () => {
  const allStreams = { dice: 'd100', name: 'Wet', rows: [{ min: 1, max: 100, text: 'Stream' }] };
  const tables = { ...BUILT_IN_ONLY, inPlaceOf: () => allStreams };
  const crossed = range(1, 150).filter((seed) => {
    const courses = piecesOf(
      fieldFromSeed(optionsFor('clear', { water: 'large-river' }), seed, tables).field,
      'river',
      'stream',
    );
    return courses.some(({ path }, turn) =>
      courses
        .slice(0, turn)
        .some((earlier) =>
          crossingsOf(path.slice(1, -1), earlier.path).some(({ at }) => !isOff(at, { width: 48 })),
        ),
    );
  });
  expect(crossed).toEqual([]);
});

test('every slope runs off the field, into the lake or into another slope, and crosses no slope', () => {
  const runsOff = (map) =>
    piecesOf(map, 'slope').every((slope) => {
      const others = piecesOf(map, 'slope', 'lake').filter((other) => other !== slope);
      const crosses = others.some(
        ({ path }) => path && crossingsOf(slope.path, path).some(({ at }) => !isOff(at, map)),
      );
      return (
        !crosses &&
        [slope.path[0], slope.path.at(-1)].every(
          (end) => isOff(end, map) || others.some((other) => isIn(end, other)),
        )
      );
    });
  expect(failing(runsOff)).toEqual([]);
});

test('both sides stand on dry ground in opposite corner sections', () => {
  const stand = (map, { options: { size } }) => {
    const [party, monsters] = map.tokens.map(({ at }) =>
      [at.x, at.y].map((inches) => Math.floor(inches / 24)),
    );
    const opposite = party.every(
      (line, axis) => (line === 0 || line === size - 1) && line + monsters[axis] === size - 1,
    );
    const wet = piecesOf(map, 'river', 'stream', 'pond', 'lake', 'marsh');
    return opposite && !map.tokens.some(({ at }) => wet.some((piece) => isIn(at, piece)));
  };
  expect(failing(stand)).toEqual([]);
});

test('a side is drawn in woods exactly when its section has them', () => {
  const agrees = (map, field) =>
    [field.party, field.monsters].every((index, side) => {
      const { feature, addition } = field.sections[index];
      return (
        /Woods/.test(`${feature} ${addition}`) ===
        piecesOf(map, 'dense-woods', 'light-woods').some((wood) => isIn(map.tokens[side].at, wood))
      );
    });
  expect(failing(agrees)).toEqual([]);
});

test('a road passes the party, and has a bridge or ford on any river', () => {
  const leads = (map, field) => {
    const [[road], [river]] = [piecesOf(map, 'road'), piecesOf(map, 'river')];
    if (!road) return !field.options.road;
    const crossed = () => piecesOf(map, 'bridge', 'ford').some(({ at }) => isIn(at, road) && isIn(at, river));
    return distanceToPath(map.tokens[0].at, road.path) < 1.5 && (!river || crossed());
  };
  expect(failing(leads)).toEqual([]);
});

test('mixed waters touch', () => {
  for (const seed of range(1, 25)) {
    const scene = (water) => laid(optionsFor('rough', { water, size: 2 + (seed % 2) }), seed).map;
    const [estuary, fen] = [scene('river-lake'), scene('lake-marsh')];
    expect(pathMeetsOutline(piecesOf(estuary, 'river')[0].path, piecesOf(estuary, 'lake')[0].outline)).toBe(
      true,
    );
    expect(
      piecesOf(fen, 'marsh').some(({ outline }) =>
        outlinesOverlap(outline, piecesOf(fen, 'lake')[0].outline),
      ),
    ).toBe(true);
    expect(piecesOf(scene('river-marsh'), 'river')[0].swamp).toBeGreaterThan(0);
  }
});

test.each(['marsh', 'river', 'lake'])('a doubled %s is larger', (kind) => {
  const extent = (water) =>
    sum(
      piecesOf(scripted({}, { water }), kind).map(
        ({ outline, width }) => width ?? Math.abs(signedAreaOf(outline)),
      ),
    );
  expect(extent(`large-${kind}`)).toBeGreaterThan(extent(kind));
  expect(extent(kind)).toBeGreaterThan(0);
});

test('a lake lies along an edge far from the party', () => {
  expect([1, 2].map((face) => scripted({ shore: [face] }, { water: 'lake' }).shore.heading)).toEqual([4, 2]);
});

test('there are more buildings where there are more people, and none where there are none', () => {
  const roofs = range(1, 7).map((population) =>
    sum(piecesOf(scripted({}, { population }), 'buildings').map(({ count }) => count)),
  );
  expect(roofs).toEqual([...new Set(roofs)].sort((a, b) => b - a));
  expect(roofs.at(-1)).toBe(0);
});

test('the list names every piece and both sides, with lengths that are on the table', () => {
  const listed = (map, field) => {
    const items = fieldPlacements(field);
    const lengths = items.flatMap(({ where }) => where).filter((part) => typeof part === 'number');
    return (
      items.length === map.pieces.length + 2 && lengths.every((inches) => inches >= 0 && inches <= map.width)
    );
  };
  expect(failing(listed)).toEqual([]);
});

test('the list says where things are in words', () => {
  const field = scripted(
    { river: [3, NORTH_SOUTH, STRAIGHT], ford: [99], 'section:1': CLEAR.hill, 'grade:1': [91] },
    { river: 'field' },
  );
  const lines = fieldPlacements(field).map(({ name, where, note = '' }) =>
    `${name}: ${wordsIn('inches', where)} ${note}`.replace(/[\d½]+\sin\b/g, 'N').trim(),
  );
  expect(lines).toEqual([
    expect.stringMatching(
      /^River: N wide\. Its course, from the nearest corners: \nSW corner: N east; .*\nNW corner: N east\.$/s,
    ),
    'Hill, northeast: N east to west by N, centred N west and N south of the NE corner. Steep: 3 levels',
    'Party: N east and N south of the NW corner.',
    'Monsters: N west and N north of the SE corner.',
  ]);
});
