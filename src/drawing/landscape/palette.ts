/** A sky's colour overhead and at the horizon. */
export type Sky = readonly [top: string, horizon: string];

export interface LandscapePalette {
  /** One for each weather, from fine to storm. */
  skies: readonly Sky[];
  sun: string;
  /** The light that falls on land and cloud: white leaves their colours as they are. */
  light: string;
  /** Windows by day. */
  window: string;
}

export const LANDSCAPE_PALETTES: Record<'light' | 'dark', LandscapePalette> = {
  light: {
    skies: [
      ['#58a5cc', '#f6edcf'],
      ['#7fadc6', '#ebe9d6'],
      ['#9aa5ab', '#dedccf'],
      ['#b9c6c6', '#f7efdc'],
      ['#7f9bac', '#dfe0d0'],
      ['#586876', '#aab6b4'],
      ['#2b3045', '#8d918c'],
    ],
    sun: '#fff3c2',
    light: '#fffdf6',
    window: '#4a3a34',
  },
  dark: {
    skies: [
      ['#1c5486', '#a5aa98'],
      ['#2c506e', '#8d9890'],
      ['#3f484f', '#7f827c'],
      ['#4b585e', '#9c9b90'],
      ['#324959', '#7e8984'],
      ['#242e38', '#606c6e'],
      ['#131625', '#505558'],
    ],
    sun: '#ffdf8e',
    light: '#adb2b6',
    window: '#ffd27a',
  },
};

function blend(from: string, to: string, channel: (from: number, to: number) => number): string {
  const first = Number.parseInt(from.slice(1), 16);
  const second = Number.parseInt(to.slice(1), 16);
  let blended = 0;
  for (let shift = 0; shift <= 16; shift += 8)
    blended += Math.round(channel((first >> shift) & 255, (second >> shift) & 255)) << shift;
  return `#${blended.toString(16).padStart(6, '0')}`;
}

export function mix(from: string, to: string, share: number): string {
  return blend(from, to, (a, b) => a + (b - a) * share);
}

/** A colour as it looks under a coloured light. */
export function lit(colour: string, light: string): string {
  return blend(colour, light, (a, b) => (a * b) / 255);
}
