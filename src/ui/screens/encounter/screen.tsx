import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { readEncounterLink } from '../../../formats/links/encounter';
import type { ScreenProps } from '../../kit/frame';
import { lazy } from '../../kit/lazy';
import { freshSeed } from '../../session/seeded-link';
import { CampaignScreen } from './campaign-screen';
import { LinkedScreen } from './linked-screen';

const RegionsScreen = lazy(() => import('./regions-screen'));

export default function EncounterScreen({ params }: ScreenProps): VNode {
  const link = useMemo(() => readEncounterLink(params, freshSeed()), [params]);
  if (params.has('regions')) return <RegionsScreen />;
  return link ? <LinkedScreen link={link} unseeded={!params.has('seed')} /> : <CampaignScreen />;
}
