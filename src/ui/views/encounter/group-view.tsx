import { Dice5 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { bannerPicture } from '../../../drawing/encounter/banner';
import { cavePicture } from '../../../drawing/encounter/cave';
import type { EncounterPalette } from '../../../drawing/encounter/pictures';
import { tracksPicture } from '../../../drawing/encounter/tracks';
import { bannerInWords } from '../../../engine/encounter/banners';
import type { RolledLair } from '../../../engine/encounter/commands';
import type { Track } from '../../../engine/encounter/creatures/creature';
import type { Group } from '../../../engine/encounter/group';
import { lairHeadline } from '../../../engine/encounter/lair';
import { liveryInWords, missionInWords } from '../../../engine/encounter/words';
import { compassName } from '../../../engine/environment/trackers';
import type { PlayerView } from '../../../engine/players/view';
import { capitalised } from '../../../engine/words';
import { Picture } from '../../kit/picture';
import { SecretMark } from '../players/secret-switch';
import { WhyButton } from '../rolls/why';
import { StatLines } from './stat-lines';
import './card.css';

export const PALETTE: EncounterPalette = {
  ink: 'var(--ink)',
  soft: 'var(--edge)',
  line: 'var(--line)',
  paper: 'var(--card)',
  accent: 'var(--accent)',
  dark: 'var(--encounter-dark)',
  water: 'var(--encounter-water)',
};

/** A longer label is a player's sentence rather than a name, and is set smaller. */
const LONGEST_HEADLINE = 40;

interface GroupViewProps {
  group: Group;
  /** Makes the headline a button. */
  onOpen?: () => void;
  hasDice?: boolean;
  /** Marks a false patrol's line as one that the players do not see. */
  isSecret?: boolean;
}

export function GroupView({ group, onOpen, hasDice, isSecret }: GroupViewProps): VNode {
  const { count, label, look, members, patrol } = group;
  const headline = (
    <>
      {count !== undefined && <span class="encounter-count">{count} </span>}
      {count === undefined ? capitalised(label) : label}
    </>
  );
  return (
    <div class="encounter-group">
      <h2 class={label.length > LONGEST_HEADLINE ? 'long' : undefined}>
        {onOpen ? (
          <button type="button" aria-haspopup="dialog" onClick={onOpen}>
            {headline}
            {hasDice && <Dice5 size={13} aria-hidden />}
          </button>
        ) : (
          headline
        )}
      </h2>
      {look && <p class="encounter-look">{look}</p>}
      {members && <p>{capitalised(members)}.</p>}
      {patrol && <p>{liveryInWords(patrol)}</p>}
      {patrol?.disguise && (
        <p>
          <span class="badge">False patrol</span> {missionInWords(patrol.disguise)}
          {isSecret && <SecretMark />}
        </p>
      )}
    </div>
  );
}

/** A meeting as the players know it. */
export function SeenMeeting({ seen }: { seen: PlayerView['meetings'][number] }): VNode {
  return (
    <>
      {seen.groups.map((group, index) => (
        <GroupView key={index} group={group} />
      ))}
      {seen.reaction && (
        <p class="encounter-reaction">
          Reaction: <b>{seen.reaction}</b>
        </p>
      )}
      <b class="encounter-distance">{seen.distance} away</b>
    </>
  );
}

const TRACK_NAMES: Record<Track, string> = {
  paw: 'Paw prints',
  hoof: 'Hoof prints',
  boot: 'Boot prints',
  foot: 'Bare footprints',
  claw: 'Claw marks',
  feather: 'Fallen feathers',
  scuttle: 'The marks of many legs',
  slither: 'A winding trail',
  ripple: 'Ripples',
  wisp: 'Wisps of mist',
};

/** The picture at the head of a card: a group's tracks, and a patrol's banner. */
export function Plate({ group: { track = 'claw', patrol } }: { group: Group }): VNode {
  return (
    <div class="encounter-plate">
      <Picture drawing={tracksPicture(track, PALETTE)} label={TRACK_NAMES[track]} />
      {patrol && (
        <Picture
          drawing={bannerPicture(patrol.banner, PALETTE)}
          label={`A banner, ${bannerInWords(patrol.banner)}`}
        />
      )}
    </div>
  );
}

interface LairCardProps {
  lair: RolledLair;
  /** Whether the players know of it. A link's lair is nobody's secret. */
  secrecy?: ComponentChildren;
  children?: ComponentChildren;
}

export function LairCard({ lair, secrecy, children }: LairCardProps): VNode {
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
        {secrecy}
        <WhyButton rolls={lair.rolls} />
      </div>
      <GroupView group={dwellers ?? { name: 'Nobody', label: lairHeadline(lair.result) }} />
      <dl class="columns encounter-facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt class="label">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {dwellers && !lair.cleared && <StatLines groups={[dwellers]} />}
      {children}
    </article>
  );
}
