import type { VNode } from 'preact';
import { bannerPicture } from '../../../drawing/encounter/banner';
import { tracksPicture } from '../../../drawing/encounter/tracks';
import type { Track } from '../../../engine/encounter/creatures/creature';
import type { Group } from '../../../engine/encounter/group';
import { bannerInWords } from '../../../engine/encounter/patrol';
import { Picture } from '../../kit/picture';
import { PALETTE } from './palette';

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
