import type { VNode } from 'preact';
import { placeName } from '../../../engine/campaign/places';
import type { Entry } from '../../../engine/campaign/records';
import { useQuery } from '../../session/queries';
import { MeetingsView } from '../../views/encounter/meetings-view';
import { SceneView } from '../../views/scene/scene-view';

export default function TravelEntry({ entry: { state, outcome } }: { entry: Entry<'move' | 'camp'> }): VNode {
  const place = useQuery((context) => placeName(state.site.id, context));
  return (
    <div class="stack">
      <SceneView outlook={{ ...state, place }} />
      {outcome.checks && <MeetingsView outcome={outcome.checks} day={state.day} />}
    </div>
  );
}
