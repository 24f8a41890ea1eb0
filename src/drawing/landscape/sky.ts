// The sky, and what hangs or falls between the viewer and the land.
import { itemAt } from '../../engine/lists';
import { fill, oval, path, pathShape, stroke } from '../pen';
import type { Drawn } from '../shape';
import { type Figure, figures, gradient, type PlacedFigure, repeat, sliver } from './figures';
import { mix } from './palette';
import { HEIGHT, HORIZON, type View, WIDTH } from './view';

const WEATHER = { fine: 1, cloudy: 2, overcast: 3, fog: 4, showers: 5, rain: 6, storm: 7 };

const CUMULUS: Figure = [
  'M-30 0Q-28 6 -20 5C-21 12 -13 15 -9 12C-8 23 8 23 9 13C14 16 21 12 20 6Q28 7 32 0Z',
  'M-30 0Q-20 4 -12 2Q-4 7 4 4Q12 8 17 3Q25 4 32 0Q0 -3 -30 0Z',
];

function sun({ sun: { x, y, colour }, night, warmth, scene }: View): Drawn {
  const [glow, glowing] = gradient('radial', [colour, night ? 0.3 : 0.75], [colour, 0]);
  const disc = night ? path`M${x} ${y - 10}a10 10 0 1 0 9 14a9 9 0 0 1-9-14` : oval(x, y, 8 + warmth);
  return [
    glow,
    pathShape(oval(x, y, 34 + warmth * 4), fill(glowing)),
    pathShape(disc, fill(colour, scene.markers.weather === WEATHER.fog ? 0.75 : 1)),
  ];
}

function starsOrBirds({ night, chance, paint }: View): Drawn {
  const between = chance('birds');
  if (night)
    return pathShape(
      repeat(40, (along) => oval(along * WIDTH, between(0, 100), between(0.4, 0.9))),
      fill('#e6ecf5'),
    );
  const x = between(60, 110);
  const birds = repeat(4, (along) => path`M${x + along * 44} ${between(40, 62)}q2.5-2 4 1q2-3 4.5-2`);
  return pathShape(birds, stroke(paint('#33404a'), 0.8));
}

function heapedClouds({ chance, paint, lean, sky }: View, white: string): Drawn {
  const between = chance('clouds');
  const clouds = repeat(5, (along, index): PlacedFigure => {
    const near = index % 2 === 0;
    const y = near ? between(48, 66) : between(76, 96);
    return [CUMULUS, along * WIDTH + between(-18, 18), y, near ? between(1.1, 1.6) : between(0.6, 0.9)];
  });
  return figures(clouds, [paint(white), mix(paint(white), sky[0], 0.35)], lean);
}

/** Three banks of cloud that close the sky, darkest overhead. */
function cloudDeck({ chance, sky, paint }: View): Drawn {
  const between = chance('deck');
  return repeat(3, (along, bank) => {
    const billows = repeat(12, () => {
      const width = between(34, 62) + bank * 8;
      const rise = between(-7, 7);
      return path`c${width * 0.15} ${7 + bank * 3} ${width * 0.75} ${9 + bank * 3 + rise} ${width} ${rise}`;
    });
    const colour = mix(mix(sky[1], sky[0], 0.45 + along * 0.6), paint('#3c4452'), along * 0.25);
    return pathShape(path`M${between(-40, 0)} 0V${76 - bank * 23}${billows.join('')}V0z`, fill(colour, 0.85));
  });
}

function thinClouds({ chance, paint }: View): Drawn {
  const between = chance('wisps');
  const wisps = repeat(5, (along) =>
    sliver(along * WIDTH, between(66, 108), between(24, 56), between(1, 2.4)),
  );
  return pathShape(wisps, fill(paint('#ffffff'), 0.45));
}

function rainbow({ sun: { x }, night, freezing, paint }: View): Drawn {
  if (night || freezing) return undefined;
  return ['#f0705a', '#f8e070', '#5ab8c0'].map((colour, band) =>
    pathShape(
      path`M${x - 92 + band * 3} 140a${92 - band * 3} ${92 - band * 3} 0 0 1 ${184 - band * 6} 0`,
      stroke(paint(colour), 3, 0.4),
    ),
  );
}

export function drawSky(view: View): Drawn {
  const [wash, washed] = gradient('linear', [view.sky[0], 1], [view.sky[1], 1]);
  const byWeather: (() => Drawn)[] = [
    () => [sun(view), thinClouds(view), starsOrBirds(view)],
    () => [sun(view), heapedClouds(view, '#fffdf6')],
    () => cloudDeck(view),
    () => [sun(view), thinClouds(view)],
    () => [rainbow(view), heapedClouds(view, '#76828e')],
    () => cloudDeck(view),
    () => cloudDeck(view),
  ];
  return [
    wash,
    pathShape(`M0 0H${WIDTH}V${HORIZON + 12}H0z`, fill(washed)),
    itemAt(byWeather, view.scene.markers.weather - 1)(),
  ];
}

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
