import type { VNode } from 'preact';
import type { Battle } from '../../../engine/battle/commands';
import type { Entry } from '../../../engine/campaign/records';
import { battleLink } from '../../../formats/links/battle';
import { BattleView, useBattleMap } from './battle-view';

export default function BattleEntry({ entry: { outcome } }: { entry: Entry<Battle> }): VNode {
  return (
    <BattleView battle={outcome} map={useBattleMap(outcome)}>
      <a class="button plain" href={battleLink({ seed: outcome.seed, options: outcome.table.options })}>
        Open this table
      </a>
    </BattleView>
  );
}
