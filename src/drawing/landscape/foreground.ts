// The near ground, where the terrain table's feature stands. It keeps to the right, clear of the cards.
import { type Feature, featureOfRow } from '../../engine/terrain/terrain';
import { fill, path, pathShape, stroke } from '../pen';
import type { Drawn } from '../shape';
import { cycled, type Figure, figures, type PlacedFigure, repeat, sliver } from './figures';
import { waves } from './land';
import { mix } from './palette';
import { BUSH, GRASS, REEDS } from './plants';
import { type View, WIDTH } from './view';
import { waterColour } from './water';

const BOULDER: Figure = ['M-9 0L-7 6 -2 10 5 8 9 2 9 0 0 -1Z', 'M-9 0L-7 6 -2 10 5 8 0 5 -2 0Z'];

/** Figures strewn from `left` to the right edge, larger towards it so that they hide little of the view. */
function strewn(
  view: View,
  kinds: readonly Figure[],
  count: number,
  scale: number,
  y: number,
  left = 116,
): PlacedFigure[] {
  const between = view.chance(`strewn:${y}`);
  return repeat(count, (along, index) => [
    cycled(kinds, index),
    left + along * (WIDTH - left) + between(-7, 7),
    y + between(-6, 6),
    scale * between(0.8, 1.1) * (0.75 + along ** 3 * 0.9),
  ]);
}

function growth(view: View, placed: readonly PlacedFigure[], distance = 0): Drawn {
  const colours = view.flora.leaves.map((leaf) => view.paint(mix(leaf, '#12282a', 0.2), distance));
  return figures(placed, colours, view.lean);
}

function rise(view: View, top: number, outline: string, shade: string): Drawn {
  const { paint, flora } = view;
  return [
    pathShape(outline, fill(paint(mix(flora.grass, flora.leaves[0], 0.3)))),
    pathShape(shade, fill(paint(flora.leaves[0]), 0.55)),
    growth(view, [
      [BUSH, 276, top + 2, 0.7],
      [cycled(flora.trees, 1), 266, top + 2, 0.9],
    ]),
  ];
}

function wet(view: View, outline: string | string[], reeds: number): Drawn {
  const { paint, flora, lean } = view;
  return [
    pathShape(outline, stroke(paint('#c9c08e'), 2.5)),
    pathShape(outline, fill(waterColour(view))),
    figures(strewn(view, [REEDS], reeds, 1.1, 218), [paint(flora.leaves[0]), paint('#6b4226')], lean),
  ];
}

const FEATURE_ART: Record<Feature, (view: View) => Drawn> = {
  Featureless: () => undefined,
  Hill: (view) =>
    rise(
      view,
      177,
      'M130 240C200 226 222 176 270 176S330 212 390 226V240z',
      'M270 176C318 176 330 212 390 226V240H270Q312 206 270 176z',
    ),
  'Gentle Hill': (view) =>
    rise(
      view,
      189,
      'M90 240C160 216 200 188 256 188S340 204 400 218V240z',
      'M256 188C312 188 340 204 400 218V240H270Q316 206 256 188z',
    ),
  Slope: (view) => rise(view, 194, 'M90 240Q250 206 362 160V240z', 'M190 240Q290 214 362 178V240z'),
  'Rough Ground': (view) =>
    [203, 219].map((y) =>
      figures(strewn(view, [BOULDER], 7, (y - 170) / 32, y), [view.paint('#5f5f66'), view.paint('#b5ad9e')]),
    ),
  'Dense Brush': (view) => [
    growth(view, strewn(view, [BUSH], 12, 1.3, 206), 0.12),
    growth(view, strewn(view, [BUSH], 9, 1.8, 224)),
  ],
  'Light Woods': (view) => growth(view, strewn(view, view.flora.trees, 5, 1.9, 214)),
  'Dense Woods': (view) => [
    growth(view, strewn(view, view.flora.trees, 22, 1.5, 213, -10), 0.16),
    growth(view, strewn(view, view.flora.trees, 15, 2.1, 234, 0)),
  ],
  Marsh: (view) =>
    wet(
      view,
      repeat(6, (along, index) => sliver(125 + along * 220, 205 + (index % 2) * 11, 26, 3)),
      15,
    ),
  Stream: (view) =>
    wet(
      view,
      'M362 197C300 196 290 208 240 205S150 212 120 242H156C180 214 210 214 244 214S310 202 362 202z',
      0,
    ),
  Pond: (view) =>
    wet(view, 'M172 209C176 199 226 198 256 200S312 206 300 214S236 224 208 221S168 216 172 209z', 3),
};

/** A long swallow-tailed streamer on a lance, which hangs in still air and flies level in a gale. */
export function drawPennant({ lean, dip, wind, paint }: View): Drawn {
  const reach = wind ? lean * 14 + Math.sign(lean) * 20 : 5;
  const droop = 26 * (1 - wind) ** 2 + dip * 5;
  const at = (along: number, down: number): string =>
    path`${44 + reach * along} ${156 + droop * along + down} `;
  const cloth = `M${at(0, 0)}C${at(0.4, -5)}${at(0.5, 6)}${at(1, 0)}L${at(0.7, 4.5)}${at(1, 7)}C${at(0.5, 12)}${at(0.4, 2)}${at(0, 8)}z`;
  return [
    pathShape('M43.3 212V155l-1.3-2 2-7 2 7-1.3 2v57z', fill(paint('#3c2c22'))),
    pathShape(cloth, fill(paint('#c2412a'))),
  ];
}

export function drawForeground(view: View): Drawn {
  const { paint, flora, scene } = view;
  const feature = scene.ground && featureOfRow(scene.ground.row);
  const between = view.chance('foreground');
  const bank = mix(flora.grass, flora.leaves[0], view.warmth === 1 ? 0.25 : 0.55);
  return [
    pathShape(waves(between, 199, scene.markers.elevation === 3 ? 2 : 9, 300), fill(paint(bank))),
    pathShape(waves(between, 232, 16, 260), fill(paint(mix(bank, '#12282a', 0.22)))),
    figures(
      strewn(view, [GRASS], 16, 0.7, 204, 0).concat(strewn(view, [GRASS], 12, 1, 226)),
      [paint(mix(bank, '#12282a', 0.4))],
      view.lean * 2,
    ),
    drawPennant(view),
    growth(view, [[cycled(flora.trees, 0), between(338, 350), 208, between(2.6, 3.2)]]),
    feature && FEATURE_ART[feature](view),
  ];
}
