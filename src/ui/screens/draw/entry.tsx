import type { VNode } from 'preact';
import { readSpokenName } from '../../../engine/campaign/places';
import type { Entry } from '../../../engine/campaign/records';
import { meetingsOf } from '../../../engine/encounter/site-meetings';
import { useQuery } from '../../session/queries';
import { MeetingsView } from '../../views/encounter/meetings-view';
import { SceneView } from '../../views/scene/scene-view';

/** A scene in the journal, with any checks that were made on the way to it. */
export default function SceneEntry({ entry }: { entry: Entry }): VNode {
  const { state } = entry;
  const checks = meetingsOf(entry);
  const place = useQuery((context) => readSpokenName(state.site, context));
  return (
    <div class="stack">
      <SceneView outlook={{ ...state, place }} />
      {checks && <MeetingsView outcome={checks} day={state.day} />}
    </div>
  );
}
