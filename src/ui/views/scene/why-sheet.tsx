import type { VNode } from 'preact';
import { explainScene } from '../../../engine/environment/explanation';
import type { Outlook, Telling } from '../../../engine/environment/scene';
import type { Roll } from '../../../engine/tables/roller';
import { Sheet } from '../../kit/sheet';
import { RollList } from '../rolls/why';
import { PlayingCard } from './playing-card';
import './sheets.css';

interface WhySheetProps {
  outlook: Outlook;
  /** Other rolls that belong to the same draw. */
  more?: readonly Roll[];
  onClose: () => void;
}

function explainDetail({ detail, table }: Telling): Roll[] {
  const rule = 'Dealt from the rows that suit the land, the hour and the weather.';
  return detail && table ? [{ label: `Words · ${table}`, result: detail, rule, stream: 'detail' }] : [];
}

export default function WhySheet({
  outlook: { scene, rules, telling },
  more = [],
  onClose,
}: WhySheetProps): VNode {
  return (
    <Sheet title="Why?" onClose={onClose}>
      <div class="stack">
        {scene.hand && (
          <div class="row why-hand">
            {scene.hand.map((card, index) => (
              <figure key={index}>
                <PlayingCard card={card} />
                <figcaption class="label">{index === 0 ? 'Tens' : 'Ones'}</figcaption>
              </figure>
            ))}
            <p class="hint">The last draw. Chances are for a full deck.</p>
          </div>
        )}
        <RollList
          rolls={[...explainScene(scene, rules), ...more, ...(telling ? explainDetail(telling) : [])]}
        />
        <a class="button plain" href="#/rules?topic=scene">
          Read the rules
        </a>
      </div>
    </Sheet>
  );
}
