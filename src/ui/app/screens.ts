import type { ComponentType } from 'preact';
import { Loading, type ScreenProps } from '../kit/frame';
import { lazy } from '../kit/lazy';
import DrawScreen from '../screens/draw/screen';
import type { RouteName } from '../session/route-names';

/** Only Draw is loaded at start-up. */
export const SCREENS: Record<RouteName, ComponentType<ScreenProps>> = {
  draw: DrawScreen,
  scene: lazy(() => import('../screens/scene/screen'), Loading),
  journey: lazy(() => import('../screens/journey/screen'), Loading),
  field: lazy(() => import('../screens/field/screen'), Loading),
  battle: lazy(() => import('../screens/battle/screen'), Loading),
  area: lazy(() => import('../screens/area/screen'), Loading),
  encounter: lazy(() => import('../screens/encounter/screen'), Loading),
  journal: lazy(() => import('./entries'), Loading),
  more: lazy(() => import('../screens/more/screen'), Loading),
  referee: lazy(() => import('../screens/referee/screen'), Loading),
  odds: lazy(() => import('../screens/odds/screen'), Loading),
  tables: lazy(() => import('../screens/tables/screen'), Loading),
  rules: lazy(() => import('./chapters'), Loading),
  settings: lazy(() => import('../screens/settings/screen'), Loading),
};
