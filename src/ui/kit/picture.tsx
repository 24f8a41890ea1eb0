import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Shape } from '../../drawing/shape';
import { setChildren } from './svg-elements';

interface PictureProps {
  /** Its root is an `svg`. Memoise a large one. */
  drawing: Shape;
  /** The text equivalent. A picture with none is hidden from screen readers. */
  label?: string;
}

export function Picture({ drawing, label }: PictureProps): VNode {
  const root = useRef<SVGSVGElement>(null);
  const shown = useRef<Shape>(undefined);
  // Preact owns the root alone.
  useLayoutEffect(() => {
    if (root.current) setChildren(root.current, drawing, shown.current);
    shown.current = drawing;
  }, [drawing]);
  return label ? (
    <svg {...drawing.attributes} ref={root} class="picture" role="img" aria-label={label} />
  ) : (
    <svg {...drawing.attributes} ref={root} aria-hidden="true" />
  );
}
