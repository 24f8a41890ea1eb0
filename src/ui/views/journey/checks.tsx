// What a move's checks have brought or still wait for, on any screen that the party can move from.

import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Query } from '../../../engine/campaign/command';
import { today } from '../../../engine/encounter/commands';
import { checksOwed, checkToday } from '../../../engine/encounter/days';
import { describeNightBefore, groupsInWords } from '../../../engine/encounter/words';
import { dayOfMarch } from '../../../engine/environment/clock';
import { readLiveMeetings } from '../../../engine/players/revealed';
import { playerView } from '../../../engine/players/view';
import { listed } from '../../../engine/words';
import { Button } from '../../kit/button';
import { play } from '../../session/actions';
import { useQuery } from '../../session/queries';
import { RealDiceSheet } from '../encounter/real-dice-sheet';

/** As they look, since the banner lies on the map or the picture, which a player may glimpse. */
export const whoIsMet: Query<string> = (context) => {
  const meetings = readLiveMeetings(context);
  const who = listed(playerView({ meetings }).meetings.map(({ groups }) => groupsInWords(groups)));
  return meetings[0] && describeNightBefore(meetings[0], context.state) ? `last night, ${who}` : who;
};

const countChecksDue: Query<number> = (context) =>
  checksOwed(context, { day: dayOfMarch(context.state), upTo: 'now' });

export function DiceBanner({ onDice }: { onDice: () => void }): VNode | null {
  return useQuery(countChecksDue) ? (
    <Button icon={Dices} onClick={onDice}>
      <span>A check is due: Real dice</span>
    </Button>
  ) : null;
}

/** Asks for the checks whose hour has come. */
export function CheckDiceSheet({ onClose }: { onClose: () => void }): VNode | null {
  const now = useQuery(today);
  const due = useQuery(countChecksDue);
  return now && due !== undefined ? (
    <RealDiceSheet
      region={now.here.region}
      dice={now.dice}
      checks={Math.max(1, due)}
      onDice={(real) => play(checkToday(real, 'now'))}
      onClose={onClose}
    />
  ) : null;
}
