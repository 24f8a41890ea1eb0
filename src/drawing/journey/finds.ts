// Finds and leads on the journey's map.
import type { Find } from '../../engine/finds/find';
import type { HexPosition } from '../../engine/geometry/hex-grid';
import { drawEmblem } from '../find-emblems';
import { disc, fill, outlined, pathShape, stroke, translateTo } from '../pen';
import { type Drawn, shape } from '../shape';
import { buildingSize } from './buildings';
import { hexCentre } from './grid';
import type { JourneyPalette } from './inks';

export const FIND_RADIUS = 11.5;

const ORIGIN = { x: 0, y: 0 };

/** About the origin, in a ring that tells it from the land's own symbols. A hidden one's is dashed, and a cleared one is ticked. */
export function drawFind(
  { symbol, hidden, status }: Pick<Find, 'symbol' | 'hidden' | 'status'>,
  palette: JourneyPalette,
): Drawn {
  const { wall, turret: roof, crownLight: leaves, outline: dark, ink: pole } = palette;
  const ring = stroke(
    status === 'cleared' ? palette.softInk : palette.accent,
    0.9,
    1,
    hidden ? '2 2.4' : undefined,
  );
  const tick = 'M5 7l3 3.4 5.4-8';
  return [
    pathShape(disc(ORIGIN, FIND_RADIUS), { ...fill(palette.halo, 0.75), ...ring }),
    shape(
      'g',
      { transform: 'translate(0 1.5) scale(.9)' },
      drawEmblem(symbol, { wall, roof, leaves, dark, pole }),
    ),
    status === 'cleared' && [
      pathShape(tick, stroke(palette.halo, 4)),
      pathShape(tick, stroke(palette.ink, 1.8)),
    ],
  ];
}

/** About the origin. */
export function drawQuestionMark(palette: JourneyPalette): Drawn {
  return [
    pathShape(disc(ORIGIN, 9.5), outlined(palette.accent, palette.halo, 1.2)),
    pathShape('M-3.2-2.6a3.3 3.3 0 1 1 5 2.8q-1.8 1-1.8 2.4M0 5.6v.1', stroke(palette.halo, 2)),
  ];
}

interface Unexplored {
  leads?: readonly HexPosition[];
  /** The referee's. Those that a lead tells of keep their question mark. */
  finds?: readonly (HexPosition & { find: Find })[];
}

/** What waits in hexes that the party has not entered. */
export function drawUnexplored(
  { leads = [], finds = [] }: Unexplored,
  palette: JourneyPalette,
  enlargement = 1,
): Drawn {
  const place = (position: HexPosition, drawn: Drawn): Drawn =>
    shape('g', { transform: translateTo(hexCentre(position), buildingSize(enlargement)) }, drawn);
  return [
    finds.map((hex) => place(hex, drawFind({ ...hex.find, hidden: true }, palette))),
    leads.map((lead) => place(lead, drawQuestionMark(palette))),
  ];
}
