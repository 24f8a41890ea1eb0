import type { ComponentChildren, VNode } from 'preact';
import './ours.css';

/** Marks a reading that is the app's own, where the source is silent or garbled. */
export function Ours({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="ours">
      <span class="badge">Our reading</span> {children}
    </div>
  );
}
