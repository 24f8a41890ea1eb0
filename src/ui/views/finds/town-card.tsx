import { MessageCircleQuestion } from 'lucide-preact';
import type { VNode } from 'preact';
import { RUMOURS_IN_A_TOWN, readTownPart, TOWN_PARTS, type Town } from '../../../engine/finds/find';
import type { HexPosition } from '../../../engine/geometry/hex-grid';
import { rerollTown, revealTrouble, rewriteTown } from '../../../engine/journey/find-commands';
import { askForRumours } from '../../../engine/journey/lead-commands';
import { counted } from '../../../engine/words';
import { Button } from '../../kit/button';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { LeadsHeard } from '../encounter/follow-up';
import { SecretSwitch } from '../players/secret-switch';
import { Part } from './part';

interface TownCardProps {
  position: HexPosition;
  town: Town;
  /** Given where the party is there, and the card is on the Journey screen. */
  live?: { name: string; size: string };
}

export function TownCard({ position, town, live }: TownCardProps): VNode {
  const { finds } = useHead().state.rules;
  const left = RUMOURS_IN_A_TOWN - (town.rumours ?? 0);
  return (
    <article class="encounter-card find-card">
      {live && (
        <header>
          <h2>
            {live.name} <small class="label">{live.size}</small>
          </h2>
        </header>
      )}
      {TOWN_PARTS.map((part) => (
        <Part
          key={part}
          position={position}
          part={part}
          text={readTownPart(town, part)}
          reroll={rerollTown(position, part)}
          rewrite={(typed) => rewriteTown(position, part, typed)}
        >
          {part === 'trouble' && (
            <SecretSwitch
              what="its trouble"
              isShown={Boolean(town.revealed?.length)}
              onChange={(isShown) => play(revealTrouble(position, isShown))}
            />
          )}
        </Part>
      ))}
      {live && finds && (
        <footer>
          <Button icon={MessageCircleQuestion} disabled={left === 0} onClick={() => play(askForRumours)}>
            Ask for rumours
          </Button>
          <p class="hint">{left > 0 ? `${counted(left, 'rumour')} left` : 'All have been heard'}</p>
        </footer>
      )}
      {live && <LeadsHeard source="town" />}
    </article>
  );
}
