/** `#/<name>` shows the screen of that name, and `#/` shows Draw. */
export const ROUTE_NAMES = [
  'draw',
  'scene',
  'journey',
  'players',
  'map',
  'field',
  'battle',
  'area',
  'encounter',
  'journal',
  'more',
  'referee',
  'odds',
  'tables',
  'rules',
  'settings',
] as const;

export type RouteName = (typeof ROUTE_NAMES)[number];
