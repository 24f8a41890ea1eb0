// Starting a journey on an imported map: where the party could start, and how the map would look.
import type { Command } from '../campaign/command';
import { LAST_POSITION, PLAIN, positionLabel } from '../environment/trackers';
import { type HexPosition, hexesApart, hexLabel, isSameHex } from '../geometry/hex-grid';
import { hexKey } from '../geometry/hex-id';
import { leastBy, sum } from '../lists';
import { startJourneyAt } from './commands';
import type { NamedHex } from './hex';
import type { PreparedHex } from './prepared';
import { VILLAGE } from './settlements';

const BARE_GROUND = { min: 1, max: 100, text: 'Featureless', feature: 'Featureless' } as const;

/** The largest first, and of two as large, one with a name. */
export function listSettlements(hexes: readonly PreparedHex[]): PreparedHex[] {
  const rank = ({ population = 0, name }: PreparedHex): number => population - (name ? 0.5 : 0);
  return hexes
    .filter(({ population = LAST_POSITION }) => population <= VILLAGE + 1)
    .sort((one, other) => rank(one) - rank(other));
}

export function findMiddle(hexes: readonly HexPosition[]): HexPosition {
  const average = (part: keyof HexPosition): number =>
    Math.round(sum(hexes.map((hex) => hex[part])) / hexes.length);
  return { column: average('column'), row: average('row') };
}

/** The largest settlement, or else the land nearest to the middle. */
export function chooseStart(hexes: readonly PreparedHex[]): PreparedHex {
  const middle = findMiddle(hexes);
  const isWet = ({ sea, water }: PreparedHex): boolean => Boolean(sea) || water === 'large-lake';
  const dry = hexes.filter((hex) => !isWet(hex));
  return listSettlements(hexes)[0] ?? leastBy(dry.length > 0 ? dry : hexes, (hex) => hexesApart(hex, middle));
}

/** No cards are drawn for the first hex, so it has only the people and the water that the map gives it. */
export function startOnMap(
  hexes: readonly PreparedHex[],
  start: HexPosition,
  isRevealed = false,
): Command<'journey'> {
  const prepared = hexes.map(
    (hex): PreparedHex =>
      isSameHex(hex, start) && !hex.sea ? { population: LAST_POSITION, water: 'none', ...hex } : hex,
  );
  return startJourneyAt(start, prepared, isRevealed);
}

/** As if it had been explored, with bare ground wherever the cards will decide. */
export function previewHex(hex: PreparedHex): NamedHex {
  const { column, row, sea, name, river, roads } = hex;
  const { elevation = PLAIN, population = LAST_POSITION, terrain = 'clear', water = 'none' } = hex;
  const place = { column, row, sea, name, river, roads, site: hexLabel(hex), seed: hexKey(hex) >>> 0 };
  const settlement = population <= VILLAGE ? (name ?? positionLabel('population', population)) : undefined;
  return {
    ...place,
    elevation,
    population,
    water,
    settlement,
    ground: { terrain, number: 1, row: BARE_GROUND },
  };
}
