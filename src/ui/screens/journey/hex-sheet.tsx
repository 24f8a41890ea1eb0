import { Map as MapIcon, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Journey, journeyUnderWay } from '../../../engine/campaign/journey-state';
import { sceneOn } from '../../../engine/campaign/site';
import { withWaterRule } from '../../../engine/environment/draw';
import { type HexPosition, hexLabel, isSameHex } from '../../../engine/geometry/hex-grid';
import { putPartyAt } from '../../../engine/journey/commands';
import { detailTown } from '../../../engine/journey/finds';
import { type HexPage, hexPage, wayBetween } from '../../../engine/journey/queries';
import { positionsAlong } from '../../../engine/journey/travel';
import { hexInWords, wayInWords } from '../../../engine/journey/words';
import { linkToSiteField } from '../../../formats/links/field';
import { Button } from '../../kit/button';
import { Loading } from '../../kit/frame';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { useHead } from '../../session/campaign';
import { useQuery } from '../../session/queries';
import { FindCard } from '../../views/finds/find-card';
import { TownCard } from '../../views/finds/town-card';
import { Vignette } from '../../views/scene/vignette';
import PlaceForm, { SiteView } from '../../views/site/site-view';
import { EdgeControls, HexControls } from './hex-controls';
import { ExploredHexNote } from './hex-text';
import { LandNamesList } from './land-names';
import { Neighbours } from './neighbours';
import { UnexploredPage } from './unexplored-page';

interface HexSheetProps {
  position: HexPosition;
  journey: Journey;
  onOpen: (position: HexPosition) => void;
  /** Has the map show this hex, and the quickest way to it. */
  onWay: (route?: HexPosition[]) => void;
  onClose: () => void;
}

function QuickestWay({
  position,
  journey,
  onWay,
}: Pick<HexSheetProps, 'position' | 'journey' | 'onWay'>): VNode {
  const found = useQuery((context) => ({ way: wayBetween(journey.hex, position, context) }));
  useEffect(() => found && onWay(found.way && positionsAlong(journey.hex, found.way.moves)), [found]);
  return (
    <p data-testid="quickest-way">
      <b>Quickest way:</b> {found && (found.way ? wayInWords(found.way) : 'none over known hexes.')}
    </p>
  );
}

function Page({ page, ...props }: HexSheetProps & { page: HexPage }): VNode {
  const { state } = useHead();
  const { rules, time } = state;
  const [changing, setChanging] = useState(false);
  const { hex, site } = page;
  const scene = withWaterRule(sceneOn(site.land, state.scene), rules);
  const town = detailTown(hex, rules);
  const isHere = site.id === state.site.id;
  const { settlement, road, riverInHex, ground } = site.land;
  const facts = [
    hexInWords(hex),
    ground && !hex.sea && `Ground: ${ground.row.text}`,
    settlement?.outskirts && `Farms of ${settlement.name}`,
    road && 'On a road',
    riverInHex && 'A river runs through it',
  ];
  return (
    <div class="stack hex-page">
      <Vignette outlook={{ scene, rules, time, place: hex.name }} />
      <p class="hint">{facts.filter(Boolean).join('. ')}.</p>
      {!isSameHex(hex, props.journey.hex) && <QuickestWay {...props} />}
      <LandNamesList names={hex.lands} />
      {hex.find && !changing && <FindCard position={hex} find={hex.find} />}
      {town && <TownCard position={hex} town={town} />}
      <ExploredHexNote key={site.id} position={hex} />
      <SiteView site={site} />
      {site.field === undefined && (
        <a class="button plain" href={isHere ? '#/field' : linkToSiteField(hex)}>
          <MapIcon size={18} aria-hidden />
          See its field
        </a>
      )}
      <Button aria-expanded={changing} onClick={() => setChanging(!changing)}>
        Change this hex
      </Button>
      {changing && <HexControls hex={hex} />}
      <Neighbours around={page} onOpen={props.onOpen}>
        {(edge) => changing && <EdgeControls around={page} edge={edge} />}
      </Neighbours>
    </div>
  );
}

export function HexSheet(props: HexSheetProps): VNode {
  const { position, onClose } = props;
  const label = hexLabel(position);
  const read = useQuery((context) => ({ label, page: hexPage(position)(context) }), [label]);
  const page = read?.label === label ? read.page : undefined;
  const [naming, setNaming] = useState(false);
  const party = journeyUnderWay(useHead().state)?.hex;
  const isPartyHere = party && isSameHex(party, position);
  const name = page?.hex.name ?? page?.hex.settlement;

  async function putHere(): Promise<void> {
    if (await play(putPartyAt(position))) onClose();
  }

  const actions = page && !naming && (
    <>
      <Button look={isPartyHere ? 'primary' : 'plain'} icon={Pencil} onClick={() => setNaming(true)}>
        {name ? 'Rename' : 'Name it'}
      </Button>
      {!isPartyHere && (
        <Button look="primary" onClick={putHere}>
          Put the party here
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={name ? `${name}, hex ${label}` : `Hex ${label}`} onClose={onClose} actions={actions}>
      {read?.label !== label && <Loading />}
      {read?.label === label && !page && (
        <UnexploredPage key={label} position={position} party={props.journey.hex} />
      )}
      {page &&
        (naming ? (
          <PlaceForm site={page.site} label={name} onDone={() => setNaming(false)} />
        ) : (
          <Page {...props} page={page} />
        ))}
    </Sheet>
  );
}
