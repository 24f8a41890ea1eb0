import { ChevronDown, MapPin } from 'lucide-preact';
import type { VNode } from 'preact';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import { EAST_WEST, isDividedBy, NORTH_SOUTH } from '../../../engine/encounter/halves';
import {
  builtInRegion,
  checksInWords,
  isBuiltInRegion,
  LIMITS,
  regionsIn,
  WORLD_NAMES,
  WORLDS,
} from '../../../engine/encounter/regions';
import { WATERWAYS } from '../../../engine/encounter/standard-tables';
import { changeChoices, type Whereabouts } from '../../../engine/encounter/whereabouts';
import { TERRAINS } from '../../../engine/terrain/terrain';
import { capitalised } from '../../../engine/words';
import { Choices, Select } from '../../kit/controls';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useRecords } from '../../session/queries';

const FOLLOW_THE_SCENE = '';
/** As in screen.css. */
const ROOM_BESIDE_RESULT = '(min-width: 36rem)';

/** Which halves make a difference in this region. */
function findHalves({ region: { id, column }, choices }: Whereabouts): { ns: boolean; ew: boolean } {
  const onTheMoor = !choices.picked && (id === 'keep' || id === 'dungeon');
  return {
    ns: onTheMoor || Boolean(column && isDividedBy(column, NORTH_SOUTH)),
    ew: Boolean(column && isDividedBy(column, EAST_WEST)),
  };
}

function Parts({ here }: { here: Whereabouts }): VNode {
  const { region, setting, measured } = here;
  const site = useHead().state.site.id;
  const halves = findHalves(here);
  const shared = { bare: true, describe: capitalised };
  return (
    <>
      {halves.ns && !measured.ns && (
        <Choices
          {...shared}
          label="North or south half"
          options={NORTH_SOUTH}
          value={setting.ns}
          onChange={(ns) => play(changeChoices({ ns }))}
        />
      )}
      {halves.ew && !measured.ew && (
        <Choices
          {...shared}
          label="West or east half"
          options={EAST_WEST}
          value={setting.ew}
          onChange={(ew) => play(changeChoices({ ew }))}
        />
      )}
      {region.id === 'waterborne' && (
        <Choices
          {...shared}
          label="Water"
          options={WATERWAYS}
          value={setting.waterway}
          onChange={(waterway) => play(changeChoices({ waterway }))}
        />
      )}
      {region.id === 'wilderness' && (
        <Select
          {...shared}
          label="The scene’s terrain, for encounters"
          options={TERRAINS}
          value={setting.terrain}
          onChange={(terrain) => play(changeChoices({ terrainAt: { site, terrain } }))}
        />
      )}
    </>
  );
}

/** Folded to a line on a phone, to leave the screen to the result. */
export function RegionPicker({ here }: { here: Whereabouts }): VNode {
  const { region, setting, choices, ofScene } = here;
  const follows = journeyUnderWay(useHead().state) ? 'the map' : 'the scene';
  const regions = [
    ...regionsIn(choices.world).map((id) => builtInRegion(id, setting)),
    ...(useRecords('region') ?? []),
  ];
  const names = new Map([
    [FOLLOW_THE_SCENE, `${ofScene.name} (follows ${follows})`],
    ...[...regions, ...(choices.picked ? [region] : [])].map(({ id, name }) => [id, name] as const),
  ]);
  const halves = findHalves(here);
  // The moor's two regions have their half in their name.
  const ns = halves.ns && !region.name.includes(setting.ns) ? setting.ns : '';
  const quarter = region.id === 'wilderness' ? setting.terrain : `${ns}${halves.ew ? setting.ew : ''}`;
  return (
    <details class="encounter-where" open={matchMedia(ROOM_BESIDE_RESULT).matches}>
      <summary>
        <MapPin size={20} aria-hidden />
        <span>
          <b>{[region.name, quarter].filter(Boolean).join(', ')}</b>{' '}
          <small>
            {choices.picked ? 'Encounter on' : `Follows ${follows} ·`} {checksInWords(region)}
          </small>
        </span>
        <ChevronDown size={20} aria-hidden />
      </summary>
      <div class="stack">
        <Choices
          label="Setting"
          bare
          options={WORLDS}
          value={choices.world}
          describe={(world) => WORLD_NAMES[world]}
          onChange={(world) => play(changeChoices({ world }))}
        />
        <Select
          label="Region"
          bare
          options={[...names.keys()]}
          value={choices.picked ?? FOLLOW_THE_SCENE}
          describe={(id) => names.get(id) ?? id}
          onChange={(id) => play(changeChoices({ picked: id || undefined }))}
        />
        <div class="row encounter-halves">
          <Parts here={here} />
        </div>
        {isBuiltInRegion(region.id) && <p class="hint">{LIMITS[region.id]}</p>}
      </div>
    </details>
  );
}
