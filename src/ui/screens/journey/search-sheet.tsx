import { Castle, Hexagon, MapPin } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { positionLabel } from '../../../engine/environment/trackers';
import {
  type HexPosition,
  hexesApart,
  hexLabel,
  hexOfLabel,
  positionOf,
} from '../../../engine/geometry/hex-grid';
import { type MapPlace, placesOnMap } from '../../../engine/journey/queries';
import { counted, formatCount } from '../../../engine/words';
import { matcherFor } from '../../../formats/journal-row';
import { TextField } from '../../kit/controls';
import { MenuItem } from '../../kit/menu';
import { Sheet } from '../../kit/sheet';
import { useQuery } from '../../session/queries';

const MOST_SHOWN = 30;

function placeInWords(place: MapPlace, party: HexPosition): string {
  const apart = hexesApart(party, place);
  return [
    place.population && positionLabel('population', place.population),
    `Hex ${hexLabel(place)}`,
    apart === 0 ? 'here' : `${counted(apart, 'hex', 'hexes')} away`,
  ]
    .filter(Boolean)
    .join(' · ');
}

interface SearchSheetProps {
  party: HexPosition;
  onOpen: (position: HexPosition) => void;
  onClose: () => void;
}

export function SearchSheet({ party, onOpen, onClose }: SearchSheetProps): VNode {
  const [typed, setTyped] = useState('');
  const matches = matcherFor(typed);
  const found = useQuery(placesOnMap)?.filter(({ name }) => matches(name));
  const numbered = hexOfLabel(typed.trim());
  return (
    <Sheet title="Find a place" onClose={onClose} fullScreen>
      <div class="stack">
        <TextField label="Name or hex number" value={typed} onInput={setTyped} />
        <p class="hint" role="status">
          {found?.length === 0 &&
            !numbered &&
            (typed ? 'No place on the map has that name.' : 'No place on the map has a name yet.')}
          {found && found.length > MOST_SHOWN && `The nearest ${MOST_SHOWN} of ${formatCount(found.length)}.`}
        </p>
        <ul class="menu" aria-label="Places on the map">
          {numbered && (
            <MenuItem icon={Hexagon} label={`Hex ${hexLabel(numbered)}`} onClick={() => onOpen(numbered)} />
          )}
          {found?.slice(0, MOST_SHOWN).map((place) => (
            <MenuItem
              key={hexLabel(place)}
              icon={place.population ? Castle : MapPin}
              label={place.name}
              hint={placeInWords(place, party)}
              onClick={() => onOpen(positionOf(place))}
            />
          ))}
        </ul>
      </div>
    </Sheet>
  );
}
