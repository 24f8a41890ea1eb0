import './ui/kit/tokens.css';
import './ui/kit/base.css';
import './ui/kit/surfaces.css';
import './platform/theme';
import './platform/wake-lock';
import { render } from 'preact';
import { afterPaint } from './platform/frames';
import { linkManifest } from './platform/manifest';
import { keepOffline } from './platform/offline';
import { App, isStarted } from './ui/app/app';
import { guardAgainstDoubleTaps } from './ui/kit/double-tap';
import { loadWriter } from './ui/session/actions';
import { keepSessionFresh, startSession } from './ui/session/campaign';

function afterFirstFrame(): void {
  keepSessionFresh();
  // A failure shows when something is first written. Storing waits, so that on a weak signal the first tap does not.
  loadWriter().then(keepOffline, keepOffline);
  isStarted.value = true;
}

async function start(app: HTMLElement): Promise<void> {
  guardAgainstDoubleTaps();
  // Only a sheet gives a history entry any state, and a reload has closed it.
  if (history.state)
    import('./ui/kit/sheet-history').then(({ matchHistoryToSheets }) => matchHistoryToSheets());
  await startSession();
  afterPaint(afterFirstFrame);
  render(<App />, app);
}

// In a browser that is too old, the page has put a message in its place.
const app = document.getElementById('app');
if (app) linkManifest(start(app));
