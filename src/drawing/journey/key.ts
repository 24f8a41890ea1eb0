// The key, drawn with the map's own symbols.

import { positionLabel } from '../../engine/environment/trackers';
import { amountOf } from '../../engine/environment/water';
import { SYMBOL_KINDS } from '../../engine/finds/find';
import { FIND_SYMBOLS } from '../../engine/geometry/layout';
import type { NamedHex } from '../../engine/journey/hex';
import { itemAt, range } from '../../engine/lists';
import { capitalised } from '../../engine/words';
import type { KeyEntry } from '../map/key';
import { canvas } from '../map/map';
import { pathShape, stroke } from '../pen';
import { type Drawn, shape } from '../shape';
import { drawHexSettlement, FARMHOUSES } from './buildings';
import { drawFind, drawQuestionMark } from './finds';
import { type Ink, Inking, type JourneyPalette } from './inks';
import { partyShield } from './party';
import { type ChartedHex, coverOf, isExplored } from './plot';
import { drawSecretMark } from './secrets';
import { inPencil } from './sketch';
import { LANDFORMS, type MapSymbol, SYMBOLS, stand } from './symbols';

const SWATCH = { x: -24, y: -20, width: 48, height: 34 };
const WHOLE = 'M-24-20h48v34h-48z';
const WINDING = 'M-24 2q12-12 24-5t24-5';

interface Sample {
  name: string;
  isOn: (hex: NamedHex) => boolean;
  /** Plain, unless it says otherwise. 0 is bare paper. */
  elevation?: number;
  paths?: Partial<Record<Ink, string>>;
  /** From the back, each with how far east and south it stands. */
  symbols?: [from: MapSymbol[], east: number, south: number][];
  building?: (palette: JourneyPalette) => Drawn;
}

const { snowyCrag, crag, hill, knoll, swell } = LANDFORMS;
const { broadleaf, fir, reeds, grass, wave } = SYMBOLS;

function land(elevation: number, ...symbols: NonNullable<Sample['symbols']>): Sample {
  return {
    name: positionLabel('elevation', elevation),
    isOn: (hex) => !hex.sea && hex.elevation === elevation,
    elevation,
    symbols,
  };
}

const SAMPLES: Sample[] = [
  land(7, [snowyCrag.symbols, 0, 8]),
  land(6, [crag.symbols, -7, 2], [crag.symbols, 8, 9]),
  land(5, [hill.symbols, -6, -1], [knoll.symbols, 9, 8]),
  land(4, [swell.symbols, -6, -5], [swell.symbols, 7, 6]),
  land(3, [grass, -10, -4], [grass, 8, 5]),
  land(2),
  land(1),
  {
    name: 'Woods',
    isOn: (hex) => coverOf(hex).woods > 0.5,
    paths: { woodland: WHOLE },
    symbols: [
      [broadleaf, -6, -8],
      [fir, 4, -7],
      [broadleaf, -11, -1],
      [broadleaf, -1, 0],
      [fir, 10, 1],
      [broadleaf, 4, 5],
    ],
  },
  {
    name: 'Marsh',
    isOn: (hex) => coverOf(hex).marsh > 0.5,
    paths: { marsh: WHOLE },
    symbols: [
      [reeds, -10, -6],
      [reeds, 10, -4],
      [reeds, -2, 6],
      [reeds, 13, 7],
    ],
  },
  {
    name: 'Lake',
    isOn: ({ water, sea }) => !sea && amountOf(water, 'lake') > 0,
    paths: { water: `${WINDING}v22h-48z`, deep: `${WINDING.replace('2q', '5q')}v19h-48z`, shore: WINDING },
    symbols: [[wave, 8, 7]],
  },
  {
    name: 'River',
    isOn: ({ river, sea }) => !sea && Boolean(river),
    paths: { shore: `${WINDING}m0 3q-12 12-24 5t-24 5`, river: `${WINDING}v3q-12 12-24 5t-24 5z` },
  },
  { name: 'Road', isOn: ({ roads }) => Boolean(roads?.length), paths: { verge: WINDING, road: WINDING } },
  ...range(1, 4).map((population) => ({
    name: positionLabel('population', population),
    isOn: (hex: NamedHex) => Boolean(hex.settlement) && hex.population === population,
    building: (palette: JourneyPalette) => drawHexSettlement(population, 1, palette),
  })),
  {
    name: 'Farms',
    isOn: ({ population, settlement }) => population < 7 && !settlement,
    paths: {
      paleCrop: 'M-14 0h13l-3 8h-13z',
      darkCrop: 'M-1 0h13l-3 8h-13z',
      furrow: 'M-14 3h11m-12 2.6h11m6-4.6l-2 6m5-6l-2 6m5-6l-2 6',
    },
    symbols: [[FARMHOUSES, 3, -2]],
  },
  ...FIND_SYMBOLS.map(
    (symbol): Sample => ({
      name: capitalised(SYMBOL_KINDS[symbol]),
      isOn: ({ find }) => find?.symbol === symbol,
      building: (palette) => drawFind({ symbol }, palette),
    }),
  ),
  {
    name: 'Cleared find',
    isOn: ({ find }) => find?.status === 'cleared',
    building: (palette) => drawFind({ symbol: 'ruin', status: 'cleared' }, palette),
  },
  {
    name: 'Secret find',
    isOn: ({ find }) => Boolean(find?.hidden),
    building: (palette) => drawFind({ symbol: 'ruin', hidden: true }, palette),
  },
];

