import './ui/kit/tokens.css';
import './ui/kit/base.css';
import './ui/kit/surfaces.css';
import './platform/styles';
import './platform/theme';
import './platform/wake-lock';
import { render } from 'preact';
import { linkManifest } from './platform/manifest';
import { App } from './ui/app/app';
import { showFirstFrame } from './ui/app/first-frame';
import { startSession } from './ui/session/campaign';

const app = document.getElementById('app') ?? document.body;

linkManifest(startSession().then(() => showFirstFrame(app, () => render(<App />, app))));
