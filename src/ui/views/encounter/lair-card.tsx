import type { ComponentChildren, VNode } from 'preact';
import { cavePicture } from '../../../drawing/encounter/cave';
import type { RolledLair } from '../../../engine/encounter/commands';
import { lairHeadline } from '../../../engine/encounter/lair';
import { compassName } from '../../../engine/environment/compass';
import { capitalised } from '../../../engine/words';
import { Picture } from '../../kit/picture';
import { WhyButton } from '../rolls/why';
import { GroupView, PALETTE } from './group-view';
import { StatLines } from './stat-lines';
import './card.css';

export function LairCard({ lair, children }: { lair: RolledLair; children?: ComponentChildren }): VNode {
  const { dwellers, ceiling, facing, water } = lair.result;
  const facts = { Mouth: capitalised(compassName(facing)), Ceiling: `${ceiling} feet`, Water: water };
  return (
    <article class={lair.cleared ? 'encounter-card cleared' : 'encounter-card'}>
      <div class="encounter-plate scenic">
        <Picture
          drawing={cavePicture({ ...lair.result, dwellers: lair.cleared ? undefined : dwellers }, PALETTE)}
          label={`A cave mouth, facing ${compassName(facing)}`}
        />
      </div>
      <div class="encounter-source">
        <p class="label">Cave lair {lair.cleared && <span class="badge">Cleared</span>}</p>
        <WhyButton rolls={lair.rolls} />
      </div>
      <GroupView group={dwellers ?? { name: 'Nobody', label: lairHeadline(lair.result) }} />
      <dl class="encounter-facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt class="label">{name}</dt>
            <dd>
              <strong>{value}</strong>
            </dd>
          </div>
        ))}
      </dl>
      {dwellers && !lair.cleared && <StatLines groups={[dwellers]} />}
      {children}
    </article>
  );
}
