import { type Clock, hourLabel } from '../environment/clock';
import { distanceInYards, distanceLabel, sightLimit, surpriseLabel } from '../field/sighting';
import { capitalised, listed } from '../words';
import { formsOfName } from './creatures/bestiary';
import { type Group, groupInWords, type Patrol } from './group';
import type { Meeting } from './meeting';
import { CONDUCT } from './patrol';

export function groupsInWords(groups: readonly Group[]): string {
  return listed(groups.map(groupInWords));
}

/** Only what the party can see: a false patrol is a patrol, and its hidden raiders are not there. */
export function asSeen({ count, label, look, track, patrol }: Group): Group {
  const disguise = patrol?.disguise?.seenAs;
  const seen = disguise ? formsOfName(disguise)[count === 1 ? 'one' : 'many'] : label;
  return { name: seen, label: seen, count, look, track, patrol: patrol && { banner: patrol.banner } };
}

const LONGEST_FOE = 40;

/** How the map letters them. The players may see it, so a disguise stays on until it is revealed. */
export function foeOf({ groups }: Meeting, isUnmasked = false): string {
  const letters = [...groupsInWords(isUnmasked ? groups : groups.map(asSeen))];
  return letters.length > LONGEST_FOE
    ? `${letters.slice(0, LONGEST_FOE).join('').trim()}…`
    : letters.join('');
}

export function liveryInWords({ banner: { colour, tincture, device }, home, disguise }: Patrol): string {
  const from = home ? `${disguise ? 'Dressed as if from' : 'From'} ${home}. ` : '';
  return `${from}Tunics and banner are ${colour}, with a ${tincture} ${device}.`;
}

/** An angry patrol has to be calmed before it does anything milder than challenge. */
export function conductInWords({ conduct }: Patrol, reaction?: string): string | undefined {
  if (!conduct) return undefined;
  const isChallenge = conduct === CONDUCT.rows[0]?.text;
  const isAngry = reaction === 'Attacks' || (reaction === 'Hostile' && !isChallenge);
  return `${isAngry ? 'If calmed, the' : 'The'} patrol ${conduct.toLowerCase()}.`;
}

export function missionInWords({ mission, hidden }: NonNullable<Patrol['disguise']>): string {
  return `Out ${mission}${hidden > 0 ? `, with ${hidden} more in hiding` : ''}.`;
}

export function whoIsSurprised({ party, monsters }: Meeting['surprised']): string {
  if (party === monsters) return party ? 'Both sides' : 'Nobody';
  return party ? 'The party' : 'The other side';
}

/** "in mist or fog", if that is what holds the distance down. */
export function limitInWords({ conditions, sighting }: Meeting): string | undefined {
  const limit = conditions && sightLimit(conditions);
  return limit && distanceInYards(sighting) === limit.yards ? limit.when : undefined;
}

export function hourOfMeeting({ conditions }: Meeting): string | undefined {
  return conditions?.minute === undefined ? undefined : hourLabel(conditions.minute);
}

/** "last night at 23:00", for a meeting that came before the morning which the clock and the scene now show. */
export function describeNightBefore(meeting: Meeting, now: Clock): string | undefined {
  const hour = hourOfMeeting(meeting);
  return hour && meeting.conditions?.time === 'night' && now.time !== 'night'
    ? `last night at ${hour}`
    : undefined;
}

/** A player's row may have no full stop. */
function sentence(words: string): string {
  return /[.!?…]["”’)]?$/.test(words) ? words : `${words}.`;
}

export function meetingInWords(meeting: Meeting): string {
  const { groups, rarity, sighting, surprised, activity, reaction } = meeting;
  const details = groups.flatMap(({ members, patrol }) => [
    members && sentence(capitalised(members)),
    patrol && liveryInWords(patrol),
    patrol?.disguise && missionInWords(patrol.disguise),
  ]);
  const hour = hourOfMeeting(meeting);
  const distance = [distanceLabel(sighting), limitInWords(meeting)].filter(Boolean).join(' ');
  return [
    `${capitalised(groupsInWords(groups))}${rarity ? ` (${rarity})` : ''}, sighted at ${distance}${hour ? `, at ${hour}` : ''}.`,
    ...details,
    activity && sentence(capitalised(activity)),
    reaction && sentence(`Reaction: ${reaction}`),
    ...groups.map(({ patrol }) => patrol && conductInWords(patrol, reaction)),
    `${whoIsSurprised(surprised)} ${surprised.party && surprised.monsters ? 'are' : 'is'} surprised (${surpriseLabel(sighting)}).`,
  ]
    .filter(Boolean)
    .join(' ');
}
