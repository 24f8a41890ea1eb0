import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { DIST } from '../support/host';
import { type Lab, test } from './lab';
import { median, report } from './report';

const DELAY_MS = 150;
/** 1.6 Mbit/s. */
const BYTES_A_MS = 200;
const PACKET_BYTES = 4000;
const VISITS = 3;

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

interface Traffic {
  requests: number;
  bytes: number;
}

/** The browser's own throttle misses the service worker, so the server is the weak signal. All requests share it. */
function createWeakHost(traffic: Traffic): Server {
  const files = new Map(
    readdirSync(DIST, { recursive: true, encoding: 'utf8' })
      .filter((path) => extname(path))
      .map((path) => [`/${path.replaceAll('\\', '/')}`, gzipSync(readFileSync(join(DIST, path)))]),
  );
  let busyUntil = 0;
  return createServer(async ({ url = '/' }, response) => {
    const path = url === '/' ? '/index.html' : url;
    const body = files.get(path);
    traffic.requests++;
    await sleep(DELAY_MS);
    if (!body) return void response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(path)], 'Content-Encoding': 'gzip' });
    for (let sent = 0; sent < body.length; sent += PACKET_BYTES) {
      const packet = body.subarray(sent, sent + PACKET_BYTES);
      traffic.bytes += packet.length;
      busyUntil = Math.max(busyUntil, performance.now()) + packet.length / BYTES_A_MS;
      await sleep(busyUntil - performance.now());
      response.write(packet);
    }
    response.end();
  });
}

/** Each visit is to a new address. Draw is tapped as soon as it shows. */
async function visit({ tab }: Lab): Promise<Traffic & Record<'shown' | 'drawn' | 'stored', number>> {
  const traffic = { requests: 0, bytes: 0 };
  const server = createWeakHost(traffic).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await tab.goto(`http://localhost:${(server.address() as AddressInfo).port}/`, { waitUntil: 'commit' });
  const times = await tab.evaluate(async () => {
    const shown = Number(await stopwatch.started);
    document.querySelector<HTMLElement>('.button.primary')?.click();
    const [drawn, stored] = await Promise.all([
      stopwatch.shown('[data-testid=draw-count]', '1').then(stopwatch.painted),
      stopwatch.shown('.offline-ready', 'Ready to work offline').then(stopwatch.painted),
    ]);
    return { shown, drawn, stored };
  });
  server.close().closeAllConnections();
  return { ...times, ...traffic };
}

test('a first visit on a weak signal', async ({ lab }) => {
  const visits: Awaited<ReturnType<typeof visit>>[] = [];
  while (visits.length < VISITS) visits.push(await visit(lab));
  const middle = (figure: keyof (typeof visits)[number]): number =>
    median(visits.map((each) => each[figure]));
  report('Until Draw is on screen', middle('shown') / 1000, 's');
  report('Until the first draw', middle('drawn') / 1000, 's');
  report('Until stored', middle('stored') / 1000, 's', 12);
  report('Requests', middle('requests'), 'files');
  report('Sent', middle('bytes') / 1000, 'kB');
});
