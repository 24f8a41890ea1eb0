import type { ComponentChildren, VNode } from 'preact';
import { deriveSeed } from '../../../engine/chance/dice';
import { lairFromSeed, type RolledLair, type Today, today } from '../../../engine/encounter/commands';
import {
  fieldOfLinkedMeeting,
  type MeetingLink,
  meetingOfLink,
  rulesOfLink,
} from '../../../engine/encounter/linked-meeting';
import type { Meeting } from '../../../engine/encounter/meeting';
import { meetingInWords } from '../../../engine/encounter/words';
import {
  type EncounterLink,
  encounterLink,
  lairLink,
  readEncounterLink,
} from '../../../formats/links/encounter';
import { linkToField } from '../../../formats/links/field';
import { Screen, type ScreenProps } from '../../kit/frame';
import { announce, attempt } from '../../kit/messages';
import { navigate } from '../../kit/navigate';
import { ShareButton } from '../../kit/share';
import { type Subject, useSource } from '../../session/source';
import { LairCard } from '../../views/encounter/group-view';
import { MeetingCard } from '../../views/encounter/meeting-card';
import type { MeetingControls } from '../../views/encounter/meeting-controls';
import { CampaignScreen } from './campaign-screen';
import { RegionsScreen } from './regions-screen';
import { StatLinesScreen } from './stat-lines-screen';

interface FrameProps {
  title: string;
  link: string;
  seed: number;
  children: ComponentChildren;
}

function Linked({ title, link, seed, children }: FrameProps): VNode {
  return (
    <Screen title={title} tools={<ShareButton title={title} link={link} />}>
      <div class="stack">
        {children}
        <p class="hint">
          From a link, seed <span data-testid="seed">{seed}</span>. It uses the built-in tables and the
          default dice, has no weather, and leaves your campaign alone.
        </p>
        <a class="button plain" href="#/encounter">
          Back to your campaign
        </a>
      </div>
    </Screen>
  );
}

function LinkedLair({ lair }: { lair: RolledLair }): VNode {
  return (
    <Linked title="Cave lair" link={lairLink(lair.seed)} seed={lair.seed}>
      <LairCard lair={lair} />
    </Linked>
  );
}

/** Every change to a link's meeting is another link. */
function linkControls(link: MeetingLink, meeting: Meeting): MeetingControls {
  const { setting, seed, parts = {} } = link;
  const unsettled = { ...setting, roll: undefined, choose: undefined, fiend: undefined };
  // Other creatures have other dice for their number.
  const { number: _, ...uncounted } = parts;

  const goTo = (next: MeetingLink): Promise<unknown> =>
    attempt(() => {
      announce(meetingInWords(meetingOfLink(next.setting, next.seed, next.parts)));
      navigate(encounterLink(next.setting, next.seed, next.parts));
      return true;
    });

  return {
    isCampaign: false,
    read: async (question) => question(rulesOfLink(link)),
    rollAgain: () => goTo({ setting: unsettled, seed: deriveSeed(seed, 'again') }),
    amend: (change) => goTo({ setting: { ...setting, ...change }, seed, parts: uncounted }),
    rollPart(part, entered) {
      const again = (parts[part]?.again ?? 0) + 1;
      return part === 'who'
        ? goTo({
            setting: { ...unsettled, roll: entered?.[0] },
            seed,
            parts: { ...uncounted, who: { again } },
          })
        : goTo({ setting, seed, parts: { ...parts, [part]: { again, entered } } });
    },
    openField: () => navigate(linkToField(fieldOfLinkedMeeting(link, meeting))),
  };
}

function LinkedMeeting({ link, meeting }: { link: MeetingLink; meeting: Meeting }): VNode {
  return (
    <Linked title="Encounter" link={encounterLink(link.setting, link.seed, link.parts)} seed={link.seed}>
      <MeetingCard meeting={meeting} controls={linkControls(link, meeting)} />
    </Linked>
  );
}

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
