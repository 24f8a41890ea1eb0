// Times are taken inside the page, so that talking to the browser is not among them.

interface Stopwatch {
  /** When the latest tap or choice of file was made. */
  inputAt: number;
  /** From the start of navigation until the count of draws was painted, if the page opened on Draw. */
  started?: Promise<number>;
  /** Settles once the page holds such an element, with that text if any is given. */
  shown(selector: string, text?: string): Promise<void>;
  /** Settles once anything within such an element changes. Undefined if the page has none. */
  changed(selector: string): Promise<unknown> | undefined;
  /** The time at the end of the next frame. */
  painted(): Promise<number>;
  /** The time once the page as it stands has been laid out. */
  laidOut(): number;
}

declare global {
  var stopwatch: Stopwatch;
  /** A measurement under way, begun before the input that it times. */
  var pending: Promise<number>;
}

/** Runs in each page, before the page's own scripts. */
export function installStopwatch(): void {
  const shown: Stopwatch['shown'] = (selector, text) =>
    new Promise((resolve, reject) => {
      const patience = setTimeout(() => reject(new Error(`The page never showed ${selector}`)), 60_000);
      const observer = new MutationObserver(look);
      function look(): void {
        const found = document.querySelector(selector);
        if (!found || (text !== undefined && found.textContent !== text)) return;
        clearTimeout(patience);
        observer.disconnect();
        resolve();
      }
      observer.observe(document, {
        attributeFilter: ['data-drawn-at'],
        childList: true,
        characterData: true,
        subtree: true,
      });
      look();
    });

  const changed: Stopwatch['changed'] = (selector) => {
    const element = document.querySelector(selector);
    if (!element) return undefined;
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(element, { attributes: true, childList: true, subtree: true });
    });
  };

  // A message posted from an animation frame is handled after that frame's style, layout and paint.
  const painted: Stopwatch['painted'] = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  function laidOut(): number {
    document.documentElement.getBoundingClientRect();
    return performance.now();
  }

  const started = location.hash ? undefined : shown('[data-testid=draw-count]').then(painted);
  globalThis.stopwatch = { inputAt: 0, started, shown, changed, painted, laidOut };

  for (const type of ['click', 'change']) {
    addEventListener(
      type,
      ({ timeStamp }) => {
        stopwatch.inputAt = timeStamp;
      },
      { capture: true },
    );
  }
}
