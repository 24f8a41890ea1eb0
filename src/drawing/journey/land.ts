// The explored land of a journey, drawn hex by hex. Each hex's drawing is kept, so a move draws only the new hex
// and its neighbours afresh.
import {
  HEX_DIRECTIONS,
  type HexBounds,
  type HexPosition,
  hexId,
  hexLabel,
  neighbourOf,
} from '../../engine/journey/hex';
import { textShape } from '../map/lettering';
import { type Drawn, shape } from '../shape';
import { hexCentre, isInBounds, ROW_HEIGHT } from './grid';
import { Inking, type JourneyPalette } from './inks';
import { wayThrough } from './party';
import { type NamedHex, type Plot, plotOf } from './plot';
import { drawTile } from './tile';

/** Enough for the widest view. */
const MOST_KEPT = 2000;

/** By hex, with the text of the records that each was made from. */
type Kept<Made> = Map<string, { from: string; made: Made }>;
const keptPlots: Kept<Plot> = new Map();
const keptTiles: Kept<Inking> = new Map();

function keep<Made>(kept: Kept<Made>, id: string, from: string, make: () => Made): Made {
  const old = kept.get(id);
  if (old?.from === from) return old.made;
  if (kept.size >= MOST_KEPT) kept.clear();
  const made = make();
  kept.set(id, { from, made });
  return made;
}

/** Draws the hexes within the bounds. Those just outside shape them, and should be given too. */
export function drawLand(
  hexes: readonly NamedHex[],
  trail: readonly HexPosition[],
  palette: JourneyPalette,
  bounds?: HexBounds,
): Drawn {
  const records = new Map(
    hexes.map((hex) => [hexId(hex), { hex, id: hexId(hex), text: JSON.stringify(hex) }]),
  );
  const inking = new Inking();
  for (const record of [...records.values()].sort(
    (a, b) => a.hex.row - b.hex.row || a.hex.column - b.hex.column,
  )) {
    if (bounds && !isInBounds(record.hex, bounds)) continue;
    const near = [
      record,
      ...HEX_DIRECTIONS.flatMap((way) => records.get(hexId(neighbourOf(record.hex, way))) ?? []),
    ];
    const plotFor = ({ id, text, hex }: typeof record): Plot => keep(keptPlots, id, text, () => plotOf(hex));
    const from = near.map(({ text }) => text).join();
    inking.addAll(keep(keptTiles, record.id, from, () => drawTile(plotFor(record), near.map(plotFor))));
  }
  const way = wayThrough(trail, (position) =>
    !bounds || isInBounds(position, bounds) ? records.get(hexId(position))?.hex : undefined,
  );
  inking.add('trailHalo', way);
  inking.add('trail', way);
  return inking.shapes(palette);
}

export function drawHexNumbers(hexes: readonly HexPosition[], palette: JourneyPalette): Drawn {
  const numbers = hexes.map((hex) => {
    const { x, y } = hexCentre(hex);
    return textShape(hexLabel(hex), { x, y: y - ROW_HEIGHT / 2 + 5.5 }, 6.5, {});
  });
  return shape(
    'g',
    {
      fill: palette.softInk,
      stroke: palette.halo,
      'stroke-width': 2.2,
      'stroke-opacity': 0.8,
      'paint-order': 'stroke',
    },
    numbers,
  );
}
