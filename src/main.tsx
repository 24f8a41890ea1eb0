import './ui/kit/tokens.css';
import './ui/kit/base.css';
import './ui/kit/surfaces.css';
import './platform/styles';
import './platform/theme';
import './platform/wake-lock';
import { render } from 'preact';
import { afterPaint } from './platform/frames';
import { linkManifest } from './platform/manifest';
import { forget } from './platform/preferences';
import { App } from './ui/app/app';
import { guardAgainstDoubleTaps } from './ui/kit/double-tap';
import { loadWriter } from './ui/session/actions';
import { startSession } from './ui/session/campaign';

function afterFirstFrame(): void {
  // A failure shows when something is first written.
  loadWriter().catch(() => undefined);
  // Format 1's release kept a copy of the Draw screen here.
  forget('first-frame');
}

guardAgainstDoubleTaps();

// Only a sheet gives a history entry any state, and a reload has closed it.
if (history.state)
  import('./ui/kit/sheet-history').then(({ matchHistoryToSheets }) => matchHistoryToSheets());

linkManifest(
  startSession().then(() => {
    render(<App />, document.getElementById('app') ?? document.body);
    afterPaint(afterFirstFrame);
  }),
);
