// The open sea, from the bow of a boat. The waves rise with the wind.
import { fill, path, pathShape, stroke } from '../pen';
import { type Drawn, shape } from '../shape';
import { figures, repeat, sliver } from './figures';
import { drawPennant } from './foreground';
import { mix } from './palette';
import { HEIGHT, HORIZON, type View, WIDTH } from './view';
import { BOAT, waterColour } from './water';

/** One row of pointed waves, filled to the foot of the picture, with the foam on its crests. */
function drawSwell(view: View, near: number, rank: number): Drawn {
  const { wind, lean, paint } = view;
  const between = view.chance(`swell:${rank}`);
  const y = HORIZON + 3 + near ** 1.7 * 98;
  const width = 16 + near * 62;
  const height = (0.6 + near * 4) * (0.5 + wind * 3.6);
  let [outline, x] = ['', -width * between(0.2, 1)];
  const start = path`M${x} ${HEIGHT}V${y}`;
  const foam: string[] = [];
  while (x < WIDTH) {
    const [run, top] = [width * between(0.7, 1.3), y - height * between(0.45, 1)];
    const crest = x + run * (0.5 + lean * 0.16);
    outline += path`Q${x + (crest - x) * 0.65} ${y} ${crest} ${top}Q${crest + run * 0.14} ${y} ${x + run} ${y}`;
    if (between(0, 1) < wind * 1.3)
      foam.push(
        path`M${crest - run * 0.24} ${y - (y - top) * 0.25}Q${crest - run * 0.08} ${(y + top) / 2} ${crest} ${top - 0.6}q${run * 0.06} ${(y - top) * 0.5} ${run * 0.2} ${(y - top) * 0.75}q${-run * 0.2} ${-(y - top) * 0.1} ${-run * 0.22} ${-(y - top) * 0.3}z`,
      );
    x += run;
  }
  const colour = mix(waterColour(view), paint('#174a68'), 0.14 + near * 0.55 + (rank % 2) * 0.07);
  return [
    pathShape(`${start}${outline}V${HEIGHT}z`, fill(colour)),
    pathShape(foam, fill(paint('#ffffff'), 0.8)),
  ];
}

/** Light on the water, under the sun or the moon of a clear sky. */
function drawGlitter({ scene, sun, chance }: View): Drawn {
  const between = chance('glitter');
  const glints = repeat(scene.markers.weather <= 2 ? 26 : 0, (near) =>
    sliver(
      sun.x + between(-1, 1) * (7 + near * 26),
      HORIZON + 2 + near ** 1.5 * 62,
      between(3, 6 + near * 9),
      0.5 + near * 0.5,
    ),
  );
  return pathShape(glints, fill(sun.colour, 0.7));
}

/** It keeps to the left, where the cards lie, and carries the pennant that shows the wind. */
function drawBow(view: View): Drawn {
  const { paint } = view;
  const belly = 3 + view.lean * 26;
  const rail = 'M-4 203Q90 206 138 178';
  return [
    pathShape('M44 92L136 178M44 92L-4 150', stroke(paint('#3c2c22'), 0.5, 0.8)),
    pathShape('M44 206V100', stroke(paint('#3c2c22'), 2.6)),
    shape('g', { transform: 'translate(0 -72)' }, drawPennant(view)),
    // In a gale the sail is furled on its yard.
    pathShape(
      view.wind > 0.7
        ? sliver(44, 108, 36, 3)
        : path`M10 109L78 103q${belly} 34 4 66Q48 164 12 176q${belly} -34 -2 -67z`,
      fill(paint('#f3e9d0')),
    ),
    pathShape('M7 109L81 103', stroke(paint('#3c2c22'), 1.8)),
    pathShape(`${rail}q3-10 10-9 5 2 1 7-3 1-4 5Q140 220 106 242H-4z`, fill(paint('#6e4a2e'))),
    pathShape(
      'M-4 215Q92 218 142 191M-4 226Q88 229 137 205M-4 237Q82 240 128 219',
      stroke(paint('#3c2c22'), 0.9, 0.7),
    ),
    pathShape(rail, stroke(paint('#b98f52'), 3)),
  ];
}

export function drawSea(view: View): Drawn {
  const { paint, lean } = view;
  const sailAt = view.chance('sail')(200, 520);
  return [
    pathShape(`M0 ${HORIZON - 1}H${WIDTH}V${HEIGHT}H0z`, fill(waterColour(view))),
    sailAt < WIDTH - 20 &&
      figures([[BOAT, sailAt, HORIZON + 1, 0.6]], [paint('#fffaf0', 0.2), paint('#5a3a2a', 0.3)], lean / 2),
    repeat(9, (near, rank) => drawSwell(view, near, rank)),
    drawGlitter(view),
    drawBow(view),
  ];
}
