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

type SeededLink = EncounterLink & { seed: number };

function writeLink(link: SeededLink): string {
  return link.shows === 'lair' ? lairLink(link.seed) : encounterLink(link.setting, link.seed, link.parts);
}

function Linked({ link, children }: { link: SeededLink; children: ComponentChildren }): VNode {
  const title = link.shows === 'lair' ? 'Cave lair' : 'Encounter';
  return (
    <Screen title={title} tools={<ShareButton title={title} link={writeLink(link)} />}>
      <div class="stack">
        {children}
        <p class="hint">
          From a link, seed <span data-testid="seed">{link.seed}</span>. It uses the built-in tables and the
          default dice, has no weather, and leaves your campaign alone.
        </p>
        <a class="button plain" href="#/encounter">
          Back to your campaign
        </a>
      </div>
    </Screen>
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

const ENCOUNTER: Subject<EncounterLink, { today?: Today; meeting?: Meeting; lair?: RolledLair }> = {
  route: 'encounter',
  noun: 'encounter',
  readLink: readEncounterLink,
  writeLink,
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
  if (!result) return null;
  const { link } = source;
  return (
    <Linked link={link}>
      {result.lair && <LairCard lair={result.lair} />}
      {result.meeting && link.shows !== 'lair' && (
        <MeetingCard meeting={result.meeting} controls={linkControls(link, result.meeting)} />
      )}
    </Linked>
  );
}

export default function EncounterScreen({ params }: ScreenProps): VNode {
  if (params.has('stat-lines')) return <StatLinesScreen />;
  return params.has('regions') ? <RegionsScreen /> : <Encounters params={params} />;
}
