import type { VNode } from 'preact';
import { explainScene } from '../../../engine/environment/explanation';
import type { HouseRules } from '../../../engine/environment/house-rules';
import type { Outlook, Scene } from '../../../engine/environment/scene';
import { Sheet } from '../../kit/sheet';
import { useQuery } from '../../session/queries';
import { RollList } from '../rolls/why';
import { PlayingCard } from './playing-card';
import './why-sheet.css';

function Reasons({ scene, rules }: { scene: Scene; rules: HouseRules }): VNode {
  return <RollList rolls={explainScene(scene, rules)} />;
}

function ReasonsOfDraw({ outlook, drawId }: { outlook: Outlook; drawId: number }): VNode | null {
  const rules = useQuery(({ entry }) => entry(drawId)?.state.rules ?? outlook.rules, [drawId]);
  return rules ? <Reasons scene={outlook.scene} rules={rules} /> : null;
}

interface WhySheetProps {
  outlook: Outlook;
  drawId?: number;
  onClose: () => void;
}

export default function WhySheet({ outlook, drawId, onClose }: WhySheetProps): VNode {
  const { hand } = outlook.scene;
  return (
    <Sheet title="Why?" onClose={onClose}>
      <div class="stack">
        {hand && (
          <div class="why-hand">
            {hand.map((card, index) => (
              <figure key={index}>
                <PlayingCard card={card} />
                <figcaption class="label">{index === 0 ? 'Tens' : 'Ones'}</figcaption>
              </figure>
            ))}
            <p class="hint">
              The Tens card moves each marker, and the Ones card may double the move. Chances are for a full
              deck.
            </p>
          </div>
        )}
        {hand && drawId ? <ReasonsOfDraw outlook={outlook} drawId={drawId} /> : <Reasons {...outlook} />}
        <a class="button plain" href="#/rules?topic=scene">
          Read the rules
        </a>
      </div>
    </Sheet>
  );
}
