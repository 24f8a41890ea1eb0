import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { installDebianPackages, onPath } from '../support/chromium';
import { freePort, PHONE } from '../support/host';

/** The little that the smoke test needs of a browser. */
export interface Engine {
  version: string;
  open(url: string): Promise<unknown>;
  /** Runs a function in the page. It can use nothing from outside but its argument. */
  run<Result>(script: (text: string) => Result, text?: string): Promise<Awaited<Result>>;
  /** Clicks the element at an XPath. */
  click(path: string): Promise<unknown>;
  close(): Promise<unknown>;
}

function program(names: string[], debianPackages: string[]): string {
  if (!onPath(...names)) installDebianPackages(...debianPackages);
  const path = onPath(...names);
  if (path) return path;
  throw new Error(`${names[0]} is not on the PATH. On Debian: apt-get install ${debianPackages.join(' ')}`);
}

export async function firefox(): Promise<Engine> {
  const executablePath = process.env.FIREFOX_PATH || program(['firefox', 'firefox-esr'], ['firefox-esr']);
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport: PHONE.viewport });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    run: (script, text = '') => page.evaluate(script, text),
    click: (path) => page.click(`xpath/${path}`),
    close: () => browser.close(),
  };
}

/** WebKitGTK's MiniBrowser, on a virtual screen, by plain WebDriver. */
export async function webkit(): Promise<Engine> {
  const driver = program(['WebKitWebDriver'], ['webkit2gtk-driver']);
  const screen = program(['xvfb-run'], ['xvfb', 'xauth']);
  const port = await freePort();
  // In a process group of its own, so that the screen, the driver and the browser all end together.
  const { pid } = spawn(screen, ['-a', driver, `--port=${port}`], { detached: true, stdio: 'ignore' });
  const stop = (): unknown => pid && process.kill(-pid);
  process.once('exit', stop);

  async function send<Value>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await expect(() => send('status')).toPass({ timeout: 30_000 });
  const { sessionId, capabilities } = await send<{ sessionId: string; capabilities: Record<string, string> }>(
    'session',
    { capabilities: {} },
  );
  const session = `session/${sessionId}`;
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => send(`${session}/url`, { url }),
    run: (script, text = '') =>
      send(`${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [text] }),
    async click(path) {
      const [id] = Object.values(await send<object>(`${session}/element`, { using: 'xpath', value: path }));
      await send(`${session}/element/${id}/click`, {});
    },
    async close() {
      await send(session, undefined, 'DELETE');
      process.off('exit', stop);
      stop();
    },
  };
}
