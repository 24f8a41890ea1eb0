import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ScreenToast } from './message-area';

/** What the router gives each screen. */
export interface ScreenProps {
  params: URLSearchParams;
}

interface FrameProps {
  title: string;
  /** Shown in place of the title, which screen readers still get. */
  heading?: ComponentChildren;
  /** Icon buttons beside the title. */
  tools?: ComponentChildren;
  /** Stays under the thumb while the rest scrolls. */
  actions?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Screen({
  title,
  heading,
  tools,
  actions,
  class: className = '',
  children,
}: FrameProps): VNode {
  useEffect(() => {
    document.title = `${title} · Lay of the Land`;
  }, [title]);
  return (
    <main class={`screen ${className}`}>
      <header class="screen-header">
        <h1 class={heading ? 'visually-hidden' : undefined}>{title}</h1>
        {heading}
        {tools && <div class="screen-tools">{tools}</div>}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="screen-body" aria-label={title} tabIndex={0}>
        {children}
      </section>
      <ScreenToast />
      {actions && <div class="screen-actions">{actions}</div>}
    </main>
  );
}

/** Stands in for a screen, or a part of one, that is on its way. */
export function Loading(): VNode {
  return (
    <p class="loading" role="status">
      Loading…
    </p>
  );
}
