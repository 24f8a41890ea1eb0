/** Time for a painted frame to reach the screen. */
const FRAME_MS = 16;

/** Runs once what is now in the page is on show. In a hidden tab, that waits until the tab is. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work, FRAME_MS));
}

/** Leaves a frame time for its own work. */
const SLICE_MS = 5;

/** A step gives this when it has changed the page, and so left the next frame enough to do. */
export const NEXT_FRAME = Symbol('next frame');

/** Takes a few steps of a long job after each frame. Gives a function that stops it. */
export function runBetweenFrames(steps: Iterator<unknown>): () => void {
  let isOver = false;
  function takeSteps(): void {
    const until = performance.now() + SLICE_MS;
    while (!isOver && performance.now() < until) {
      const { done = false, value } = steps.next();
      isOver = done;
      if (value === NEXT_FRAME) break;
    }
    if (!isOver) requestAnimationFrame(() => setTimeout(takeSteps));
  }
  requestAnimationFrame(() => setTimeout(takeSteps));
  return () => {
    isOver = true;
  };
}
