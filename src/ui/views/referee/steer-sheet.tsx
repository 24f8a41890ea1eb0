import {
  Castle,
  CornerUpLeft,
  type LucideIcon,
  TentTree,
  TrendingDown,
  TrendingUp,
  Waves,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Query } from '../../../engine/campaign/command';
import type { Cards } from '../../../engine/campaign/draws';
import { previousSite } from '../../../engine/campaign/going-back';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import { landInWords, readSpokenName } from '../../../engine/campaign/places';
import { steer } from '../../../engine/campaign/referee-commands';
import { siteNow } from '../../../engine/campaign/site';
import { type HouseRules, heldBy } from '../../../engine/environment/house-rules';
import { STEER_RULES, STEERS, type Steer } from '../../../engine/environment/steering';
import { directionTo, hexLabel } from '../../../engine/geometry/hex-grid';
import { goBack } from '../../../engine/play/go-back';
import { listed } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { CampButton } from '../journey/camp';
import { CardsSheet } from '../scene/keypad-sheets';
import { realDeck } from '../scene/scene-actions';
import './referee.css';

const ICONS: Record<Steer, LucideIcon> = {
  uphill: TrendingUp,
  downhill: TrendingDown,
  people: Castle,
  wild: TentTree,
  water: Waves,
};

/** On a journey going back is a move, which takes two cards. */
const wayBack: Query<{ words: string; isMove?: boolean }> = (context) => {
  if (context.state.cameFrom === undefined) return { words: 'There is no earlier site yet.' };
  const { id, land, hex } = siteNow(previousSite(context).site, context);
  const name = readSpokenName({ id, hex }, context) ?? landInWords(land);
  const party = journeyUnderWay(context.state)?.hex;
  const isMove = party && hex && directionTo(party, hex) !== undefined;
  return { isMove, words: isMove ? `A move to hex ${hexLabel(hex)}: ${name}` : `The last site: ${name}` };
};

function steeringHint(rules: HouseRules): string {
  if (rules.staying) return 'Stay here is on, so steering waits until the party travels on.';
  const parts = (rules.steers ?? []).map((each) => STEER_RULES[each].part);
  const locked = parts.filter((part) => heldBy(part, rules));
  if (locked.length > 0) return `The lock on the ${listed(locked)} outranks steering.`;
  return 'The party picks the way, and the cards say how far. A steer holds until you tap it again.';
}

export function SteerSheet({ onClose }: { onClose: () => void }): VNode {
  const { state } = useHead();
  const { rules, cameFrom } = state;
  const back = useQuery(wayBack);
  const [backId, campId] = [useId(), useId()];
  const [askingCards, setAskingCards] = useState(false);

  async function stepBack(entered?: Cards['entered']): Promise<void> {
    // Until the way back has been read, a trail shows that the party walked here.
    const isMove = back ? back.isMove : journeyUnderWay(state)?.trail;
    if (!entered && realDeck.value && isMove) setAskingCards(true);
    else if (await play(goBack({ entered }))) onClose();
  }

  return (
    <Sheet title="Steer the party" onClose={onClose}>
      <div class="stack">
        <p class="hint">{steeringHint(rules)}</p>
        <div class="columns steers">
          {STEERS.filter((each) => each !== 'water' || !rules.waterOff || rules.steers?.includes(each)).map(
            (each) => (
              <Button
                key={each}
                icon={ICONS[each]}
                aria-pressed={rules.steers?.includes(each) ?? false}
                onClick={() => play(steer(each))}
              >
                {STEER_RULES[each].label}
              </Button>
            ),
          )}
        </div>
        <div class="row steer-action">
          <Button
            icon={CornerUpLeft}
            disabled={cameFrom === undefined}
            aria-describedby={backId}
            onClick={() => stepBack()}
          >
            Go back
          </Button>
          <p id={backId} class="hint">
            {back?.words}
          </p>
        </div>
        <div class="row steer-action">
          <CampButton describedBy={campId} onCamped={onClose} />
          <p id={campId} class="hint">
            The night’s checks, then a new sky at 08:00.
          </p>
        </div>
      </div>
      {askingCards && (
        <CardsSheet
          title="Go back"
          hint="Two cards for the sky. The land is as you left it."
          onCards={stepBack}
          onClose={() => setAskingCards(false)}
        />
      )}
    </Sheet>
  );
}
