import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Command } from '../../../engine/campaign/command';
import { Button } from '../../kit/button';
import { toast } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { play } from '../../session/actions';
import { freshSeed, type Source } from '../../session/source';
import { RedoButton, UndoButton } from '../history/undo-redo';
import './map-page.css';

export async function saveToJournal(command: Command): Promise<void> {
  if (await play(command)) toast('Saved to the journal');
}

interface MapActionsProps<Link, Result> {
  source: Source<Link, Result>;
  /** The main action on the campaign's own map. */
  main: string;
  onMain: () => unknown;
  /** For a link, where a new seed is not enough to make another. */
  onAnother?: () => unknown;
  /** One more button, at most. */
  children?: ComponentChildren;
}

export function MapActions<Link, Result>({
  source,
  main,
  onMain,
  onAnother = () => source.relink({ seed: freshSeed() }),
  children,
}: MapActionsProps<Link, Result>): VNode {
  if (source.from === 'campaign') {
    return (
      <>
        <UndoButton />
        <RedoButton />
        {children}
        <Button look="primary" onClick={onMain}>
          {main}
        </Button>
      </>
    );
  }
  return (
    <>
      {source.from === 'link' ? (
        <Button onClick={onAnother}>Another</Button>
      ) : (
        <a class="button plain" href={`#/journal?entry=${source.entry}`}>
          Back to the journal
        </a>
      )}
      {children}
      <Button look="primary" onClick={() => source.adopt()}>
        Use this {source.noun}
      </Button>
    </>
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

/** One part of a map in a list of them. With `onSelect` it is the keyboard's way to that part. */
export function PartCell({
  onSelect,
  children,
}: {
  onSelect?: () => void;
  children: ComponentChildren;
}): VNode {
  const Tag = onSelect ? 'button' : 'div';
  return (
    <li class="map-cell">
      <Tag onClick={onSelect}>{children}</Tag>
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
  actions: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** For changing one part of a map, such as a section or an area, while that part stays in view. */
export function PartSheet({ children, ...sheet }: PartSheetProps): VNode {
  useHighlightInView();
  return (
    <Sheet {...sheet}>
      <div class="stack map-part">{children}</div>
    </Sheet>
  );
}
