import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Shape } from '../../drawing/shape';

// A drawing has hundreds of elements, with no state or handlers. Making them directly is quicker than preact.
type Child = Shape['children'][number];

/** Text goes in as text nodes, so nothing that a player wrote can become markup. */
export function createNode(child: Child): Node {
  if (typeof child === 'string') return new Text(child);
  const element = document.createElementNS('http://www.w3.org/2000/svg', child.tag);
  update(element, child);
  return element;
}

function update(element: Element, shape: Shape, before?: Shape): void {
  for (const name in before ? { ...before.attributes, ...shape.attributes } : shape.attributes) {
    const value = shape.attributes[name];
    if (value === before?.attributes[name]) continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  setChildren(element, shape, before);
}

/** Gives an element the children of a shape, changing only what differs from the shape that it held `before`. */
function setChildren(element: Element, { children }: Shape, before?: Shape): void {
  const standing = before ? [...element.childNodes] : [];
  children.forEach((child, index) => {
    const node = standing[index];
    const old = before?.children[index];
    if (child === old) return;
    if (!node) element.appendChild(createNode(child));
    else if (typeof child === 'object' && typeof old === 'object' && child.tag === old.tag)
      update(node as Element, child, old);
    else node.replaceWith(createNode(child));
  });
  for (const spare of standing.slice(children.length)) spare.remove();
}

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
