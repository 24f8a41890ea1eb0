// A table and its forces in plain sentences. What both players may read tells nothing of a reserve to come.
import { capitalised, counted, listed } from '../words';
import { AREAS } from './areas';
import type { BattleTable } from './battle';
import { featureName } from './features';
import { type Army, DEPLOYMENT, type Forces, type UnitGroup } from './forces';
import { arrivalPoint, arrivingNow, type GroupArrival } from './moves';
import { sizeLabel } from './options';
import type { BattleRiver } from './river';
import type { BattleRoad, RoadEnd } from './roads';

const INLAND_ENDS = { junction: 'a junction', houses: 'the houses', 'mid-table': 'mid-table' };

function endName(end: RoadEnd): string {
  return typeof end === 'string' ? INLAND_ENDS[end] : `${end.side} point ${end.point}`;
}

export function roadEnds({ from, to }: BattleRoad): string {
  return `from ${endName(from)} to ${endName(to)}`;
}

export function riverEnds({ entry, exit }: BattleRiver): string {
  return `from ${endName(entry)} to ${exit ? endName(exit) : 'a swamp'}`;
}

/** "dense wood and houses", or "nothing". */
export function contentsInWords(area: number, { features }: BattleTable): string {
  const names = features.filter((feature) => feature.area === area).map(featureName);
  return listed(names).toLowerCase() || 'nothing';
}

export function tableInWords(table: BattleTable): string {
  const { options, river, roads } = table;
  return [
    `A table of ${sizeLabel(options)}, with start lines at ${options.startLine} in.`,
    ...AREAS.map((area) => `Area ${area}: ${contentsInWords(area, table)}.`),
    river ? `A river ${riverEnds(river)}.` : 'No river.',
    ...(roads.length > 0 ? roads.map((road) => `A road ${roadEnds(road)}.`) : ['No roads.']),
  ].join(' ');
}

/** "3 infantry, 2 heavy cavalry and 1 light gun". */
export function unitsInWords(units: Army, weights: Pick<UnitGroup, 'cavalry' | 'guns'> = {}): string {
  const weighed = (arm: string, weight?: string): string => (weight ? `${weight.toLowerCase()} ${arm}` : arm);
  const arms = [
    units.infantry > 0 && `${units.infantry} infantry`,
    units.cavalry > 0 && `${units.cavalry} ${weighed('cavalry', weights.cavalry)}`,
    units.guns > 0 && counted(units.guns, weighed('gun', weights.guns)),
  ];
  return listed(arms.filter((words) => typeof words === 'string'));
}

/** For its own side only. */
export function marchInWords({ due, march }: UnitGroup): string {
  return `Due at ${march[0]} on move ${due}, it waits ${counted(march.length - 1, 'move')} off the board.`;
}

export function moveName(move: number): string {
  return move === DEPLOYMENT ? 'Deployment' : `Move ${move}`;
}

function arrivalInWords({ side, group }: GroupArrival): string {
  const who = `${capitalised(side)}’s ${group.name.toLowerCase()}`;
  return `${who} comes on at entry point ${arrivalPoint(group)}: ${unitsInWords(group.units, group)}.`;
}

export function moveInWords(forces: Forces): string {
  const arrivals = arrivingNow(forces).map(arrivalInWords);
  return `${moveName(forces.move)}. ${arrivals.join(' ') || 'Nobody comes on.'}`;
}
