import type { VNode } from 'preact';
import { placeName } from '../../../engine/campaign/places';
import type { EntryBase } from '../../../engine/campaign/records';
import { useQuery } from '../../session/queries';
import { SceneView } from '../../views/scene/scene-view';

export default function SceneEntry({ entry: { state } }: { entry: EntryBase }): VNode {
  const place = useQuery((context) => placeName(state.site.id, context));
  return <SceneView outlook={{ ...state, place }} />;
}
