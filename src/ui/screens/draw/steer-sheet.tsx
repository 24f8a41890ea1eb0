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
import { useId } from 'preact/hooks';
import type { Query } from '../../../engine/campaign/command';
import { previousSite } from '../../../engine/campaign/going-back';
import { placeName } from '../../../engine/campaign/places';
import { steer } from '../../../engine/campaign/referee-commands';
import { siteNow } from '../../../engine/campaign/site';
import { type HouseRules, heldBy, isStaying } from '../../../engine/environment/house-rules';
import { STEER_RULES, STEERS, type Steer } from '../../../engine/environment/steering';
import { listed } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { playGoBack } from '../../views/scene/scene-actions';
import { landInWords } from '../../views/site/site-view';
import './steer-sheet.css';

const ICONS: Record<Steer, LucideIcon> = {
  uphill: TrendingUp,
  downhill: TrendingDown,
  people: Castle,
  wild: TentTree,
  water: Waves,
};

const wayBack: Query<string> = (context) => {
  if (context.state.cameFrom === undefined) return 'There is no earlier site yet.';
  const { id, land } = siteNow(previousSite(context).site, context);
  return `The last site: ${placeName(id, context) ?? landInWords(land)}`;
};

function steeringHint(rules: HouseRules): string {
  if (isStaying(rules)) return 'Stay here is on, so steering waits until the party travels on.';
  const parts = (rules.steers ?? []).map((each) => STEER_RULES[each].part);
  const locked = parts.filter((part) => heldBy(part, rules));
  if (locked.length > 0) return `The lock on the ${listed(locked)} outranks steering.`;
  return 'The party picks the way, and the cards say how far. A steer holds until you tap it again.';
}

export function SteerSheet({ onClose }: { onClose: () => void }): VNode {
  const { rules, cameFrom } = useHead().state;
  const back = useQuery(wayBack);
  const backId = useId();

  async function goBack(): Promise<void> {
    if (await playGoBack()) onClose();
  }

  return (
    <Sheet title="Steer the party" onClose={onClose}>
      <div class="stack">
        <p class="hint">{steeringHint(rules)}</p>
        <div class="steers">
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
        <div class="steer-action">
          <Button
            icon={CornerUpLeft}
            disabled={cameFrom === undefined}
            aria-describedby={backId}
            onClick={goBack}
          >
            Go back
          </Button>
          <p id={backId} class="hint">
            {back}
          </p>
        </div>
      </div>
    </Sheet>
  );
}
