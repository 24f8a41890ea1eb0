import { fileURLToPath } from 'node:url';
import { install, test } from './lab';
import { compare } from './report';
import { takeTurns } from './turns';

const FLOOR = fileURLToPath(new URL('floor', import.meta.url));

test('start and tap against the floor', async ({ lab }) => {
  const subjects = { floor: await install(lab, FLOOR), app: await install(lab) };
  const { start, live, tap } = await takeTurns(lab, subjects);
  compare('Offline start', start, 1.75);
  compare('Until the app has taken over', live);
  compare('Tap', tap, 2.5);
});
