/** Runs once what is now in the page has been painted. In a hidden tab, that waits until the tab is shown. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
