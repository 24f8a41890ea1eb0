// What a detail may take for granted. A line with no needs must hold in any weather, season and climate.

import { celsius, isFreezing } from '../environment/climate';
import { isShore, type Outlook, terrainOf } from '../environment/scene';
import {
  GALE,
  GUSTY_BREEZE,
  HEAVY_RAIN,
  HIGH_WIND,
  LAST_POSITION,
  MIST,
  OVERCAST,
  VILLAGE,
} from '../environment/trackers';
import { amountOf } from '../environment/water';

/** `calm` is short of heavy rain and a high wind, and `far` is with no fog or rain to hide the distance. */
type Air = 'calm' | 'still' | 'breeze' | 'windy' | 'gale' | 'dry' | 'far' | 'clear' | 'fog';
type Fall = 'rain' | 'downpour' | 'thunder' | 'snow';
type Warmth = 'warm' | 'hot' | 'cold' | 'frost' | 'thaw';
/** `green` is a land of oaks, sheep and four seasons. */
type Year = 'green' | 'desert' | 'tropical' | 'arctic' | 'spring' | 'summer' | 'autumn' | 'day';
/** `wild` is any land outside a town, and `bare` is featureless ground. */
type Land = 'afloat' | 'wild' | 'open' | 'bare' | 'woods' | 'heights' | 'farms' | 'streets' | 'waterside';

export type Need = Air | Fall | Warmth | Year | Land;

export type Line = readonly [text: string, ...needs: Need[]];

/** Without a climate the tracker is only relative, so it stands for an ordinary temperate year. */
const USUAL_DEGREES = [0, 5, 10, 16, 22, 28, 34];

export function findNeedsMet({ scene, rules, time }: Outlook): Record<Need, boolean> {
  const { climate, windOff } = rules;
  const { population, weather, temperature } = scene.markers;
  const wind = windOff ? 0 : scene.markers.wind;
  const degrees = climate ? celsius(temperature, climate) : (USUAL_DEGREES[temperature - 1] ?? 0);
  const frost = isFreezing(temperature, climate);
  const green = !climate || ['cold', 'temperate', 'mild'].includes(climate.zone);
  const season = green ? climate?.season : undefined;
  const calm = weather < HEAVY_RAIN && wind < HIGH_WIND;
  const far = weather < MIST;
  const rain = weather > MIST && !frost;
  const streets = population < VILLAGE && !scene.settlement?.outskirts;
  const wild = !streets && !scene.sea;
  const terrain = wild ? terrainOf(scene, rules) : undefined;
  return {
    calm,
    still: calm && wind < GUSTY_BREEZE,
    breeze: calm && wind >= GUSTY_BREEZE,
    windy: wind >= HIGH_WIND,
    gale: wind >= GALE,
    dry: calm && far,
    far,
    clear: weather < OVERCAST,
    fog: calm && weather === MIST,
    rain,
    downpour: rain && weather >= HEAVY_RAIN,
    thunder: rain && weather === LAST_POSITION,
    snow: weather > MIST && frost,
    warm: calm && !rain && degrees >= 16 && season !== 'winter',
    hot: far && degrees >= 28,
    cold: degrees <= 5,
    frost,
    thaw: degrees > 0,
    green,
    desert: climate?.zone === 'desert',
    tropical: climate?.zone === 'tropical',
    arctic: climate?.zone === 'arctic',
    spring: season === 'spring' && !frost,
    summer: season === 'summer' && !frost,
    autumn: season === 'autumn',
    day: time !== 'night',
    afloat: Boolean(scene.sea),
    wild,
    open: wild && terrain !== 'wooded',
    bare: scene.ground?.row.text === 'Featureless',
    woods: terrain === 'wooded',
    heights: terrain === 'mountainous',
    farms: wild && population < LAST_POSITION,
    streets,
    waterside:
      wild && (isShore(scene, rules) || amountOf(scene.water, 'lake') + amountOf(scene.water, 'river') > 0),
  };
}
