import { deriveSeed } from '../chance/dice';
import { itemAt } from '../lists';
import type { Roller } from '../tables/roller';
import { OUR_OWN, rowsOf, type Table } from '../tables/table';
import { BANNERS, type Banner, type BannerRow } from './banners';
import { type Group, labelled } from './group';
import type { World } from './regions';

/** In Hekselannen this is the banner of Valhalla, whose patrols are hobgoblins. */
const VALHALLAN: Banner['colour'] = 'black';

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

function rollBanner({ banner, nearestTown }: PatrolOptions, roller: Roller): BannerRow {
  // A town keeps one banner, which its name decides. It is never the last, which is Valhalla's.
  const ofTown = nearestTown
    ? itemAt(BANNERS.rows, deriveSeed(0, nearestTown) % (BANNERS.rows.length - 1))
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
