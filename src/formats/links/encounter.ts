import { BANNERS } from '../../engine/encounter/banners';
import { COLUMNS } from '../../engine/encounter/columns';
import { DEMONS } from '../../engine/encounter/creatures/marvels';
import { EAST_WEST, entriesIn, NORTH_SOUTH } from '../../engine/encounter/halves';
import type { LinkedPart, MeetingLink } from '../../engine/encounter/linked-meeting';
import { PARTS, type Part } from '../../engine/encounter/parts';
import { FALSE_PATROL_ODDS } from '../../engine/encounter/patrol';
import { HIGHEST_TOTAL, LOWEST_TOTAL } from '../../engine/encounter/rarity';
import { REGION_IDS } from '../../engine/encounter/regions';
import { WATERWAYS } from '../../engine/encounter/standard-tables';
import { DEFAULT_CHOICES, type MeetingOptions } from '../../engine/encounter/whereabouts';
import { compact } from '../../engine/lists';
import { TERRAINS } from '../../engine/terrain/terrain';
import { badParam, choiceParam, flagParam, linkTo, required, seedParam, wholeParam } from './params';

export type EncounterLink = ({ shows: 'encounter' } & MeetingLink) | { shows: 'lair'; seed: number };

const DEFAULT_TERRAIN = 'clear';

/** Each entry that shares a row of a built-in column with another, wherever the party is. */
const SLASH_SIDES = [
  ...new Set(
    Object.values(COLUMNS)
      .flatMap(({ rows }) => rows.map(({ text }) => entriesIn(text, DEFAULT_CHOICES)))
      .filter((entries) => entries.length > 1)
      .flat(),
  ),
];

/** The total for who is met is `roll`, which is part of the setting. */
const PARTS_WITH_TOTALS = PARTS.filter((part) => part !== 'who');
const MOST_AGAIN = 9999;

/** `reaction-again=2` has rolled that part again twice, and `surprise=1,4` gives real dice for it. */
function partParams(params: URLSearchParams, part: Part): LinkedPart {
  const again = wholeParam(params, `${part}-again`, 1, MOST_AGAIN);
  const totals = part === 'who' ? null : params.get(part);
  if (totals !== null && !/^(?:\d{1,4}|\d{0,4},\d{0,4})$/.test(totals))
    throw badParam(part, totals, 'a total of the dice, or two with a comma between');
  const entered = totals?.split(',').map((total) => (total ? Number(total) : undefined));
  return compact({ again, entered });
}

/** Undefined for the campaign's own screen. A link of options alone takes the spare seed. */
export function readEncounterLink(params: URLSearchParams, spareSeed: number): EncounterLink | undefined {
  if (!['seed', 'region', 'roll', 'lair'].some((name) => params.has(name))) return undefined;
  const seed = seedParam(params) ?? spareSeed;
  if (flagParam(params, 'lair')) return { shows: 'lair', seed };
  const falseOneIn = choiceParam(params, 'false', FALSE_PATROL_ODDS);
  const setting = {
    region: required('region', choiceParam(params, 'region', REGION_IDS)),
    ns: choiceParam(params, 'ns', NORTH_SOUTH) ?? DEFAULT_CHOICES.ns,
    ew: choiceParam(params, 'ew', EAST_WEST) ?? DEFAULT_CHOICES.ew,
    terrain: choiceParam(params, 'terrain', TERRAINS) ?? DEFAULT_TERRAIN,
    waterway: choiceParam(params, 'water', WATERWAYS) ?? DEFAULT_CHOICES.waterway,
    roll: wholeParam(params, 'roll', LOWEST_TOTAL, HIGHEST_TOTAL),
    choose: choiceParam(params, 'choose', SLASH_SIDES),
    horde: flagParam(params, 'horde'),
    falseOneIn: falseOneIn ?? DEFAULT_CHOICES.falseOneIn,
    banner: wholeParam(params, 'banner', 1, BANNERS.rows.length),
    fiend: wholeParam(params, 'fiend', 1, DEMONS.length),
  };
  const parts = PARTS.map((part) => [part, partParams(params, part)] as const).filter(
    ([, { again, entered }]) => again || entered,
  );
  return { shows: 'encounter', seed, setting, ...(parts.length > 0 && { parts: Object.fromEntries(parts) }) };
}

export function encounterLink(
  setting: MeetingOptions,
  seed: number,
  parts: MeetingLink['parts'] = {},
): string {
  const { fiend, region, ns, ew, terrain, waterway, roll, choose, horde, falseOneIn, banner } = setting;
  return linkTo('encounter', {
    region,
    ns,
    ew,
    terrain,
    water: waterway !== DEFAULT_CHOICES.waterway && waterway,
    roll,
    choose,
    horde,
    false: falseOneIn !== DEFAULT_CHOICES.falseOneIn && falseOneIn,
    banner,
    fiend,
    ...Object.fromEntries(PARTS.map((part) => [`${part}-again`, parts[part]?.again])),
    ...Object.fromEntries(
      PARTS_WITH_TOTALS.map((part) => [part, parts[part]?.entered?.map((total) => total ?? '')]),
    ),
    seed,
  });
}

export function lairLink(seed: number): string {
  return linkTo('encounter', { lair: true, seed });
}
