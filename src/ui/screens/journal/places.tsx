import { Info, MapPinPlus, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allPlaces, DELETABLE_PLACES, landInWords, type Place } from '../../../engine/campaign/places';
import { sceneOn, siteIn, siteNow } from '../../../engine/campaign/site';
import { returnTo } from '../../../engine/play/go-back';
import { matcherFor } from '../../../formats/journal-row';
import { Button, IconButton } from '../../kit/button';
import { navigate } from '../../kit/navigate';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { Bin, moveToBin } from '../../views/history/bin';
import { Vignette } from '../../views/scene/vignette';
import PlaceForm, { SiteView } from '../../views/site/site-view';

async function travel({ site }: Place): Promise<void> {
  if (await play(returnTo(site.id))) navigate('#/');
}

function forget({ site }: Place): Promise<boolean> {
  return moveToBin(DELETABLE_PLACES, [site.id]);
}

function PlacePicture({ place }: { place: Place }): VNode {
  const { scene, rules, time } = useHead().state;
  return <Vignette outlook={{ scene: sceneOn(place.site.land, scene), rules, time }} />;
}

function PlacePage({ siteId, onClose }: { siteId: string; onClose: () => void }): VNode | null {
  const [renaming, setRenaming] = useState(false);
  const place = useQuery((context) => {
    const stored = context.record('place', siteId);
    return stored && { ...stored, site: siteNow(stored.site, context) };
  });
  if (!place) return null;
  const actions = (
    <>
      <IconButton
        look="plain"
        icon={Trash2}
        label={`Forget ${place.name}`}
        onClick={() => forget(place).then(onClose)}
      />
      <IconButton look="plain" icon={Pencil} label="Rename" onClick={() => setRenaming(true)} />
      <Button look="primary" onClick={() => travel(place)}>
        Return here
      </Button>
    </>
  );
  return (
    <Sheet title={place.name} onClose={onClose} actions={!renaming && actions}>
      {renaming ? (
        <PlaceForm site={place.site} onDone={() => setRenaming(false)} />
      ) : (
        <div class="stack place-page">
          <PlacePicture place={place} />
          <p class="hint">{landInWords(place.site.land)}</p>
          <SiteView site={place.site} />
        </div>
      )}
    </Sheet>
  );
}

/** In the list of places a tap returns there. Among search results it opens the place's page. */
export function PlaceList({ places, returns }: { places: Place[]; returns?: boolean }): VNode {
  const [opened, setOpened] = useState<string>();
  return (
    <>
      <ul class="columns" aria-label="Places">
        {places.map((place) => (
          <li key={place.site.id} class="vignette-item">
            <button type="button" onClick={() => (returns ? travel(place) : setOpened(place.site.id))}>
              <PlacePicture place={place} />
              <span>
                {returns && <span class="visually-hidden">Return to </span>}
                <strong>{place.name}</strong>
                <small>{landInWords(place.site.land)}</small>
              </span>
            </button>
            {returns && (
              <>
                <IconButton
                  icon={Info}
                  label={`About ${place.name}`}
                  onClick={() => setOpened(place.site.id)}
                />
                <IconButton icon={Trash2} label={`Forget ${place.name}`} onClick={() => forget(place)} />
              </>
            )}
          </li>
        ))}
      </ul>
      {opened && <PlacePage siteId={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function usePlacesFound(search: string): Place[] {
  const matches = matcherFor(search);
  const isSearching = search !== '';
  const places = useQuery((context) => (isSearching ? allPlaces(context) : []), [isSearching]);
  return isSearching ? (places?.filter(({ name }) => matches(name)) ?? []) : [];
}

export function PlacesSheet({ onClose }: { onClose: () => void }): VNode {
  const { state } = useHead();
  const places = useQuery(allPlaces);
  const [naming, setNaming] = useState(false);
  const name = (
    <Button look="primary" icon={MapPinPlus} onClick={() => setNaming(true)}>
      Name this scene
    </Button>
  );
  return (
    <Sheet title="Places" onClose={onClose} actions={!naming && name}>
      {naming && <PlaceForm site={siteIn(state)} onDone={() => setNaming(false)} />}
      {!naming && places && (
        <div class="stack">
          <p class="hint">
            {places.length > 0
              ? 'Tap a place to return to it. It is as you left it, and the weather stays today’s.'
              : 'Name the current scene, or any in the journal, and the party can return to it later.'}
          </p>
          <PlaceList places={places} returns />
          <Bin of={DELETABLE_PLACES} />
        </div>
      )}
    </Sheet>
  );
}
