import { OUR_OWN, type Row, type Table } from '../tables/table';
import { capitalised } from '../words';

/** The source has thirteen graves, or counties, but gives none of their arms. These, and their strongholds, are ours. */
const ARMS = [
  ['red', 'white', 'tower', 'Redmarch'],
  ['blue', 'gold', 'star', 'Starfell'],
  ['green', 'white', 'chevron', 'Greengable'],
  ['gold', 'black', 'cross', 'Crossgild'],
  ['white', 'red', 'saltire', 'Whitcross'],
  ['purple', 'gold', 'crown', 'Kingsmote'],
  ['orange', 'black', 'key', 'Lockhaven'],
  ['sky blue', 'black', 'anchor', 'Anchorhold'],
  ['grey', 'white', 'crescent', 'Moonsey'],
  ['brown', 'gold', 'wheel', 'Wheelbarton'],
  ['sea green', 'white', 'wave', 'Tidewall'],
  ['rose', 'black', 'lozenge', 'Rosewick'],
  ['black', 'white', 'axe', 'Blackhaft'],
] as const;

export interface Banner {
  colour: (typeof ARMS)[number][0];
  tincture: (typeof ARMS)[number][1];
  device: (typeof ARMS)[number][2];
}

export function bannerInWords({ colour, tincture, device }: Banner): string {
  return `${colour} with a ${tincture} ${device}`;
}

export type BannerRow = Row & { banner: Banner; stronghold: string };

export const BANNERS: Table<BannerRow> = {
  id: 'encounter/banner',
  name: 'Patrol’s banner',
  dice: `d${ARMS.length}`,
  rows: ARMS.map(([colour, tincture, device, stronghold], index) => {
    const banner = { colour, tincture, device };
    const text = capitalised(bannerInWords(banner));
    return { min: index + 1, max: index + 1, text, banner, stronghold };
  }),
  source: OUR_OWN,
};