const SHORE = 'M-24-9q10 6 20 0t28-2';
const offshore = (dots: number): string => SHORE.replace('-9q', ` ${dots - 9}q`);

const SEA: Omit<Sample, 'isOn'> = {
  name: 'Sea',
  paths: {
    sand: `${offshore(-3)}V14h-48z`,
    shore: SHORE,
    water: `${SHORE}V14h-48z`,
    deep: `${offshore(3)}V14h-48z`,
    ripple: offshore(5.5),
    swell: offshore(9.5) + offshore(15),
  },
};

const SEEN: Omit<Sample, 'isOn'> = {
  name: 'Seen from afar',
  elevation: 0,
  paths: { sketch: WHOLE },
  symbols: [
    [crag.symbols.map(inPencil), -7, 4],
    [broadleaf.map(inPencil), 13, -3],
    [broadleaf.map(inPencil), 9, 6],
  ],
};

function drawSample(
  { elevation = 3, paths = {}, symbols = [], building }: Omit<Sample, 'isOn'>,
  palette: JourneyPalette,
): Drawn {
  const inking = new Inking();
  if (elevation) inking.add(`elevation${elevation}` as Ink, WHOLE);
  for (const [ink, path] of Object.entries(paths)) inking.add(ink as Ink, path);
  for (const [rank, [from, x, y]] of symbols.entries())
    stand(inking, itemAt(from, rank % from.length), { x, y }, rank);
  return [
    inking.shapes(palette),
    building && shape('g', { transform: 'translate(0 -1) scale(.85)' }, building(palette)),
  ];
}

/** Given some hexes, it lists just what is on them. */
export function journeyKey(
  palette: JourneyPalette,
  hexes?: readonly ChartedHex[],
  hasParty = true,
  hasLeads = !hexes,
): KeyEntry[] {
  const explored = hexes?.filter(isExplored);
  const samples = [
    ...SAMPLES.filter(({ isOn }) => explored?.some(isOn) ?? true),
    ...((hexes?.some(({ sea }) => sea) ?? true) ? [SEA] : []),
    ...(hexes?.every(isExplored) ? [] : [SEEN]),
    ...(hasLeads ? [{ name: 'Lead', elevation: 0, building: drawQuestionMark }] : []),
    // Only the screen's own key lists everything, and only the screen shows secrets.
    ...(hexes ? [] : [{ name: 'Prepared in secret', elevation: 0, building: drawSecretMark }]),
  ];
  const entries = samples.map((sample) => ({
    name: sample.name,
    swatch: canvas(SWATCH, drawSample(sample, palette)),
  }));
  const party = canvas(
    SWATCH,
    shape('rect', { ...SWATCH, fill: palette.elevations[2] }),
    pathShape('M-20 6q10 2 26-8', stroke(palette.accent, 2.6, 1, '0 6.4')),
    partyShield({ x: 9, y: -4 }, 1, palette),
  );
  return hasParty ? [...entries, { name: 'Party and trail', swatch: party }] : entries;
}
