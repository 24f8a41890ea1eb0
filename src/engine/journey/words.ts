// The map in words, for the hex's sheet and for travelling without seeing it.
import { durationLabel } from '../environment/clock';
import { positionLabel } from '../environment/trackers';
import { waterLabel } from '../environment/water';
import { DIRECTION_NAMES, type HexDirection } from '../geometry/hex-grid';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { capitalised, counted } from '../words';
import type { Hex, NamedHex } from './hex';
import { flowAcross } from './rivers';
import type { Way } from './travel';

/** A way with more turns than this is told only as far as these, and shown on the map. */
const MOST_LEGS = 6;

/** "Village, Hills, Wooded, Lake or sea, Ruin". */
export function hexInWords({ population, elevation, ground, water, outskirtsOf, mark }: Hex): string {
  return [
    outskirtsOf ? 'Outskirts' : positionLabel('population', population),
    positionLabel('elevation', elevation),
    TERRAIN_TABLES[ground.terrain].name,
    water !== 'none' && waterLabel(water),
    mark && capitalised(mark),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What lies beyond one edge of a hex, and what crosses it. */
export function beyondInWords(from: Hex, edge: HexDirection, beyond: NamedHex | undefined): string {
  const flow = flowAcross(from, edge);
  const rises = from.river?.edgeSprings?.includes(edge);
  return [
    beyond && (beyond.name ?? beyond.settlement),
    beyond ? hexInWords(beyond) : 'Unexplored',
    from.roads?.includes(edge) && 'By road',
    flow && !rises && (flow === 'out' ? 'Downstream' : 'Upstream'),
  ]
    .filter(Boolean)
    .map((part) => `${part}.`)
    .join(' ');
}

/** "3 hexes, 7 h: north 2, then northeast." */
export function wayInWords({ moves, minutes }: Way): string {
  const turns = moves.flatMap((move, index) => (move === moves[index - 1] ? [] : { move, index }));
  const legs = turns.slice(0, MOST_LEGS).map(({ move, index }, leg) => {
    const length = (turns[leg + 1]?.index ?? moves.length) - index;
    return `${DIRECTION_NAMES[move].toLowerCase()}${length > 1 ? ` ${length}` : ''}`;
  });
  const rest = turns.length > MOST_LEGS ? ', and on as the map shows' : '';
  return `${counted(moves.length, 'hex', 'hexes')}, ${durationLabel(minutes)}: ${legs.join(', then ')}${rest}.`;
}
