import { itemAt } from '../../engine/lists';
import { fill, oval, path, pathShape, stroke } from '../pen';
import type { Drawn } from '../shape';
import { type Figure, figures, gradient, type PlacedFigure, repeat, sliver } from './figures';
import { mix } from './palette';
import { HORIZON, type View, WIDTH } from './view';

export const WEATHER = { fine: 1, cloudy: 2, overcast: 3, fog: 4, showers: 5, rain: 6, storm: 7 };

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
