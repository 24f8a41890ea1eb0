// Rendering from cold is a fair part of start-up. So a copy of the Draw screen is kept, and if the stored campaign
// proves to be as the copy shows it, that is painted first. The app then takes over the same elements.
import { effect } from '@preact/signals';
import { afterPaint } from '../../platform/frames';
import { recall, remember } from '../../platform/preferences';
import { theme } from '../../platform/theme';
import { realDeck } from '../draw/real-deck';
import { campaign } from '../session/campaign';
import { route } from './route';

const NAME = 'first-frame';
const PASSING = 'dialog, .messages, .offline-ready, .landscape[aria-hidden=true]';

/** One line that says all that the Draw screen depends on. The script's address stands for the build. */
function heading(): string | undefined {
  if (!campaign.value || route.value.name !== 'draw') return undefined;
  const { head, undo, redo } = campaign.value;
  const { turn: _turn, latest: _latest, ...shown } = head.state;
  return `${JSON.stringify([import.meta.url, theme.value, realDeck.value, !undo, !redo, shown])}\n`;
}

function keepCopy(app: HTMLElement): void {
  const about = heading();
  if (!about || app.querySelector('.notice')) return;
  const copy = app.cloneNode(true) as HTMLElement;
  for (const passing of copy.querySelectorAll(PASSING)) passing.remove();
  remember(NAME, about + copy.innerHTML);
}

/** Calls `render` once: after the copy is painted or tapped, or at once if there is none to show. */
export function showFirstFrame(app: HTMLElement, render: () => void): void {
  const [about, kept] = [heading(), recall(NAME)];
  function takeOver(): void {
    if (!app.ariaBusy) return;
    app.ariaBusy = null;
    render();
    effect(() => void (heading() && afterPaint(() => keepCopy(app))));
  }

  app.ariaBusy = 'true';
  if (about && kept?.startsWith(about)) {
    // The browser wrote this markup, so a player's words in it are escaped.
    app.innerHTML = kept.slice(about.length);
    app.addEventListener('click', takeOver, { capture: true, once: true });
    afterPaint(takeOver);
  } else takeOver();
}
