import { amountOf } from '../../engine/environment/water';
import { fill, path, pathShape, stroke } from '../pen';
import type { Drawn } from '../shape';
import { type Figure, figures, type PlacedFigure, repeat, sliver } from './figures';
import { mix } from './palette';
import { REEDS } from './plants';
import { HORIZON, type View } from './view';

const LAKE =
  'M196 142C214 135 250 137 280 136S350 140 338 148C330 153 346 158 318 163S262 169 236 164C214 160 226 153 204 150Q184 146 196 142z';
const SEA = `M-2 ${HORIZON - 1}H362V210C300 204 226 196 232 182C238 170 196 170 204 158C210 146 90 144 -2 147z`;
export const BOAT: Figure = ['M0 3L0 20Q7 11 8 3ZM-1 3L-1 17 -7 3Z', 'M-8 2L9 2 6 -1 -6 -1Z'];

/** Water mirrors the sky, and pales to ice. */
export function waterColour({ paint, sky, freezing }: View): string {
  return mix(paint(freezing ? '#a8d4e8' : '#4f9fc4'), sky[1], 0.22);
}

/** The river's middle and half its width, from 0 on the horizon to 1 at the viewer. */
function course(view: View, near: number): [x: number, y: number, half: number] {
  const size = amountOf(view.scene.water, 'river');
  const bend = Math.sin(near * 11 + (view.scene.seed % 3)) * (8 + near * 20);
  return [200 + near * 62 + bend, HORIZON + 1 + near ** 1.7 * 92, (1.5 + near * 17) * (size > 1 ? 2.9 : 1)];
}

function river(view: View, from: number): string {
  const bank = (side: number): string[] =>
    repeat(36, (along) => {
      const [x, y, half] = course(view, from + along * (1 - from));
      return path`${x + side * half} ${y} `;
    });
  return `M${bank(1).join('')}${bank(-1).reverse().join('')}z`;
}

function marsh(view: View, size: number, besideLake: boolean): Drawn {
  const { paint, flora } = view;
  const between = view.chance('marsh');
  const pools = repeat(size * 14, (along, index) => {
    const y = (besideLake ? 160 : 142) + along * (besideLake ? 30 : 48);
    const left = size > 1 && (y > 170 || y < 150) ? 20 : 205;
    return { x: left + ((index * 0.618) % 1) * (335 - left), y, scale: (y - 118) / 60 };
  });
  const reeds = pools.flatMap(({ x, y, scale }) =>
    repeat(2, (): PlacedFigure => [REEDS, x + between(-22, 22) * scale, y + 2, scale * between(0.45, 0.7)]),
  );
  return [
    pathShape(
      pools.map(({ x, y, scale }) => sliver(x, y, 42 * scale, 9 * scale)),
      fill(paint('#4d6244', 0.1), 0.5),
    ),
    pathShape(
      pools.map(({ x, y, scale }) => sliver(x, y, between(14, 26) * scale, 3 * scale)),
      fill(mix(waterColour(view), view.sky[1], 0.3)),
    ),
    figures(reeds, [paint(flora.leaves[0], 0.1), paint('#6b4226')], view.lean),
  ];
}

/** A river of the hex that the cards did not bring: a thread of water near the horizon. */
function farRiver(view: View): Drawn {
  const thread = path`M196 ${HORIZON + 1}c30 1 44 2 34 5s30 5 62 4s30 6 72 7v4c-50-1-42-7-72-8s-78-1-66-7c6-2-10-4-30-5z`;
  return [
    pathShape(thread, stroke(view.paint('#e6dcb0', 0.3), 1)),
    pathShape(thread, fill(waterColour(view))),
  ];
}

export function drawWater(view: View): Drawn {
  const { paint, scene, freezing } = view;
  const between = view.chance('water');
  const [lake = 0, flow = 0, bog = 0] = (['lake', 'river', 'marsh'] as const).map((body) =>
    body === 'lake' && scene.coast ? 2 : amountOf(scene.water, body),
  );
  const bodies = [lake > 1 ? SEA : lake ? LAKE : '', flow ? river(view, lake ? 0.42 : 0) : ''];
  const ripples = [
    ...repeat(lake * lake * 7, () => {
      const y = lake > 1 ? between(130, 186) : between(141, 160);
      return path`M${between(lake > 1 && y < 143 ? 0 : 236, lake > 1 ? 350 : 305)} ${y}h${between(5, 16)}`;
    }),
    ...repeat(flow * 7, (along) => {
      const [x, y, half] = course(view, 0.45 + along / 2);
      return path`M${x + half * between(-0.6, 0.1)} ${y}h${half * 0.4}`;
    }),
  ];
  return [
    scene.riverInHex && !flow && !lake && farRiver(view),
    pathShape(bodies, stroke(paint('#e6dcb0', 0.15), 2.4)),
    pathShape(bodies, fill(waterColour(view))),
    pathShape(ripples, stroke(paint('#ffffff'), 0.7, 0.65)),
    bog > 0 && marsh(view, bog, lake > 0),
    lake > 1 &&
      !freezing &&
      scene.markers.population < 7 &&
      figures([[BOAT, 262, 152, 0.8]], [paint('#fffaf0'), paint('#5a3a2a')], view.lean / 2),
  ];
}
