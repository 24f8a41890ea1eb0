// Colours are passed to the drawing rather than left to CSS, since an exported map has no style sheet.

const LIGHT = {
  paper: '#fbf5e4',
  ground: '#f1e9c9',
  meadow: '#c5cf8e',
  grass: '#8f9457',
  pasture: '#a9c06c',
  flowers: ['#fffdf2', '#e2ae2c', '#c9573a'],
  ink: '#33281c',
  softInk: '#66573f',
  shadow: '#3d2c14',
  gleam: '#fffcee',
  accent: '#9e3b1b',
  party: '#1f4e79',

  /** From the first level up. */
  heights: ['#e6d09a', '#dfbf85', '#d5ac72', '#c9985f', '#bc8654'],
  shade: '#7a4a1c',
  contour: '#7d4f22',

  water: '#c3dedb',
  deepWater: '#9cc6cd',
  waterInk: '#35647a',
  marsh: '#93bfa8',
  reed: '#36604f',

  woodland: '#8fae62',
  woodEdge: '#3f5a2c',
  trunk: '#463620',
  leafInk: '#2c3d20',
  darkLeaf: '#55764a',
  leaf: '#7c9b5b',
  brightLeaf: '#a0b66b',
  paleLeaf: '#c6d388',
  fruit: '#b8432a',
  heath: '#c2b35c',
  bush: '#8e8b42',
  brightBush: '#bfb968',

  scree: '#c4ab8c',
  rock: '#eae1cf',
  rockShade: '#9d8f7b',
  crops: ['#e7cf80', '#d6d28c', '#dcb97e'],
  furrow: '#8e6e30',

  road: '#f3ddab',
  roadInk: '#76552b',
  yard: '#dfc9a2',
  /** Tile, and now and then thatch. */
  roofing: ['#dd8a60', '#dd8a60', '#e3a374', '#dcc080'],
  roofShadow: '#5e1c10',
  turret: '#b4563a',
  /** Round roofs, rocks and walls: dark in both themes, since they are lit from above. */
  outline: '#3a2c1e',
};

export type MapPalette = typeof LIGHT;

const DARK: MapPalette = {
  paper: '#1b1915',
  ground: '#2b2b22',
  meadow: '#434e33',
  grass: '#737d53',
  pasture: '#4c6236',
  flowers: ['#a9a68e', '#a08434', '#96523c'],
  ink: '#ede3cf',
  softInk: '#b0a48c',
  shadow: '#000000',
  gleam: '#8a7a58',
  accent: '#f0a35c',
  party: '#8fc1ea',

  heights: ['#4a422c', '#5a4e32', '#6a5938', '#7a653e', '#8a7144'],
  shade: '#000000',
  contour: '#dcb87e',

  water: '#2c505d',
  deepWater: '#1f3d4c',
  waterInk: '#86b9cb',
  marsh: '#2f5a51',
  reed: '#93c2a6',

  woodland: '#37512f',
  woodEdge: '#8daa66',
  trunk: '#9c8a62',
  leafInk: '#0c140b',
  darkLeaf: '#334c2f',
  leaf: '#527245',
  brightLeaf: '#6c884d',
  paleLeaf: '#8daa66',
  fruit: '#ee8a5c',
  heath: '#57522a',
  bush: '#6b6834',
  brightBush: '#a09a54',

  scree: '#554a3d',
  rock: '#a79e8c',
  rockShade: '#645c50',
  crops: ['#554a26', '#454a29', '#54402a'],
  furrow: '#b59b5c',

  road: '#75623f',
  roadInk: '#c9ad78',
  yard: '#4d4232',
  roofing: ['#c98058', '#c98058', '#cf9a6c', '#bfa468'],
  roofShadow: '#2e0d06',
  turret: '#b4633f',
  outline: '#100d09',
};

export const MAP_PALETTES = { light: LIGHT, dark: DARK };
