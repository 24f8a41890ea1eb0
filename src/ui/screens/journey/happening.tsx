// A meeting, a find or a settlement on the Journey screen: its card lies under the scene, and one banner on the map leads to it.
import { Castle, CircleHelp, type LucideIcon, Swords, Telescope } from 'lucide-preact';
import type { VNode } from 'preact';
import { journeyUnderWay } from '../../../engine/campaign/journey-state';
import type { State } from '../../../engine/campaign/records';
import { positionLabel } from '../../../engine/environment/trackers';
import { isSameHex } from '../../../engine/geometry/hex-grid';
import { detailTown } from '../../../engine/journey/finds';
import type { NamedHex } from '../../../engine/journey/hex';
import { listLeadsHeard } from '../../../engine/journey/lead-commands';
import { Button } from '../../kit/button';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { LeadsHeard } from '../../views/encounter/follow-up';
import { LiveMeetings } from '../../views/encounter/meetings-view';
import { FindCard } from '../../views/finds/find-card';
import { TownCard } from '../../views/finds/town-card';
import { DiceBanner, whoIsMet } from '../../views/journey/checks';

const CARDS_ID = 'journey-meetings';

interface HappeningProps {
  /** The party's hex, as last read. */
  hex?: NamedHex;
}

/** Nothing while the journey is paused, or while the hex that the party has just left is still on show. */
function findHexHere(hex: NamedHex | undefined, state: State): NamedHex | undefined {
  const party = journeyUnderWay(state)?.hex;
  return hex && party && isSameHex(hex, party) ? hex : undefined;
}

function Banner({ icon, words, isUrgent }: { icon: LucideIcon; words: string; isUrgent?: boolean }): VNode {
  return (
    <Button
      look={isUrgent ? 'primary' : 'plain'}
      icon={icon}
      onClick={() => document.getElementById(CARDS_ID)?.scrollIntoView()}
    >
      <span>{words}</span>
    </Button>
  );
}

function FirstLeadBanner(): VNode | null {
  return useQuery(listLeadsHeard('start'))?.length ? <Banner icon={CircleHelp} words="Lead" /> : null;
}

/** Only a fresh find gets a long banner, which hides part of the map. */
function HexBanner({ hex: read }: HappeningProps): VNode | null {
  const { state } = useHead();
  const hex = findHexHere(read, state);
  if (!hex) return null;
  const { find } = hex;
  if (find && !find.hidden && !find.status)
    return <Banner icon={Telescope} words={`Find: ${find.name}`} isUrgent />;
  if (find && find.status !== 'cleared') return <Banner icon={Telescope} words="Find" />;
  if (state.journey?.count === 1) return <FirstLeadBanner />;
  return detailTown(hex, state.rules) ? <Banner icon={Castle} words="Inn" /> : null;
}

function MetBanner({ hex }: HappeningProps): VNode | null {
  const { state, cursor } = useHead();
  const met = useQuery(whoIsMet);
  if (met) return <Banner icon={Swords} words={`Encounter: ${met}`} isUrgent />;
  return met === undefined ? null : (
    <>
      {state.site.meetings === cursor && <p class="journey-quiet">Checked: no encounter</p>}
      <HexBanner hex={hex} />
    </>
  );
}

/** Most moves bring no check, and then nothing is read for this. */
export function HappeningBanner({ hex, onDice }: HappeningProps & { onDice: () => void }): VNode {
  const { state } = useHead();
  return (
    <div class="journey-banner">
      {state.site.meetings === undefined ? (
        <HexBanner hex={hex} />
      ) : (
        <MetBanner key={state.site.meetings} hex={hex} />
      )}
      {journeyUnderWay(state)?.realDice && <DiceBanner onDice={onDice} />}
    </div>
  );
}

export function Happening({ hex: read }: HappeningProps): VNode {
  const { state } = useHead();
  const hex = findHexHere(read, state);
  const town = hex && detailTown(hex, state.rules);
  return (
    <div id={CARDS_ID} class="stack">
      {state.site.meetings !== undefined && <LiveMeetings />}
      {hex?.find && <FindCard key={hex.site} position={hex} find={hex.find} isLive />}
      {hex && state.journey?.count === 1 && (
        <div class="encounter-card">
          <LeadsHeard source="start" />
        </div>
      )}
      {town && (
        <TownCard
          key={hex.seed}
          position={hex}
          town={town}
          live={{ name: hex.name ?? hex.settlement ?? '', size: positionLabel('population', hex.population) }}
        />
      )}
    </div>
  );
}
