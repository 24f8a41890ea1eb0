import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Sheet } from '../../kit/sheet';
import './map-page.css';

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
