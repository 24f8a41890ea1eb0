import { itemAt } from '../../engine/lists';
import { drawEmblem, EMBLEM_FOOT } from '../find-emblems';
import { fill, oval, path, pathShape, stroke } from '../pen';
import { type Drawn, shape } from '../shape';
import { cycled, type Figure, figures, type PlacedFigure, repeat } from './figures';
import { mix } from './palette';
import { HORIZON, type View } from './view';

// Each building is its lit wall, its shaded wall, its roof and its windows.
function house(height: number): Figure {
  const eaves = ` ${height}`;
  const ridge = ` ${height + 5}`;
  return [
    `M-8 0L-8${eaves} -4${ridge} 0${eaves} 0 0Z`,
    `M0 0L0${eaves} 8${eaves} 8 0Z`,
    `M-4.6${ridge}L5${ridge} 9${eaves} -.4${eaves}Z`,
    `M-5 ${height - 3}L-5${eaves} -3${eaves} -3 ${height - 3}ZM3 2L3 4 5 4 5 2Z`,
  ];
}

function tower(height: number, spire: number): Figure {
  const top = ` ${height}`;
  return [
    `M-3.5 0L-3.5${top} 1${top} 1 0Z`,
    `M1 0L1${top} 3.5${top} 3.5 0Z`,
    `M-4.5${top}L0 ${height + spire} 4.5${top}Z`,
    `M-2 ${height - 6}L-2 ${height - 3} -.5 ${height - 3} -.5 ${height - 6}Z`,
  ];
}

const COTTAGE = house(6);
const TOWNHOUSE = house(11);
const STEEPLE = tower(20, 15);
const TURRET = tower(16, 6);
const HUT: Figure = [
  'M-6 0L-6 5 2 5 2 0Z',
  'M2 0L2 5 6 5 6 0Z',
  'M-8 4L0 13 8 4Z',
  'M-3 0L-3 3.5 -.5 3.5 -.5 0Z',
];
const WINDMILL: Figure = [
  'M-5 0L-3 17 1 17 1 0Z',
  'M1 0L1 17 3 17 5 0Z',
  'M0 17L7 28 10 25ZM0 17L11 10 8 7ZM0 17L-7 6 -10 9ZM0 17L-11 24 -8 27ZM-3.5 16L0 21 3.5 16Z',
  'M-2 0L-2 4 0 4 0 0Z',
];
const RAMPART: Figure = ['', 'M-4 0L-4 10 -1 10 -1 8 1 8 1 10 4.2 10 4.2 0Z'];
const GATE: Figure = [
  'M-7 0L-7 16 -4 16 -4 14 -1.5 14 -1.5 16 1.5 16 1.5 14 4 14 4 16 7 16 7 0Z',
  '',
  '',
  'M-3 0C-4 11 4 11 3 0Z',
];
const STAKE: Figure = ['', '', 'M-1 0L-1 5 0 7 1 5 1 0Z'];

/** A row of buildings: what stands in it, in turn, how many, and how far they spread. */
type Street = readonly [buildings: readonly Figure[], count: number, width: number];

/** By population, from city to none. The farthest street comes first. */
const TOWNS: readonly (readonly Street[])[] = [
  [
    [[tower(24, 8), house(22), tower(30, 20), house(26), tower(34, 9)], 8, 84],
    [[TOWNHOUSE, house(15), TOWNHOUSE, STEEPLE], 11, 132],
    [
      [TURRET, RAMPART, RAMPART, RAMPART, TURRET, RAMPART, RAMPART, RAMPART, GATE, RAMPART, RAMPART, RAMPART],
      17,
      140,
    ],
  ],
  [
    [[TOWNHOUSE, STEEPLE, house(16), TOWNHOUSE, tower(26, 7)], 7, 88],
    [[TOWNHOUSE, COTTAGE, TOWNHOUSE], 9, 128],
    [[COTTAGE, COTTAGE, TOWNHOUSE], 7, 118],
  ],
  [
    [[COTTAGE, TOWNHOUSE, STEEPLE, TOWNHOUSE], 5, 66],
    [[COTTAGE, TOWNHOUSE, COTTAGE], 6, 96],
  ],
  [
    [[COTTAGE, WINDMILL, COTTAGE], 3, 66],
    [[COTTAGE], 3, 84],
  ],
  [
    [[HUT], 3, 48],
    [[STAKE], 19, 60],
  ],
  [
    [[COTTAGE], 2, 190],
    [[COTTAGE], 1, 20],
  ],
  [],
];

const CENTRE = 126;
const FRONT = 170;
const SETTLEMENT = 5;
const HOMESTEADS = 6;

