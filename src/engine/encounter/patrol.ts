import { deriveSeed } from '../chance/dice';
import { itemAt } from '../lists';
import type { Roller } from '../tables/roller';
import { OUR_OWN, type Row, rowsOf, type Table } from '../tables/table';
import { capitalised } from '../words';
import { type Group, labelled } from './group';
import type { World } from './regions';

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

/** In Hekselannen this is the banner of Valhalla, whose patrols are hobgoblins. */
const VALHALLAN: Banner['colour'] = 'black';

export function bannerInWords({ colour, tincture, device }: Banner): string {
  return `${colour} with a ${tincture} ${device}`;
}

type BannerRow = Row & { banner: Banner; stronghold: string };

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

/** The source sends a patrol to a rule book's castle encounter. This is ours. */
export const CONDUCT: Table = {
  id: 'encounter/patrol-conduct',
  name: 'What a patrol does',
  dice: 'd6',
  rows: rowsOf(
    [1, 2, 'Challenges the party'],
    [3, 5, 'Watches, and rides on'],
    [6, 6, 'Offers an escort or a roof'],
  ),
  source: OUR_OWN,
};

/** One patrol in so many is false. */
export const FALSE_PATROL_ODDS = [12, 20] as const;

export interface PatrolOptions {
  falseOneIn: (typeof FALSE_PATROL_ODDS)[number];
  /** The row of the nearest stronghold's banner, if the player knows it. */
  banner?: number;
  /** Without it, a patrol comes from the stronghold that goes with its banner. */
  nearestTown?: string;
  /** Missing in a link, which is in Hekselannen. */
  world?: World;
}

export interface Patrol {
  banner: Banner;
  home?: string;
  /** A row of the table of conduct. */
  conduct?: string;
  /** What brigands in disguise are about, and the label of the patrol that they pass for. */
  disguise?: { mission: 'scouting' | 'raiding'; hidden: number; seenAs: string };
}

function rollBanner({ banner, nearestTown }: PatrolOptions, roller: Roller): BannerRow {
  // A town keeps one banner, which its name decides. It is never the last, which is Valhalla's.
  const ofTown = nearestTown
    ? itemAt(BANNERS.rows, deriveSeed(0, nearestTown) % (ARMS.length - 1))
    : undefined;
  const row = BANNERS.rows.find(({ min }) => min === banner) ?? ofTown;
  if (row) roller.note(`Banner of ${nearestTown ?? 'the nearest stronghold'}`, row.text);
  return row ?? roller.table(BANNERS);
}

/** Raiders have as many again in hiding. */
export function withRaidersInHiding(group: Group): Group {
  const { patrol, count = 0 } = group;
  if (patrol?.disguise?.mission !== 'raiding') return group;
  return { ...group, patrol: { ...patrol, disguise: { ...patrol.disguise, hidden: count } } };
}

export function asPatrol(soldiers: Group, options: PatrolOptions, roller: Roller): Group {
  const { banner, stronghold } = rollBanner(options, roller);
  const isValhallan = banner.colour === VALHALLAN && options.world !== 'any';
  const home = isValhallan ? 'Valhalla' : (options.nearestTown ?? stronghold);
  if (isValhallan) roller.note('Note', 'That is the banner of Valhalla, whose patrols are hobgoblins');
  const who = isValhallan ? 'Valhallan hobgoblin' : 'soldier';
  const seen = { one: `${who} on patrol`, many: `${who}s on patrol` };
  const patrol = { banner, home, conduct: roller.on('conduct').table(CONDUCT).text };
  const isFalse = roller.check('False patrol', {
    dice: `d${options.falseOneIn}`,
    min: 1,
    max: 1,
    pass: 'Brigands in disguise',
    fail: 'A true patrol',
  });
  if (!isFalse) return labelled({ ...soldiers, patrol }, seen);

  const scouting = roller.check('Mission', {
    dice: 'd100',
    min: 1,
    max: 70,
    pass: 'Scouting',
    fail: 'Raiding',
  });
  if (!scouting) roller.note('Note', 'A second band, just as large, lies in wait');
  const disguise = { mission: scouting ? 'scouting' : 'raiding', hidden: 0, seenAs: seen.many } as const;
  const brigands = { ...soldiers, name: 'Brigand (False Patrol)', patrol: { ...patrol, disguise } };
  return withRaidersInHiding(
    labelled(brigands, { one: 'brigand posing as a soldier', many: 'brigands posing as a patrol' }),
  );
}
