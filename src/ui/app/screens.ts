import type { ComponentType } from 'preact';
import type { ScreenProps } from '../kit/frame';
import { lazy } from '../kit/lazy';
import DrawScreen from '../screens/draw/screen';
import type { RouteName } from '../session/route-names';

/** Only Draw is loaded at start-up. */
export const SCREENS: Record<RouteName, ComponentType<ScreenProps>> = {
  draw: DrawScreen,
  scene: lazy(() => import('../screens/scene/screen')),
  field: lazy(() => import('../screens/field/screen')),
  battle: lazy(() => import('../screens/battle/screen')),
  area: lazy(() => import('../screens/area/screen')),
  encounter: lazy(() => import('../screens/encounter/screen')),
  journal: lazy(() => import('./entries')),
  more: lazy(() => import('../screens/more/screen')),
  referee: lazy(() => import('../screens/referee/screen')),
  odds: lazy(() => import('../screens/odds/screen')),
  tables: lazy(() => import('../screens/tables/screen')),
  rules: lazy(() => import('./chapters')),
  settings: lazy(() => import('../screens/settings/screen')),
};
