import type { VNode } from 'preact';
import { lairFromSeed, type RolledLair, type Today, today } from '../../../engine/encounter/commands';
import { meetingOfLink } from '../../../engine/encounter/linked-meeting';
import type { Meeting } from '../../../engine/encounter/meeting';
import {
  type EncounterLink,
  encounterLink,
  lairLink,
  readEncounterLink,
} from '../../../formats/links/encounter';
import type { ScreenProps } from '../../kit/frame';
import { lazy } from '../../kit/lazy';
import { type Subject, useSource } from '../../session/source';
import { CampaignScreen } from './campaign-screen';
import { LinkedLair, LinkedMeeting } from './linked-screen';

const RegionsScreen = lazy(() => import('./regions-screen'));

const StatLinesScreen = lazy(() => import('./stat-lines-screen'));

const ENCOUNTER: Subject<EncounterLink, { today?: Today; meeting?: Meeting; lair?: RolledLair }> = {
  route: 'encounter',
  noun: 'encounter',
  readLink: readEncounterLink,
  writeLink: (link) =>
    link.shows === 'lair' ? lairLink(link.seed) : encounterLink(link.setting, link.seed, link.parts),
  fromLink: (link) =>
    link.shows === 'lair'
      ? { lair: lairFromSeed(link.seed) }
      : { meeting: meetingOfLink(link.setting, link.seed, link.parts) },
  fromCampaign: (context) => ({ today: today(context) }),
};

function Encounters({ params }: ScreenProps): VNode | null {
  const source = useSource(ENCOUNTER, params);
  const { result } = source;
  if (source.from !== 'link') return <CampaignScreen now={result?.today} />;
  if (result?.lair) return <LinkedLair lair={result.lair} />;
  if (source.link.shows === 'lair' || !result?.meeting) return null;
  return <LinkedMeeting link={source.link} meeting={result.meeting} />;
}

export default function EncounterScreen({ params }: ScreenProps): VNode {
  if (params.has('stat-lines')) return <StatLinesScreen />;
  return params.has('regions') ? <RegionsScreen /> : <Encounters params={params} />;
}
