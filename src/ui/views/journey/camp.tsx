import { Tent } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import { type Today, today } from '../../../engine/encounter/commands';
import type { RealDice } from '../../../engine/encounter/days';
import { type CampOptions, camp } from '../../../engine/play/draw';
import { Button } from '../../kit/button';
import { attempt } from '../../kit/messages';
import { play } from '../../session/actions';
import { openHead } from '../../session/campaign';
import { ask } from '../../session/queries';
import { RealDiceSheet } from '../encounter/real-dice-sheet';
import { CardsSheet } from '../scene/keypad-sheets';
import { realDeck } from '../scene/scene-actions';

type Asking = { dice: Today } | { cardsAfter: readonly RealDice[] };

/** One tap makes camp. With real dice or real cards it first asks for them, in `sheet`. */
function useCamp(onCamped?: () => void): { makeCamp: () => Promise<void>; sheet: VNode | undefined } {
  const [asking, setAsking] = useState<Asking>();
  const close = (): void => setAsking(undefined);

  async function finish(options: CampOptions): Promise<boolean> {
    if (!(await play(camp(options)))) return false;
    close();
    onCamped?.();
    return true;
  }

  async function withDice(real: readonly RealDice[]): Promise<void> {
    if (realDeck.value) setAsking({ cardsAfter: real });
    else await finish({ real });
  }

  async function makeCamp(): Promise<void> {
    const now = journeyUnderWay(openHead().state)?.realDice ? await attempt(() => ask(today)) : undefined;
    if (now?.owed) setAsking({ dice: now });
    else await withDice([]);
  }

  const sheet =
    asking &&
    ('dice' in asking ? (
      <RealDiceSheet
        region={asking.dice.here.region}
        dice={asking.dice.dice}
        checks={asking.dice.owed}
        onDice={withDice}
        onClose={close}
      />
    ) : (
      <CardsSheet
        title="Camp"
        hint="Two cards for tomorrow’s sky. The land stays as it is."
        onCards={(entered) => finish({ entered, real: asking.cardsAfter })}
        onClose={close}
      />
    ));
  return { makeCamp, sheet };
}

interface CampButtonProps {
  look?: 'primary' | 'plain' | 'quiet';
  describedBy?: string;
  onCamped?: () => void;
}

export function CampButton({ look, describedBy, onCamped }: CampButtonProps): VNode {
  const { makeCamp, sheet } = useCamp(onCamped);
  return (
    <>
      <Button look={look} icon={Tent} aria-describedby={describedBy} onClick={makeCamp}>
        Camp
      </Button>
      {sheet}
    </>
  );
}
