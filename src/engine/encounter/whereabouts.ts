// Where the party is, and the referee's standing choices. A `region` entry holds them, so Undo covers them.

import type { Command, Context, Query } from '../campaign/command';
import { terrainOf } from '../environment/scene';
import { Refusal } from '../refusal';
import { rowFor } from '../tables/table';
import { listed } from '../words';
import { DEFAULT_ENCOUNTER_OPTIONS, type EncounterOptions } from './encounter';
import { regionOfOwn } from './own-region';
import { BANNERS, bannerInWords } from './patrol';
import {
  builtInRegion,
  checksInWords,
  isBuiltInRegion,
  type Region,
  regionOfPopulation,
  regionsIn,
  type Surroundings,
  WORLD_NAMES,
  type World,
} from './regions';

export interface EncounterChoices
  extends Omit<EncounterOptions, 'region' | 'roll' | 'choose' | 'fiend' | 'nearestTown'>,
    Pick<Surroundings, 'waterway'> {
  /** A region's id. Without it, the region follows the scene. */
  picked?: string;
}

/** All that an encounter is rolled from, as plain data for a journal entry or a link. */
export interface MeetingOptions extends Omit<EncounterOptions, 'region'>, Surroundings {
  region: string;
}

export const DEFAULT_CHOICES: EncounterChoices = { ...DEFAULT_ENCOUNTER_OPTIONS, waterway: 'river' };

export interface Whereabouts {
  choices: EncounterChoices & { world: World };
  setting: MeetingOptions;
  region: Region;
  /** The region that the scene gives. */
  ofScene: Region;
}

export function regionOf(setting: MeetingOptions, context: Context): Region {
  if (isBuiltInRegion(setting.region)) return builtInRegion(setting.region, setting);
  const own = context.record('region', setting.region);
  if (!own) throw new Refusal('That region has been deleted. Pick another, and roll there.');
  return regionOfOwn(own, setting.terrain);
}

function whereaboutsGiven({ picked, world, ...others }: EncounterChoices, context: Context): Whereabouts {
  // A campaign of format 1 has been played in Hekselannen, since there was no other setting.
  const rest = { ...others, world: world ?? (context.began === 1 ? 'hekselannen' : 'any') };
  const { scene, rules } = context.state;
  const around = { ...rest, terrain: terrainOf(scene, rules) };
  const ofScene = builtInRegion(regionOfPopulation(scene.markers.population, rest.ns, rest.world), around);
  const exists =
    picked !== undefined && (isBuiltInRegion(picked) || context.record('region', picked) !== undefined);
  const setting = { ...around, region: exists ? picked : ofScene.id };
  return {
    choices: exists ? { ...rest, picked } : rest,
    setting,
    region: regionOf(setting, context),
    ofScene,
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
  const { ns, ew, waterway, falseOneIn, horde, world } = changes;
  const arms = banner && bannerInWords(rowFor(BANNERS, banner).banner);
  return [
    world && `the setting to ${WORLD_NAMES[world]}`,
    'picked' in changes && (picked ? `region to ${region.name}` : 'region to follow the scene'),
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
