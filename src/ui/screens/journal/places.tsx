import { MapPinPlus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { forgetPlace, namePlace, type Place, returnTo, validPlaces } from '../../../engine/campaign/places';
import { positionLabel } from '../../../engine/environment/trackers';
import { waterLabel } from '../../../engine/environment/water';
import { Button, IconButton } from '../../kit/button';
import { toast } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { edit, play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useRecords } from '../../session/queries';
import { navigate } from '../../session/route';
import { Vignette } from '../../views/scene/vignette';
import PlaceForm from '../../views/site/place-form';

function landOf({ scene: { markers, water } }: Place): string {
  const land = [
    positionLabel('population', markers.population),
    positionLabel('elevation', markers.elevation),
  ];
  return (water === 'none' ? land : [...land, waterLabel(water)]).join(' · ');
}

async function travel({ name }: Place): Promise<void> {
  if (await play(returnTo(name))) navigate('#/');
}

async function forget({ name, scene }: Place): Promise<void> {
  if (await edit(forgetPlace(name)))
    toast(`Forgot ${name}`, { label: 'Undo', run: () => edit(namePlace(name, scene)) });
}

function PlaceList(): VNode | null {
  const records = useRecords<unknown>('place');
  if (!records) return null;
  const places = validPlaces(records);
  return (
    <div class="stack">
      <p class="hint">
        {places.length > 0
          ? 'Tap a place to return to it. Its land and people come back, and the weather stays today’s.'
          : 'Name the current scene, or any in the journal, and the party can return to it later.'}
      </p>
      <ul class="vignette-list">
        {places.map((place) => (
          <li key={place.name} class="vignette-item">
            <button type="button" onClick={() => travel(place)}>
              <Vignette outlook={{ scene: place.scene, rules: {} }} />
              <span>
                <span class="visually-hidden">Return to </span>
                <strong>{place.name}</strong>
                <small>{landOf(place)}</small>
              </span>
            </button>
            <IconButton icon={Trash2} label={`Forget ${place.name}`} onClick={() => forget(place)} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export default function PlacesSheet({ onClose }: { onClose: () => void }): VNode {
  const { scene } = useHead().state;
  const [naming, setNaming] = useState(false);
  const name = (
    <Button look="primary" icon={MapPinPlus} onClick={() => setNaming(true)}>
      Name this scene
    </Button>
  );
  return (
    <Sheet title="Places" onClose={onClose} actions={!naming && name}>
      {naming ? <PlaceForm scene={scene} onDone={() => setNaming(false)} /> : <PlaceList />}
    </Sheet>
  );
}
