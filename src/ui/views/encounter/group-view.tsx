import { Dice5 } from 'lucide-preact';
import type { VNode } from 'preact';
import { bannerPicture } from '../../../drawing/encounter/banner';
import type { EncounterPalette } from '../../../drawing/encounter/pictures';
import { tracksPicture } from '../../../drawing/encounter/tracks';
import { bannerInWords } from '../../../engine/encounter/banners';
import type { Track } from '../../../engine/encounter/creatures/creature';
import type { Group } from '../../../engine/encounter/group';
import { liveryInWords, missionInWords } from '../../../engine/encounter/words';
import { capitalised } from '../../../engine/words';
import { Picture } from '../../kit/picture';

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
}

export function GroupView({ group, onOpen, hasDice }: GroupViewProps): VNode {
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
        </p>
      )}
    </div>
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
