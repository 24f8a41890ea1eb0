import type { VNode } from 'preact';
import { namePlace } from '../../../engine/campaign/places';
import type { Scene } from '../../../engine/environment/scene';
import { toast } from '../../kit/messages';
import { ShortForm } from '../../kit/short-form';
import { edit } from '../../session/actions';

export default function PlaceForm({ scene, onDone }: { scene: Scene; onDone: () => void }): VNode {
  async function save(name: string): Promise<void> {
    if (!(await edit(namePlace(name, scene)))) return;
    onDone();
    toast(`${name.trim()} is in the journal’s places`);
  }
  return (
    <ShortForm label="Name of the place" action="Save place" onSubmit={save}>
      <p class="hint">Return to it on any day: its land and people come back, under that day’s weather.</p>
    </ShortForm>
  );
}
