// The map in words, for the hex's sheet and for travelling without seeing it.
import { nameHexAloud } from '../campaign/places';
import type { State } from '../campaign/records';
import { durationLabel } from '../environment/clock';
import { positionLabel } from '../environment/trackers';
import { waterLabel } from '../environment/water';
import { DIRECTION_NAMES, type HexDirection } from '../geometry/hex-grid';
import { TERRAIN_TABLES } from '../terrain/terrain';
import { counted } from '../words';
import type { Hex, SeenHex } from './hex';
import type { Neighbourhood } from './queries';
import { flowAcross, joinsRiverAcross } from './rivers';
import { minutesToMove, type Way } from './travel';

/** A way with more turns than this is told only as far as these, and shown on the map. */
const MOST_LEGS = 6;

const OPEN_SEA = 'Open sea';

/** "Village, Hills, Wooded, Lake or sea, Owl Tower". */
export function hexInWords({ population, elevation, ground, water, outskirtsOf, find, sea }: Hex): string {
  return [
    ...(sea
      ? [OPEN_SEA]
      : [
          outskirtsOf ? 'Outskirts' : positionLabel('population', population),
          positionLabel('elevation', elevation),
          TERRAIN_TABLES[ground.terrain].name,
          water !== 'none' && waterLabel(water),
        ]),
    find && !find.hidden && find.name,
  ]
    .filter(Boolean)
    .join(', ');
}

/** "Hills, Wooded". */
export function seenInWords({ elevation, terrain, water, sea }: SeenHex): string {
  const parts = [
    positionLabel('elevation', elevation),
    TERRAIN_TABLES[terrain].name,
    water && waterLabel(water),
  ];
  return sea ? OPEN_SEA : parts.filter(Boolean).join(', ');
}

/** How long a move across this edge should take, if the party sets out now. Of land that is only seen, it is a guess. */
export function minutesAhead(around: Neighbourhood, edge: HexDirection, state: State): number | undefined {
  const beyond = around.neighbours[edge] ?? around.seen[edge];
  return beyond && minutesToMove(beyond, edge, state);
}

/** What lies beyond one edge of a hex, and what crosses it. With the `state`, how long the party needs to get there. */
export function beyondInWords(around: Neighbourhood, edge: HexDirection, state?: State): string {
  const [from, known, seen] = [around.hex, around.neighbours[edge], around.seen[edge]];
  const minutes = state && minutesAhead(around, edge, state);
  return [
    known && nameHexAloud(known, known.name),
    known ? hexInWords(known) : seen ? `Seen: ${seenInWords(seen)}` : 'Unexplored',
    from.roads?.includes(edge) && 'By road',
    joinsRiverAcross(from, edge) && (flowAcross(from, edge) === 'out' ? 'Downstream' : 'Upstream'),
    minutes && `${known ? '' : 'About '}${durationLabel(minutes)}`,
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
