import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Shape } from '../../drawing/shape';
import { Button } from './button';
import { nodeOf } from './picture';
import './sharing.css';

/** Prints each drawing as one page, in place of the app. */
export function PrintButton({ pages }: { pages: Shape[] }): VNode {
  // The pages stay for as long as the button, since a phone goes on printing after `print` has returned.
  useLayoutEffect(() => {
    const holder = Object.assign(document.createElement('div'), { className: 'map-print' });
    document.body.appendChild(holder).append(...pages.map(nodeOf));
    return () => holder.remove();
  }, [pages]);
  return (
    <Button icon={Printer} onClick={() => print()}>
      Print
    </Button>
  );
}
