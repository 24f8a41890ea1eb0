// The journey's map for the players: it pans and zooms, and a tap tells of a hex.
import { CircleHelp } from 'lucide-preact';
import type { VNode } from 'preact';
import { nameOfHex } from '../../../drawing/journey/names';
import type { Lead } from '../../../engine/finds/find';
import { nameBearing } from '../../../engine/finds/lead-words';
import {
  DIRECTION_NAMES,
  HEX_DIRECTIONS,
  type HexBounds,
  type HexPosition,
  hexesApart,
  hexLabel,
  neighbourOf,
  positionOf,
} from '../../../engine/geometry/hex-grid';
import { knownAmong } from '../../../engine/journey/hex';
import { hexInWords, seenInWords } from '../../../engine/journey/words';
import type { PlayerView } from '../../../engine/players/view';
import { capitalised, counted } from '../../../engine/words';
import { listHexFacts } from '../../../formats/gazetteer';
import { Button } from '../../kit/button';
import { Loading } from '../../kit/frame';
import { Sheet } from '../../kit/sheet';
import { HexMap } from '../journey/hex-map';
import './stage.css';

type Shown = PlayerView['map'];
type OpenHex = (position: HexPosition) => void;

interface PlayersMapProps {
  map: Shown;
  party: HexPosition;
  selected?: HexPosition;
  /** Where it opens, if not on the party. */
  start?: HexPosition;
  onOpen: OpenHex;
  onView: (bounds: HexBounds) => void;
}

export function PlayersMap({ map, party, selected, start, onOpen, onView }: PlayersMapProps): VNode {
  const hex = knownAmong(map.hexes)(party);
  return (
    <HexMap
      isForPlayers
      chart={map}
      party={party}
      trail={map.trail ?? []}
      milesPerHex={map.milesPerHex}
      selected={selected}
      focus={selected ?? start}
      description={`The journey’s map. The party is in hex ${hexLabel(party)}${hex ? `: ${hexInWords(hex)}` : ''}.`}
      onTap={onOpen}
      onView={onView}
    />
  );
}

function tellWay(party: HexPosition, lead: Lead): string {
  return `${capitalised(lead.kind)}, ${counted(hexesApart(party, lead), 'hex', 'hexes')} ${nameBearing(party, lead)}`;
}

/** Nearest first. */
export function PlayersLeads({
  map: { leads, party },
  onOpen,
}: {
  map: Shown;
  onOpen: OpenHex;
}): VNode | null {
  if (!party || leads.length === 0) return null;
  return (
    <section class="stage-leads">
      <h2 class="label">Open leads</h2>
      <ul>
        {leads
          .toSorted((a, b) => hexesApart(party, a) - hexesApart(party, b))
          .map((lead) => (
            <li key={hexLabel(lead)}>
              <button type="button" onClick={() => onOpen(positionOf(lead))}>
                <CircleHelp aria-hidden />
                <span>
                  <b>{lead.name}</b> <small>{tellWay(party, lead)}</small>
                </span>
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}

function listFacts(map: Shown, position: HexPosition): [label: string, words: string | undefined][] {
  const known = knownAmong(map.hexes);
  const [hex, seen] = [known(position), knownAmong(map.seen)(position)];
  const [lead, story] = [knownAmong(map.leads)(position), knownAmong(map.stories ?? [])(position)];
  const unexplored = seen ? `Seen from afar: ${seenInWords(seen)}` : 'Unexplored';
  return [
    ...(hex ? listHexFacts(hex, known, map.renamed, story) : [['Land', unexplored] as [string, string]]),
    ['Lead', lead && (lead.words || `${lead.name}: ${lead.kind}`)],
    ...(story?.notes ?? []).map(({ text }): [string, string] => ['Note', text]),
  ];
}

interface HexFactsSheetProps {
  position: HexPosition;
  /** Missing while it is being read. */
  map?: Shown;
  onOpen: OpenHex;
  onClose: () => void;
}

export function HexFactsSheet({ position, map, onOpen, onClose }: HexFactsSheetProps): VNode {
  const hex = map && knownAmong(map.hexes)(position);
  const name = hex && nameOfHex(hex);
  const label = hexLabel(position);
  return (
    <Sheet title={name ? `${name}, hex ${label}` : `Hex ${label}`} onClose={onClose}>
      <div class="stack">
        {map ? (
          <dl class="hex-facts">
            {listFacts(map, position).map(
              ([what, words], index) =>
                words && (
                  <div key={index}>
                    <dt class="label">{what}</dt>
                    <dd>{words}</dd>
                  </div>
                ),
            )}
          </dl>
        ) : (
          <Loading />
        )}
        <nav class="hex-facts-ways" aria-label="The hexes beside it">
          {HEX_DIRECTIONS.map((edge) => (
            <Button
              key={edge}
              look="quiet"
              aria-label={`Look ${DIRECTION_NAMES[edge].toLowerCase()}`}
              onClick={() => onOpen(neighbourOf(position, edge))}
            >
              {edge}
            </Button>
          ))}
        </nav>
      </div>
    </Sheet>
  );
}
