// What hangs or falls between the viewer and the land.

import { fill, oval, path, pathShape, stroke } from '../pen';
import type { Drawn } from '../shape';
import { gradient, repeat, sliver } from './figures';
import { mix } from './palette';
import { WEATHER } from './sky';
import { HEIGHT, type View, WIDTH } from './view';

const DROPS = { [WEATHER.showers]: 90, [WEATHER.rain]: 210, [WEATHER.storm]: 240 };

const MILD = 4;

export function drawFog({ scene, chance, sky, paint }: View): Drawn {
  if (scene.markers.weather !== WEATHER.fog) return undefined;
  const between = chance('fog');
  const white = mix(sky[1], paint('#ffffff'), 0.6);
  const [veil, veiled] = gradient('linear', [white, 0], [white, 0.55], [white, 0]);
  const banks = (): string[] =>
    repeat(5, (along, index) =>
      sliver((index % 2) * 200 + between(20, 140), 98 + along * 104, between(90, 150), between(4, 8)),
    );
  return [
    veil,
    pathShape(`M0 60H${WIDTH}V205H0z`, fill(veiled)),
    pathShape(banks(), fill(white, 0.42)),
    pathShape(banks(), fill(white, 0.3)),
  ];
}

export function drawLightning({ scene, sun }: View): Drawn {
  if (scene.markers.weather !== WEATHER.storm) return undefined;
  const [flash, flashed] = gradient('radial', ['#d8d4ff', 0.5], ['#d8d4ff', 0]);
  const bolt = path`M${sun.x + 30} 36l-9 20 5 6-13 20 4 7-12 22 3 5-6 14 9-15-3-5 13-21-3-7 5-7 11 13-1 12 4-13-12-15 7-10-4-7 7-19z`;
  return [flash, pathShape(oval(sun.x + 22, 72, 62), fill(flashed)), pathShape(bolt, fill('#fff6c8'))];
}

function downfall({ scene, chance, lean, freezing, paint }: View): Drawn {
  const count = DROPS[scene.markers.weather];
  if (!count) return undefined;
  const between = chance('rain');
  const marks = repeat(count, (along) => {
    const length = between(0.5, 1) * (freezing ? Math.abs(lean) * 4 + 0.2 : 5 + count / 18);
    return path`M${along * (WIDTH + 20) - 10} ${between(30, HEIGHT)}l${lean * length * 1.1} ${length * (1 - Math.abs(lean) / 2)}`;
  });
  return freezing
    ? pathShape(marks, stroke(mix(paint('#ffffff'), '#ffffff', 0.6), 2, 0.9))
    : pathShape(marks, stroke(mix(paint('#eef6fa'), '#ffffff', 0.3), 0.7, 0.6));
}

/** Curling streaks: none in a light breeze, and more and longer as the wind rises. */
function gusts({ wind, lean, dip, chance, paint }: View): Drawn {
  const between = chance('gusts');
  const way = Math.sign(lean);
  const streaks = repeat(Math.max(0, Math.round(wind * 12) - 2), (along, index) => {
    const run = way * between(30, 50) * (0.6 + wind);
    const curl = index % 2 ? '' : path`c${way * 10} 0 ${way * 9} -10 ${way * 2} -8`;
    return path`M${50 + ((index * 0.618 + 0.2) % 1) * 260 - run / 2} ${48 + along * 130}c${run * 0.4} -5 ${run * 0.6} ${4 + dip * 9} ${run} ${dip * 9}${curl}`;
  });
  return pathShape(streaks, stroke(mix(paint('#ffffff'), '#ffffff', 0.4), 0.9, 0.7));
}

/** A warm veil along the horizon, with air that wavers in it by day if there is no rain. */
function heatHaze({ warmth, night, scene, chance, paint }: View): Drawn {
  const heat = warmth - MILD;
  if (heat <= 0) return undefined;
  const between = chance('haze');
  const colour = paint('#ffdf9e');
  const [veil, veiled] = gradient('linear', [colour, 0], [colour, heat * (night ? 0.06 : 0.13)], [colour, 0]);
  const wavers = repeat(
    night || DROPS[scene.markers.weather] ? 0 : (heat - 1) * 7,
    (along) => path`M${along * WIDTH - 14} ${between(108, 140)}q4-2.5 8 0t8 0t8 0t8 0`,
  );
  return [
    veil,
    pathShape(`M0 30H${WIDTH}V${HEIGHT}H0z`, fill(veiled)),
    pathShape(wavers, stroke(paint('#fff6dc'), 0.7, 0.5)),
  ];
}

export function drawAir(view: View): Drawn {
  return [heatHaze(view), downfall(view), gusts(view)];
}
