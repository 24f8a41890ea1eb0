// Rendering from cold is a fair part of start-up. So a copy of the Draw screen is kept, and if the stored campaign
// proves to be as the copy shows it, that is painted first. The app then takes over the same elements.
import { effect } from '@preact/signals';
import { afterPaint } from '../../platform/frames';
import { recall, remember } from '../../platform/preferences';
import { theme } from '../../platform/theme';
import { campaign } from '../session/campaign';
import { route } from '../session/route';
import { realDeck } from '../views/scene/real-deck';

const NAME = 'first-frame';

/** A fresh start has none of these, and the rest of the screen is the same without them. */
const LEFT_OUT = 'dialog, .messages, .offline-ready, .landscape[aria-hidden=true]';

/** A notice moves the screen, and a half-entered pair of cards changes what its buttons do. */
const NOT_AT_REST = '.notice, .key.chosen';

/** What a copy must match to be shown. The script's address stands for the build. */
function fingerprint(): string | undefined {
  if (!campaign.value || route.value.name !== 'draw') return undefined;
  const { head, undo, redo } = campaign.value;
  // These two change with every map or encounter, which Draw does not show.
  const { turn: _turn, latest: _latest, ...shown } = head.state;
  return JSON.stringify([import.meta.url, theme.value, realDeck.value, !undo, !redo, shown]);
}

function keepCopy(app: HTMLElement): void {
  if (!app.querySelector('main.draw') || app.querySelector(NOT_AT_REST)) return;
  const copy = app.cloneNode(true) as HTMLElement;
  for (const part of copy.querySelectorAll(LEFT_OUT)) part.remove();
  remember(NAME, fingerprint() + copy.innerHTML);
}

/** By the time that a hidden tab is shown, its copy could be out of date. */
function matchingCopy(): string | undefined {
  const [wanted, kept] = [fingerprint(), recall(NAME)];
  const usable = import.meta.env.PROD && !document.hidden && wanted && kept?.startsWith(wanted);
  return usable ? kept?.slice(wanted.length) : undefined;
}

/** Calls `render` once: after the copy is painted or tapped, or at once if there is none to show. */
export function showFirstFrame(app: HTMLElement, render: () => void): void {
  function takeOver(): void {
    if (!app.ariaBusy) return;
    app.ariaBusy = null;
    render();
    // Runs again whenever anything in the fingerprint changes.
    effect(() => {
      if (fingerprint()) afterPaint(() => keepCopy(app));
    });
  }

  app.ariaBusy = 'true';
  const copy = matchingCopy();
  if (copy) {
    // The browser wrote this markup, so a player's words in it are escaped.
    app.innerHTML = copy;
    // Preact gives the same elements their handlers before the click reaches them.
    app.addEventListener('click', takeOver, { capture: true, once: true });
    afterPaint(takeOver);
  } else takeOver();
}
