// The Rules screen, with the chapter that each system brings to it.
import type { VNode } from 'preact';
import type { ScreenProps } from '../kit/frame';
import { lazy } from '../kit/lazy';
import { type Chapters, RulesScreen } from '../screens/rules/screen';

const CHAPTERS: Chapters = {
  scene: lazy(() => import('../screens/draw/reference')),
  journey: lazy(() => import('../screens/journey/reference')),
  finds: lazy(() => import('../screens/journey/finds-reference')),
  field: lazy(() => import('../screens/field/reference')),
  encounter: lazy(() => import('../screens/encounter/reference')),
  battle: lazy(() => import('../screens/battle/reference')),
  area: lazy(() => import('../screens/area/reference')),
};

export default function Rules({ params }: ScreenProps): VNode {
  return <RulesScreen params={params} chapters={CHAPTERS} />;
}
