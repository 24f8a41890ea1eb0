import { Castle, CircleHelp, Hexagon, MapPin, Mountain, Telescope } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  type HexPosition,
  hexesApart,
  hexLabel,
  hexOfLabel,
  positionOf,
} from '../../../engine/geometry/hex-grid';
import { findsOnMap, type MapPlace, placesOnMap, sortByDistance } from '../../../engine/journey/search';
import { counted, formatCount } from '../../../engine/words';
import { matcherFor } from '../../../formats/journal-row';
import { TextField } from '../../kit/controls';
import { MenuItem } from '../../kit/menu';
import { Sheet } from '../../kit/sheet';
import { useQuery } from '../../session/queries';

const MOST_SHOWN = 30;

const ICONS = { settlement: Castle, place: MapPin, land: Mountain, lead: CircleHelp, find: Telescope };

function placeInWords(place: MapPlace, party: HexPosition): string {
  const apart = hexesApart(party, place);
  return [
    place.what,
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
  const [places, finds] = [useQuery(placesOnMap), useQuery(findsOnMap)];
  const found =
    places &&
    sortByDistance(
      [...places, ...(finds ?? [])].filter(({ name, what = '' }) => matches(`${name} ${what}`)),
      party,
    );
  const numbered = hexOfLabel(typed.trim());
  return (
    <Sheet title="Find a place" onClose={onClose} fullScreen>
      <div class="stack">
        <TextField
          label="Name or hex number"
          placeholder="Or a kind, such as tower"
          value={typed}
          onInput={setTyped}
        />
        <p class="hint" role="status">
          {finds &&
            found?.length === 0 &&
            !numbered &&
            (typed
              ? 'No place on the map has that name or is of that kind.'
              : 'No place on the map has a name yet.')}
          {found && found.length > MOST_SHOWN && `The nearest ${MOST_SHOWN} of ${formatCount(found.length)}.`}
        </p>
        <ul class="menu" aria-label="Places on the map">
          {numbered && (
            <MenuItem icon={Hexagon} label={`Hex ${hexLabel(numbered)}`} onClick={() => onOpen(numbered)} />
          )}
          {found?.slice(0, MOST_SHOWN).map((place) => (
            <MenuItem
              key={`${hexLabel(place)} ${place.sort} ${place.name}`}
              icon={ICONS[place.sort]}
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
