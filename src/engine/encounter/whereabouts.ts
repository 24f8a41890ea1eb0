// Where the party is, and the referee's standing choices. A `region` entry holds them, so Undo covers them.
import type { Command, Context, Query } from '../campaign/command';
import { type Journey, journeyUnderWay } from '../campaign/journey-state';
import { terrainOf } from '../environment/scene';
import { FIRST_HEX, type HexPosition, southing } from '../geometry/hex-grid';
import { Refusal } from '../refusal';
import { rowFor } from '../tables/table';
import type { Terrain } from '../terrain/terrain';
import { listed } from '../words';
import { BANNERS, bannerInWords } from './banners';
import { DEFAULT_ENCOUNTER_OPTIONS, type EncounterOptions } from './encounter';
import type { Halves } from './halves';
import { regionOfOwn } from './own-region';
import {
  builtInRegion,
  checksInWords,
  isBuiltInRegion,
  type MeetingGround,
  type Region,
  type RegionId,
  regionOfPopulation,
  regionsIn,
  WORLD_NAMES,
  type World,
} from './regions';

export interface EncounterChoices
  extends Omit<EncounterOptions, 'region' | 'roll' | 'choose' | 'fiend' | 'nearestTown'>,
    Pick<MeetingGround, 'waterway'> {
  /** A region's id. Without it, the region follows the scene. */
  picked?: string;
  /** The terrain that one site's encounters go by, in place of its own. */
  terrainAt?: { site: string; terrain: Terrain };
}

/** All that an encounter is rolled from, as plain data for a journal entry or a link. */
export interface MeetingOptions extends Omit<EncounterOptions, 'region'>, MeetingGround {
  region: string;
}

export const DEFAULT_CHOICES: EncounterChoices = { ...DEFAULT_ENCOUNTER_OPTIONS, waterway: 'river' };

export interface Whereabouts {
  choices: EncounterChoices & { world: World };
  setting: MeetingOptions;
  region: Region;
  /** The region that the scene gives, or on a journey the map. */
  ofScene: Region;
  /** The halves that the journey's map decides. */
  measured: Partial<Halves>;
}

export function regionOf(setting: MeetingOptions, context: Context): Region {
  if (isBuiltInRegion(setting.region)) return builtInRegion(setting.region, setting);
  const own = context.record('region', setting.region);
  if (!own) throw new Refusal('That region has been deleted. Pick another, and roll there.');
  return regionOfOwn(own, setting.terrain);
}

/** Measured from the first hex. Level with it, the referee's choice stands. */
function halvesOfHex(hex: HexPosition): Partial<Halves> {
  const [south, east] = [southing(hex) - southing(FIRST_HEX), hex.column - FIRST_HEX.column];
  return {
    ...(south !== 0 && { ns: south > 0 ? 'south' : 'north' }),
    ...(east !== 0 && { ew: east > 0 ? 'east' : 'west' }),
  };
}

function regionByMap({ nearCity, besideWilds }: Journey, byScene: RegionId, world: World): RegionId {
  if (nearCity) return 'city';
  return world === 'hekselannen' && besideWilds && byScene === 'inhabited' ? 'borderlands' : byScene;
}

function whereaboutsGiven(given: EncounterChoices, context: Context): Whereabouts {
  const { picked, world, terrainAt, ...others } = given;
  const rest = { ...others, world: world ?? context.defaultWorld ?? 'any' };
  const { scene, rules, site } = context.state;
  const journey = journeyUnderWay(context.state);
  const halves = journey && rest.world === 'hekselannen' ? halvesOfHex(journey.hex) : {};
  const around = {
    ...rest,
    ...halves,
    terrain: terrainAt?.site === site.id ? terrainAt.terrain : terrainOf(scene, rules),
    ...(scene.sea && { waterway: 'sea' as const }),
  };
  const byScene = regionOfPopulation(scene.markers.population, around.ns, rest.world);
  const onLand = journey ? regionByMap(journey, byScene, rest.world) : byScene;
  const ofScene = builtInRegion(scene.sea ? 'waterborne' : onLand, around);
  const exists =
    picked !== undefined && (isBuiltInRegion(picked) || context.record('region', picked) !== undefined);
  const setting = exists ? { ...around, ...rest, region: picked } : { ...around, region: ofScene.id };
  return {
    choices: { ...rest, ...(exists && { picked }), ...(terrainAt && { terrainAt }) },
    setting,
    region: regionOf(setting, context),
    ofScene,
    measured: exists ? {} : halves,
  };
}

export const whereabouts: Query<Whereabouts> = (context) =>
  whereaboutsGiven(
    context.entry(context.state.current.region, 'region')?.outcome ?? DEFAULT_CHOICES,
    context,
  );

function changesInWords(
  changes: Partial<EncounterChoices>,
  { picked, banner }: EncounterChoices,
  region: Region,
): string[] {
  const { ns, ew, waterway, falseOneIn, horde, world, terrainAt } = changes;
  const arms = banner && bannerInWords(rowFor(BANNERS, banner).banner);
  return [
    world && `the setting to ${WORLD_NAMES[world]}`,
    'picked' in changes && (picked ? `region to ${region.name}` : 'region to follow the scene'),
    terrainAt && `encounters here to ${terrainAt.terrain} terrain`,
    ns && `half to ${ns}`,
    ew && `half to ${ew}`,
    waterway && `water to ${waterway}`,
    falseOneIn && `false patrols to 1 in ${falseOneIn}`,
    horde !== undefined && `demons and devils to come ${horde ? 'in hordes' : 'alone'}`,
    'banner' in changes && `patrols’ banner to ${arms || 'a rolled one'}`,
  ].filter((words) => typeof words === 'string');
}

export function changeChoices(changes: Partial<EncounterChoices>): Command<'region'> {
  return (context) => {
    const wanted = { ...whereabouts(context).choices, ...changes };
    const { picked = '', world } = wanted;
    // A region picked in Hekselannen is left behind with it.
    const isLeftBehind = changes.world && isBuiltInRegion(picked) && !regionsIn(world).includes(picked);
    const { choices, region } = whereaboutsGiven(
      isLeftBehind ? { ...wanted, picked: undefined } : wanted,
      context,
    );
    return {
      kind: 'region',
      title: `Set ${listed(changesInWords(changes, choices, region))}`,
      summary: `${region.name}: an encounter on ${checksInWords(region)}.`,
      outcome: choices,
      changes: { current: { ...context.state.current, region: context.entryId } },
    };
  };
}
