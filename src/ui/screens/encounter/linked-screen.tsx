import type { ComponentChildren, VNode } from 'preact';
import { deriveSeed } from '../../../engine/chance/dice';
import type { RolledLair } from '../../../engine/encounter/commands';
import { linkedFieldOptions, type Meeting } from '../../../engine/encounter/meeting';
import { foeOf } from '../../../engine/encounter/words';
import { encounterLink, lairLink } from '../../../formats/links/encounter';
import { fieldLink } from '../../../formats/links/field';
import { Screen } from '../../kit/frame';
import { ShareButton } from '../../kit/share';
import { navigate } from '../../session/route';
import { LairCard } from '../../views/encounter/lair-card';
import { MeetingActions } from '../../views/encounter/meeting-actions';
import { MeetingCard } from '../../views/encounter/meeting-card';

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
          From a link, seed <span data-testid="seed">{seed}</span>. It uses the built-in tables and leaves
          your campaign alone.
        </p>
        <a class="button plain" href="#/encounter">
          Back to your campaign
        </a>
      </div>
    </Screen>
  );
}

export function LinkedLair({ lair }: { lair: RolledLair }): VNode {
  return (
    <Linked title="Cave lair" link={lairLink(lair.seed)} seed={lair.seed}>
      <LairCard lair={lair} />
    </Linked>
  );
}

export function LinkedMeeting({ meeting }: { meeting: Meeting }): VNode {
  const { setting, seed } = meeting;
  const afresh = { ...setting, roll: undefined, choose: undefined };
  return (
    <Linked title="Encounter" link={encounterLink(setting, seed)} seed={seed}>
      <MeetingCard meeting={meeting}>
        <MeetingActions
          meeting={meeting}
          onField={() =>
            navigate(fieldLink({ options: linkedFieldOptions(meeting), seed, foe: foeOf(meeting) }))
          }
          onRollAgain={() => navigate(encounterLink(afresh, deriveSeed(seed, 'again')))}
          onAmend={(change) => navigate(encounterLink({ ...setting, ...change }, seed))}
        />
      </MeetingCard>
    </Linked>
  );
}
