// The rules as a referee with a tape would check them. It takes each piece's outline from the app, and nothing else.
import { placedOn } from '../../../src/engine/area/legality';

const BAD_GOING = ['woods', 'steep-hill', 'marsh', 'rough', 'fields', 'built-up-area'];
const EDGE_TO_EDGE = ['road', 'river', 'waterway'];
const MAY_MEET = /^(road (?!waterway|impassable)|river (river|waterway))/;
const FROM_THE_BOX = {
  woods: ['woods'],
  hills: ['steep-hill', 'gentle-hill'],
  fields: ['fields'],
  marshes: ['marsh'],
  rough: ['rough'],
  houses: ['built-up-area'],
};

const effect = (type) => (['brush', 'rocks', 'bog'].includes(type) ? 'rough' : type);

/** The kinds of which there are more pieces than the box holds. */
export function kindsOverBox(types, box) {
  return Object.keys(box).filter(
    (kind) => types.filter((type) => FROM_THE_BOX[kind].includes(effect(type))).length > box[kind],
  );
}

/** The rules that these types break, wherever they are put. */
export function faultsOfTypes(area, types) {
  const count = (type) => types.filter((each) => effect(each) === effect(type)).length;
  const own = [area.compulsory, ...area.optional].map(effect);
  const least = ['river', 'waterway', 'built-up-area'].includes(area.compulsory) ? 1 : 2;
  return [
    count(area.compulsory) < least && 'rule 1',
    types.some((type) => !own.includes(effect(type))) && !area.optional.every(count) && 'rule 3',
    area.excluded.some(count) && 'excluded',
    types.length < 4 && 'under four pieces',
    types.filter((type) => BAD_GOING.includes(effect(type))).length < 2 && 'too little bad going',
  ].filter(Boolean);
}

const sides = (outline) => outline.map((from, index) => [from, outline[(index + 1) % outline.length]]);

/** The middles of the half-inch squares that an outline covers. */
function squaresUnder(outline, width, height) {
  const squares = new Set<string>();
  const all = sides(outline);
  for (let y = 0.25; y < height; y += 0.5) {
    const cuts = all
      .filter(([a, b]) => a.y > y !== b.y > y)
      .map(([a, b]) => a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x));
    if (cuts.length === 0) continue;
    for (let x = 0.25; x < width; x += 0.5)
      if (cuts.filter((cut) => cut > x).length % 2) squares.add(`${x} ${y}`);
  }
  return squares;
}

function narrowest(outline) {
  const widths = Array.from({ length: 90 }, (_, step) => {
    const angle = (step * Math.PI) / 90;
    const along = outline.map(({ x, y }) => x * Math.cos(angle) + y * Math.sin(angle));
    return Math.max(...along) - Math.min(...along);
  });
  return Math.min(...widths);
}

function nearest(outline, x, y) {
  const gaps = sides(outline).map(([a, b]) => {
    const [east, south] = [b.x - a.x, b.y - a.y];
    const share = Math.max(
      0,
      Math.min(1, ((x - a.x) * east + (y - a.y) * south) / (east ** 2 + south ** 2) || 0),
    );
    return Math.hypot(a.x + share * east - x, a.y + share * south - y);
  });
  return Math.min(...gaps);
}

export function faultsOfBoard(board) {
  const { width = board.size, height = board.size } = board.size;
  const pieces = placedOn(board).map(({ type, ground }) => ({
    type: effect(type),
    ground,
    squares: squaresUnder(ground, width, height),
  }));
  const covered = new Set(pieces.flatMap(({ squares }) => [...squares])).size / 4;
  const central = pieces.filter(
    ({ type, ground }) =>
      BAD_GOING.includes(type) &&
      narrowest(ground) > 1.999 &&
      nearest(ground, width / 2, height / 2) <= 6.001,
  );
  const edgesReached = (ground) =>
    [
      ({ x }) => x <= 0.01,
      ({ y }) => y <= 0.01,
      ({ x }) => x >= width - 0.01,
      ({ y }) => y >= height - 0.01,
    ].filter((isPast) => ground.some(isPast)).length;
  const isAstray = ({ type, ground }) =>
    EDGE_TO_EDGE.includes(type)
      ? edgesReached(ground) < (type === 'waterway' ? 3 : 2)
      : ground.some(({ x, y }) => x < 0 || y < 0 || x > width || y > height);
  const overlap = (a, b) =>
    !MAY_MEET.test(`${a.type} ${b.type}`) &&
    !MAY_MEET.test(`${b.type} ${a.type}`) &&
    [...a.squares].some((square) => b.squares.has(square));
  return [
    ...faultsOfTypes(
      board.area,
      pieces.map(({ type }) => type),
    ),
    covered >= (width * height) / 2 && 'too little good going',
    central.length < 2 && 'too little bad going near the centre',
    pieces.some(isAstray) && 'a piece is out of bounds',
    pieces.some((a, index) => pieces.slice(index + 1).some((b) => overlap(a, b))) && 'overlap',
  ].filter(Boolean);
}
