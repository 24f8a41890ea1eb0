// A hex as a site and a scene, so that the words, the picture and the field agree with the map.

import type { Context } from '../campaign/command';
import type { Journey } from '../campaign/journey-state';
import { nameHexAloud, placeName } from '../campaign/places';
import type { Site } from '../campaign/records';
import { type Land, landOf, type SiteWithLand, siteNow } from '../campaign/site';
import { withWaterRule } from '../environment/draw';
import type { Scene } from '../environment/scene';
import { LAST_POSITION } from '../environment/trackers';
import { amountOf } from '../environment/water';
import { hasOwnName } from '../finds/find';
import { HEX_DIRECTIONS, type HexPosition, neighbourOf, positionOf } from '../geometry/hex-grid';
import { compact } from '../lists';
import { withArticle } from '../words';
import type { Hex, KnownHexes } from './hex';
import { isSeaAt, type MapLayers } from './map-draft';
import { currentLandNames } from './named-lands';
import { edgeAlongWater } from './rivers';
import { CITY, CITY_REACH, settlementsAround } from './settlements';
import type { StoredMap } from './stored-map';

/** The parts of a hex that come from its scene, which must have its ground. */
export function hexOfScene(scene: Scene, { column, row }: HexPosition, site: string): Hex {
  const { seed, population, elevation, water, ground, highland, sea } = landOf(scene);
  if (!ground) throw new RangeError('A hex needs its ground');
  return { column, row, site, seed, population, elevation, water, ground, highland, sea };
}

function settlementOf(hex: Hex, known: KnownHexes, context: Context): Scene['settlement'] {
  if (hex.settlement !== undefined) return { name: hex.settlement };
  const town = hex.outskirtsOf && known(hex.outskirtsOf);
  const name = town && nameHexAloud(town, placeName(town.site, context));
  return name === undefined ? undefined : { name, outskirts: true };
}

export function landOfHex(hex: Hex, map: MapLayers, context: Context): Land {
  const { seed, population, elevation, water, ground, highland, sea, lands, find } = hex;
  const around = {
    highland,
    settlement: settlementOf(hex, map.known, context),
    sea,
    coast: !sea && HEX_DIRECTIONS.some((edge) => isSeaAt(map, neighbourOf(hex, edge))),
    lands: lands && currentLandNames(lands, context),
    find:
      find && !find.hidden
        ? {
            name: hasOwnName(find) ? find.name : withArticle(find.kind),
            symbol: find.symbol,
            sight: find.sight,
          }
        : undefined,
    road: hex.roads !== undefined,
    riverInHex: !sea && hex.river !== undefined && amountOf(water, 'river') === 0,
  };
  return { seed, population, elevation, water, ground, ...compact(around) };
}

/** Without what was played there. */
export function findBareSite(hex: Hex): Site {
  // Only the first hex can have an id that is no entry's, and its site always has a record.
  return { id: hex.site, since: Number(hex.site) || 0, hex: positionOf(hex) };
}

/** With all that was played there. */
export function siteOfHex(hex: Hex, map: MapLayers, context: Context): SiteWithLand {
  const land = landOfHex(hex, map, context);
  return { ...siteNow({ ...findBareSite(hex), land }, context), land };
}

/** The scene with the hex's land in place of its own. Its sky and its cards stay. */
export function sceneInHex(scene: Scene, hex: Hex, map: MapLayers, context: Context): Scene {
  const { population, elevation, ...land } = landOfHex(hex, map, context);
  const { markers, hand, steps, causes, arrival, ahead } = scene;
  const sky = {
    markers: { ...markers, population, elevation },
    ...compact({ hand, steps, causes, arrival, ahead }),
  };
  return withWaterRule({ ...land, ...sky }, context.state.rules);
}

/** The journey with its party in a hex, and with what the map around says of that hex. */
export function journeyAt(journey: Journey, hex: Hex, map: StoredMap): Journey {
  const { known } = map;
  const towns = [hex, ...settlementsAround(known, hex, CITY_REACH)];
  return compact({
    ...journey,
    ...map.counts(),
    hex: positionOf(hex),
    ashore: hex.sea ? (journey.ashore ?? known(journey.hex)?.population) : undefined,
    alongWater: edgeAlongWater(map, hex, journey.heading),
    nearCity: towns.some(({ settlement, population }) => settlement !== undefined && population === CITY),
    besideWilds: HEX_DIRECTIONS.some((edge) => {
      const next = known(neighbourOf(hex, edge));
      return next?.population === LAST_POSITION && !next.sea;
    }),
  });
}
