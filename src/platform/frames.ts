/** Time for a painted frame to reach the screen. */
const FRAME_MS = 16;

/** Runs once what is now in the page is on show. In a hidden tab, that waits until the tab is. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work, FRAME_MS));
}
