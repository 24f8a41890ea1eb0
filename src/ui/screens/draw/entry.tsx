import type { VNode } from 'preact';
import type { Entry } from '../../../engine/campaign/records';
import { SceneView } from '../../views/scene/scene-view';

export default function SceneEntry({ entry: { state } }: { entry: Entry }): VNode {
  return <SceneView outlook={state} drawId={state.latest.draw} />;
}
