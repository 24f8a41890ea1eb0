import { Dices } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Roll } from '../../../engine/tables/roller';
import { Button } from '../../kit/button';
import { useScrollToTop } from '../../kit/scrolling';
import { Sheet } from '../../kit/sheet';
import type { SourceKind } from '../../session/source';
import { UndoButton } from '../history/undo-redo';
import { RollList, WhyButton } from '../rolls/why';
import './map-page.css';

interface OriginProps {
  source: SourceKind<unknown>;
  /** How the campaign's own map was made. */
  words: string;
  saved: boolean;
}

/** Where a map came from. */
export function Origin({ source, words, saved }: OriginProps): VNode {
  if (source.from === 'campaign') return <p class="hint">{saved ? `${words} · in the journal` : words}</p>;
  if (source.from === 'journal') return <p class="hint">From the journal</p>;
  return (
    <p class="hint">
      From a link, seed <span data-testid="seed">{source.link.seed}</span>
    </p>
  );
}

interface MapPageProps {
  /** What the player needs first, which goes above the map. */
  status?: ComponentChildren;
  map: VNode;
  title: string;
  /** A journal entry has none. */
  origin?: VNode;
  rolls: readonly Roll[];
  /** The page goes back to its top when this changes. */
  subject?: unknown;
  children: ComponentChildren;
}

/** A map with its words: below it on a phone, and beside it on a wide screen. */
export function MapPage({ status, map, title, origin, rolls, subject, children }: MapPageProps): VNode {
  const frame = useScrollToTop(subject);
  return (
    <div class="map-frame" ref={frame}>
      <div class="stack map-page">
        {status}
        {map}
        <div class="stack">
          <header class="row map-caption">
            <div>
              <h2>{title}</h2>
              {origin}
            </div>
            <WhyButton rolls={rolls} />
          </header>
          {children}
        </div>
      </div>
    </div>
  );
}

/** In a journal entry: the way to its map's own screen, where it can be shared and used again. */
export function OpenFullSize({ route, entry }: { route: 'field' | 'battle' | 'area'; entry: number }): VNode {
  return (
    <a class="button plain" href={`#/${route}?entry=${entry}`}>
      Open full size
    </a>
  );
}

interface PartCellProps {
  onSelect?: () => void;
  children: ComponentChildren;
}

/** One part of a map in a list of them. With `onSelect` it is the keyboard's way to that part. */
export function PartCell({ onSelect, children }: PartCellProps): VNode {
  const Tag = onSelect ? 'button' : 'div';
  return (
    <li class="map-cell">
      <Tag class="panel" onClick={onSelect}>
        {children}
      </Tag>
    </li>
  );
}

const MARGIN_PX = 8;

/** Scrolls the map's highlight into the room that the sheet leaves, and scrolls back when the sheet closes. */
function useHighlightInView(): void {
  useEffect(() => {
    const body = document.querySelector('.screen-body');
    const highlight = body?.querySelector('.map-highlight')?.getBoundingClientRect();
    const sheet = body?.querySelector<HTMLElement>('.sheet');
    if (!body || !highlight || !sheet) return undefined;
    const room = body.getBoundingClientRect();
    const beside = sheet.offsetLeft >= highlight.right;
    const spareAbove = highlight.top - room.top - MARGIN_PX;
    const hiddenBelow = highlight.bottom + MARGIN_PX - (beside ? room.bottom : sheet.offsetTop);
    const before = body.scrollTop;
    body.scrollBy(0, Math.min(spareAbove, hiddenBelow));
    return () => body.scrollTo(0, before);
  }, []);
}

interface PartSheetProps {
  title: string;
  rolls: readonly Roll[];
  canUndo: boolean;
  /** The words on the button that rolls the part again. */
  again: string;
  onAgain: () => unknown;
  onClose: () => void;
  children: ComponentChildren;
}

/** For changing one part of a map, such as a section or an area, while that part stays in view. */
export function PartSheet({ rolls, canUndo, again, onAgain, children, ...sheet }: PartSheetProps): VNode {
  useHighlightInView();
  const actions = (
    <>
      {canUndo && <UndoButton />}
      <Button look="primary" icon={Dices} onClick={onAgain}>
        {again}
      </Button>
    </>
  );
  return (
    <Sheet {...sheet} actions={actions}>
      <div class="stack map-part">
        {children}
        <RollList rolls={rolls} />
      </div>
    </Sheet>
  );
}
