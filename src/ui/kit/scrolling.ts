import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

export function findScroller(element: Element | null): Element | undefined {
  return element?.closest('.sheet-body, .screen-body') ?? undefined;
}

/** Tells whether an element is within two screens of being seen, now and on each change, until it is stopped. */
export function watchNearness(element: Element | null, listener: (near: boolean) => void): () => void {
  const observer = new IntersectionObserver((changes) => listener(changes.at(-1)?.isIntersecting ?? false), {
    root: findScroller(element),
    rootMargin: '200% 0px',
  });
  if (element) observer.observe(element);
  return () => observer.disconnect();
}

/** A screen's buttons stay in reach while it is scrolled, so it goes back to its top when they bring a new subject. */
export function useScrollToTop(subject: unknown): RefObject<HTMLDivElement | null> {
  const content = useRef<HTMLDivElement>(null);
  useEffect(() => {
    for (let box: Element | null = content.current; box; box = box.parentElement) box.scrollTop = 0;
  }, [subject]);
  return content;
}