function smoke({ lean, wind, paint }: View, [, x, y]: PlacedFigure): Drawn {
  const drift = lean * 52;
  const rise = 30 - wind * 22;
  const plume = path`M${x + 2} ${y - 11}c${drift * 0.1 - 4} ${-rise * 0.6} ${drift * 0.5 + 3} ${-rise * 0.6} ${drift - 3} ${-rise}q3 -5 6 1c${-drift * 0.5 + 3} ${rise * 0.4} ${-drift * 0.9 - 6} ${rise * 0.4} ${-drift - 2} ${rise - 1}z`;
  return pathShape(plume, fill(paint('#ffffff'), 0.6));
}

function drawBuildings(view: View, population: number): Drawn {
  const { paint, freezing } = view;
  const between = view.chance('settlement');
  const streets = itemAt(TOWNS, population - 1);
  const roof = population >= SETTLEMENT ? '#8a6238' : '#b04e2e';
  return streets.map(([buildings, count, width], index) => {
    const behind = streets.length - 1 - index;
    // Walls and fences keep their line; houses straggle.
    const straggle = count > 12 ? 0 : 1;
    const placed = repeat(
      count,
      (along, place): PlacedFigure => [
        cycled(buildings, place),
        CENTRE + (along - 0.5) * width + between(-2, 2) * straggle,
        FRONT - behind * (population === SETTLEMENT ? 4 : 8) + between(-2, 2) * straggle,
        1.05 - behind * 0.06 + between(-0.08, 0.08) * straggle,
      ],
    );
    const colours = ['#fbf0d6', '#c4ad92', freezing && straggle ? '#8fa3b8' : roof].map((colour) =>
      paint(colour, behind * 0.12),
    );
    return [
      index === 0 &&
        population < HOMESTEADS &&
        pathShape(
          path`M${CENTRE - width} ${FRONT + 1}q${width} -34 ${width * 2} 0q${-width} 9 ${-width * 2} 0`,
          fill(paint(view.flora.leaves[0]), 0.18),
        ),
      figures(placed, [...colours, view.window]),
      index === 0 && population > 3 && smoke(view, itemAt(placed, 0)),
    ];
  });
}

/** Strips of crops between hedges, narrowing into the distance. */
function drawFields({ paint, flora, freezing }: View): Drawn {
  return repeat(8, (_, index) => {
    const [column, row] = [index % 4, Math.floor(index / 4)];
    const corner = (across: number, down: number): string =>
      path`${CENTRE - 8 + (column + across - 2) * (30 + (row + down) * 11)} ${148 + (row + down) * (12 + (row + down) * 2)} `;
    const plot = `M${corner(0, 0)}${corner(1, 0)}${corner(1, 1)}${corner(0, 1)}z`;
    const crop = mix(cycled(['#e2c45c', '#9a7448', '#7fae4e'], index), flora.grass, freezing ? 0.85 : 0.3);
    return [
      pathShape(plot, fill(paint(crop, 0.06))),
      pathShape(plot, stroke(paint(flora.leaves[0], 0.12), 1.1)),
    ];
  });
}

/** It comes from under the viewer's feet, and bends away past the houses. */
function drawRoad({ paint, freezing }: View): Drawn {
  const road = path`M96 214C128 192 176 186 150 172S116 152 128 ${HORIZON + 8}h1.5C124 152 142 160 160 170S172 196 150 214z`;
  return [
    pathShape(road, stroke(paint('#6b5636'), 1.6, 0.35)),
    pathShape(road, fill(paint(freezing ? '#c5c2c0' : '#dcc696', 0.05))),
  ];
}

/** It stands where a town would, or beside one. */
export function drawFind({ scene: { find, markers }, paint, flora, freezing }: View): Drawn {
  if (!find) return undefined;
  const isBeside = markers.population < HOMESTEADS;
  const [x, y, size] = isBeside ? [CENTRE + 62, FRONT - 8, 2] : [CENTRE + 14, FRONT + 3, 2.9];
  const dark = paint('#3d3226');
  const colours = {
    wall: paint('#ddd2bb'),
    roof: paint(freezing ? '#8fa3b8' : '#8a5a38'),
    leaves: paint(flora.leaves[0]),
    dark,
    pole: dark,
  };
  return [
    pathShape(oval(x + 4, y, size * 13, size * 1.4), fill(dark, 0.2)),
    shape(
      'g',
      { transform: path`translate(${x} ${y - EMBLEM_FOOT * size})scale(${size})` },
      drawEmblem(find.symbol, colours, 0.14),
    ),
  ];
}

/** In outskirts the settlement itself is small and far off, behind its farms. */
export function drawSettlement(view: View): Drawn {
  const { markers, settlement, road } = view.scene;
  const buildings = drawBuildings(view, markers.population);
  if (!settlement?.outskirts) return [road && drawRoad(view), buildings];
  return [
    drawFields(view),
    drawRoad(view),
    shape(
      'g',
      {
        transform: `translate(${CENTRE} ${HORIZON + 9})scale(.4)translate(${-CENTRE} ${-FRONT})`,
        opacity: 0.85,
      },
      buildings,
    ),
    drawBuildings(view, HOMESTEADS),
  ];
}
