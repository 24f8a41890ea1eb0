// The sheet of an unexplored hex: what has been seen of it, and what the referee has prepared there.

import { EyeOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LAST_POSITION, positionLabel } from '../../../engine/environment/trackers';
import { WATERS, waterLabel } from '../../../engine/environment/water';
import { type HexPosition, hexesApart, positionsWithin } from '../../../engine/geometry/hex-grid';
import {
  type PreparedParts,
  prepareHex,
  revealHexes,
  unexploredHex,
} from '../../../engine/journey/prepare-commands';
import { seenInWords } from '../../../engine/journey/words';
import { range } from '../../../engine/lists';
import { TERRAIN_TABLES, TERRAINS } from '../../../engine/terrain/terrain';
import { counted } from '../../../engine/words';
import { Button } from '../../kit/button';
import { Select } from '../../kit/controls';
import { Loading } from '../../kit/frame';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { FindCard, FindControls } from '../../views/finds/find-card';
import { LeadToHex } from '../../views/finds/open-leads';
import { TownCard } from '../../views/finds/town-card';
import { HexText } from './hex-text';
import { LandNamesList } from './land-names';

const BY_THE_CARDS = 'By the cards';
const POSITIONS = range(1, LAST_POSITION);
const WIDER_REVEAL = 2;

/** Each choice is one entry, and one Undo. */
function LandFields({ position, parts }: { position: HexPosition; parts: PreparedParts }): VNode {
  const prepare = (changes: PreparedParts): Promise<unknown> => play(prepareHex(position, changes));
  return (
    <div class="journey-fields">
      <Select<number | 'Sea' | undefined>
        label="Elevation"
        options={[undefined, 'Sea', ...POSITIONS]}
        value={parts.sea ? 'Sea' : parts.elevation}
        describe={(height) =>
          typeof height === 'number' ? positionLabel('elevation', height) : (height ?? BY_THE_CARDS)
        }
        onChange={(height) =>
          prepare(height === 'Sea' ? { sea: true } : { sea: undefined, elevation: height })
        }
      />
      {!parts.sea && (
        <>
          <Select
            label="Terrain"
            options={[undefined, ...TERRAINS]}
            value={parts.terrain}
            describe={(terrain) => (terrain ? TERRAIN_TABLES[terrain].name : BY_THE_CARDS)}
            onChange={(terrain) => prepare({ terrain })}
          />
          <Select
            label="Population"
            options={[undefined, ...POSITIONS]}
            value={parts.population}
            describe={(people) => (people ? positionLabel('population', people) : BY_THE_CARDS)}
            onChange={(population) => prepare({ population })}
          />
          <Select
            label="Major water"
            options={[undefined, ...WATERS]}
            value={parts.water}
            describe={(water) => (water ? waterLabel(water) : BY_THE_CARDS)}
            onChange={(water) => prepare({ water })}
          />
        </>
      )}
    </div>
  );
}

export function UnexploredPage({ position, party }: { position: HexPosition; party: HexPosition }): VNode {
  const { landforms } = useHead().state.rules;
  const hex = useQuery(unexploredHex(position));
  // What a lead has put here would spoil it for a player who is their own referee, so it waits to be asked for.
  const [isAskedFor, setAskedFor] = useState(false);
  if (!hex) return <Loading />;
  const { look, isSeen, hasLead, prepared } = hex;
  const reveal = (reach: number): Promise<unknown> => play(revealHexes(positionsWithin(position, reach)));
  return (
    <div class="stack">
      <p>
        {isSeen && look ? `Seen: ${seenInWords(look)}.` : 'This hex has not been explored.'} It is{' '}
        {counted(hexesApart(party, position), 'hex', 'hexes')} away.
      </p>
      {hasLead && <LeadToHex position={position} />}
      {isSeen && <LandNamesList names={look?.lands} />}
      {(landforms || look) && (
        <div class="journey-fields">
          {!isSeen && <Button onClick={() => reveal(0)}>Reveal it</Button>}
          <Button onClick={() => reveal(WIDER_REVEAL)}>Reveal area</Button>
        </div>
      )}
      {hasLead && !isAskedFor ? (
        <Button icon={EyeOff} onClick={() => setAskedFor(true)}>
          See what is really there
        </Button>
      ) : (
        <>
          <h3 class="row journey-secret">
            <EyeOff size={18} aria-hidden /> Prepare it in secret
          </h3>
          <LandFields position={position} parts={prepared ?? {}} />
          <HexText position={position} part="name" saved={prepared?.name} />
          <HexText position={position} part="note" saved={hex.note} />
          {!look?.sea && <FindControls position={position} find={prepared?.find} />}
          {prepared?.find && <FindCard position={position} find={prepared.find} />}
          {prepared?.town && <TownCard position={position} town={prepared.town} />}
          <p class="hint">
            The cards fill in the rest on arrival. Players learn its land when they see it, and its settlement
            and name when they enter. Reveal area shows them the land within {WIDER_REVEAL} hexes.
          </p>
        </>
      )}
    </div>
  );
}
