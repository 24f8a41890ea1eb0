// The way to each open lead. It goes only by what the party knows, so the players may see it.
import type { Query } from '../campaign/command';
import { durationLabel } from '../environment/clock';
import type { Lead } from '../finds/find';
import { nameBearing } from '../finds/lead-words';
import { type HexPosition, hexesApart, isInBounds } from '../geometry/hex-grid';
import { hexIdRanges } from '../geometry/hex-id';
import { counted } from '../words';
import { knownAmong } from './hex';
import { quickestWay, USUAL_HOURS } from './travel';

/** Further off than this, the time is reckoned by the distance alone, so that a move reads little of the map. */
const NEAR = 7;

export interface OpenLead extends Lead {
  hexes: number;
  bearing: string;
  minutes: number;
}

/** Nearest first. Land that has not been seen counts as Rough. */
export const listOpenLeads: Query<OpenLead[]> = ({ state: { journey }, list }) => {
  if (!journey) return [];
  const { hex: party, hours = USUAL_HOURS } = journey;
  const leads = list('lead');
  const near = leads.filter((lead) => hexesApart(party, lead) <= NEAR);
  const corner = (pick: typeof Math.min, beyond: number, ends: HexPosition[]): HexPosition => ({
    column: pick(...ends.map(({ column }) => column)) + beyond,
    row: pick(...ends.map(({ row }) => row)) + beyond,
  });
  const boxOf = (...ends: HexPosition[]): { from: HexPosition; to: HexPosition } => ({
    from: corner(Math.min, -1, ends),
    to: corner(Math.max, 1, ends),
  });
  const ranges = hexIdRanges(boxOf(party, ...near)).map(([from, to]) => ({ from, to }));
  const charted = knownAmong(near.length > 0 ? [...list('seen', ranges), ...list('hex', ranges)] : []);
  const open = leads.map((lead) => {
    const box = boxOf(party, lead);
    const guess = (position: HexPosition) =>
      isInBounds(position, box)
        ? (charted(position) ?? { ...position, elevation: 1, terrain: 'rough' as const })
        : undefined;
    const hexes = hexesApart(party, lead);
    const way = hexes <= NEAR ? quickestWay(guess, party, lead, hours) : undefined;
    return {
      ...lead,
      hexes,
      bearing: nameBearing(party, lead),
      minutes: way?.minutes ?? hexes * hours.rough * 60,
    };
  });
  return open.sort((one, other) => one.hexes - other.hexes || other.entry - one.entry);
};

const MARCH = 8 * 60;

/** "3 hexes northeast, about 9 h (2 days)." */
export function describeLeadWay({ hexes, bearing, minutes }: OpenLead): string {
  const days = Math.ceil(minutes / MARCH);
  const time = `${durationLabel(Math.round(minutes))}${days > 1 ? ` (${days} days)` : ''}`;
  return `${counted(hexes, 'hex', 'hexes')} ${bearing}, about ${time}.`;
}
