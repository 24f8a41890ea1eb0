import { OUR_OWN, rowsOf, type Table } from '../tables/table';
import { type Group, natureOf } from './group';

export const REACTIONS: Table = {
  id: 'encounter/reaction',
  name: 'Reaction',
  dice: '2d6',
  rows: rowsOf(
    [2, 2, 'Attacks'],
    [3, 5, 'Hostile'],
    [6, 8, 'Unsure'],
    [9, 11, 'Indifferent'],
    [12, 12, 'Friendly'],
  ),
  source: OUR_OWN,
};

/** How to play each reaction, for those who can talk and those who cannot. */
export const REACTION_ADVICE = new Map([
  ['Attacks', { speaking: 'No warning and no parley', mute: 'No warning' }],
  ['Hostile', { speaking: 'Demands and threats', mute: 'A fight, unless given room' }],
  ['Unsure', { speaking: 'Questions first', mute: 'The party’s next move decides' }],
  ['Indifferent', { speaking: 'Busy, but open to an offer', mute: 'No trouble unless provoked' }],
  ['Friendly', { speaking: 'Glad to talk and to help', mute: 'Curious and harmless' }],
]);

/** Undefined for a player's own reaction, which speaks for itself. */
export function adviceOn(reaction: string, group: Group): string | undefined {
  return REACTION_ADVICE.get(reaction)?.[natureOf(group).traits.includes('speech') ? 'speaking' : 'mute'];
}
