import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type BattleLink, battleLink, readBattleLink } from '../../../formats/links/battle';
import type { ScreenProps } from '../../kit/frame';
import { freshSeed, useSeedInLink } from '../../session/seeded-link';
import { CampaignBattle } from './campaign-battle';
import { LinkedBattle } from './linked-battle';

function Linked({ link, unseeded }: { link: BattleLink; unseeded: boolean }): VNode | null {
  useSeedInLink(unseeded, () => battleLink(link));
  // Moves counted on one table mean nothing on another.
  return unseeded ? null : <LinkedBattle key={link.forces && link.seed} link={link} />;
}

export default function BattleRoute({ params }: ScreenProps): VNode {
  const link = useMemo(() => readBattleLink(params, freshSeed()), [params]);
  return link ? <Linked link={link} unseeded={!params.has('seed')} /> : <CampaignBattle />;
}
