// Where the party is, and the referee's standing choices. The newest `region` entry holds them, so Undo covers them.

import * as v from 'valibot';
import type { Command, Context, Query } from '../campaign/command';
import { terrainOf } from '../environment/scene';
import { Refusal } from '../refusal';
import { rowFor } from '../tables/table';
import { listed } from '../words';
import { DEFAULT_ENCOUNTER_OPTIONS, type EncounterOptions } from './encounter';
import { type OwnRegion, regionOfOwn } from './own-region';
import { BANNERS, bannerInWords } from './patrol';
import {
  builtInRegion,
  checksInWords,
  isBuiltInRegion,
  type Region,
  regionOfPopulation,
  type Surroundings,
} from './regions';
import { ownRegionSchema } from './schema';

export interface EncounterChoices
  extends Omit<EncounterOptions, 'region' | 'roll' | 'choose'>,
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
  choices: EncounterChoices;
  setting: MeetingOptions;
  region: Region;
  /** The region that the scene gives. */
  ofScene: Region;
}

/** A damaged region counts as missing, so that the player can still pick another. */
function ownRegion(id: string, { record }: Context): OwnRegion | undefined {
  const stored = record('region', id);
  return v.is(ownRegionSchema, stored) ? stored : undefined;
}

export function regionOf(setting: MeetingOptions, context: Context): Region {
  if (isBuiltInRegion(setting.region)) return builtInRegion(setting.region, setting);
  const own = ownRegion(setting.region, context);
  if (!own) throw new Refusal('That region has been deleted. Pick another, and roll there.');
  return regionOfOwn(own, setting.terrain);
}

function whereaboutsGiven({ picked, ...rest }: EncounterChoices, context: Context): Whereabouts {
  const { scene, rules } = context.state;
  const around = { ...rest, terrain: terrainOf(scene, rules) };
  const ofScene = builtInRegion(regionOfPopulation(scene.markers.population, rest.ns), around);
  const exists =
    picked !== undefined && (isBuiltInRegion(picked) || ownRegion(picked, context) !== undefined);
  const setting = { ...around, region: exists ? picked : ofScene.id };
  return {
    choices: exists ? { ...rest, picked } : rest,
    setting,
    region: regionOf(setting, context),
    ofScene,
  };
}

export const whereabouts: Query<Whereabouts> = (context) =>
  whereaboutsGiven(context.latest<EncounterChoices>('region')?.outcome ?? DEFAULT_CHOICES, context);

function changesInWords(
  changes: Partial<EncounterChoices>,
  { picked, banner }: EncounterChoices,
  region: Region,
): string[] {
  const { ns, ew, waterway, falseOneIn, horde } = changes;
  const arms = banner && bannerInWords(rowFor(BANNERS, banner).banner);
  return [
    'picked' in changes && (picked ? `region to ${region.name}` : 'region to follow the scene'),
    ns && `half to ${ns}`,
    ew && `half to ${ew}`,
    waterway && `water to ${waterway}`,
    falseOneIn && `false patrols to 1 in ${falseOneIn}`,
    horde !== undefined && `demons and devils to come ${horde ? 'in hordes' : 'alone'}`,
    'banner' in changes && `patrols’ banner to ${arms || 'a rolled one'}`,
  ].filter((words) => typeof words === 'string');
}

export function changeChoices(changes: Partial<EncounterChoices>): Command<EncounterChoices> {
  return (context) => {
    const { choices, region } = whereaboutsGiven({ ...whereabouts(context).choices, ...changes }, context);
    return {
      kind: 'region',
      title: `Set ${listed(changesInWords(changes, choices, region))}`,
      summary: `${region.name}: an encounter on ${checksInWords(region)}.`,
      input: changes,
      outcome: choices,
    };
  };
}
