import type { Outlook } from '../../engine/environment/scene';
import { type Drawn, type Shape, shape } from '../shape';
import { gradient } from './figures';
import { drawForeground } from './foreground';
import { drawCopses, drawLand, drawWalls } from './land';
import type { LandscapePalette } from './palette';
import { drawSea } from './sea';
import { drawFind, drawSettlement } from './settlement';
import { drawAir, drawFog, drawLightning, drawSky } from './sky';
import { HEIGHT, type View, viewOf, WIDTH } from './view';
import { drawWater } from './water';

function drawAshore(view: View): Drawn {
  const [mist, misty] = gradient('linear', [view.sky[1], 0], [view.sky[1], 0.8]);
  // Half of all scenes have the town on the right and the water on the left. The wind must not turn with them.
  const mirrored = view.chance('mirror')(0, 1) < 0.5;
  const middle = mirrored ? { ...view, lean: -view.lean } : view;
  return [
    mist,
    drawLand(view, misty),
    drawLightning(view),
    shape(
      'g',
      { transform: mirrored ? `matrix(-1 0 0 1 ${WIDTH} 0)` : undefined },
      drawCopses(middle),
      drawWater(middle),
      drawWalls(middle),
      drawFog(middle),
      drawSettlement(middle),
      drawFind(middle),
    ),
    drawForeground(view),
  ];
}

/** The scene as a picture, painted from the sky forwards. Its top and bottom may be cropped. */
export function drawLandscape(outlook: Outlook, palette: LandscapePalette): Shape {
  const view = viewOf(outlook, palette);
  return shape(
    'svg',
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: 'xMidYMid slice',
      fill: 'none',
      'stroke-linecap': 'round',
    },
    drawSky(view),
    outlook.scene.sea ? [drawLightning(view), drawSea(view), drawFog(view)] : drawAshore(view),
    drawAir(view),
  );
}
