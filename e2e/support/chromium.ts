import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** Chromium without its windows and menus, which cost a test as much as the app does. */
const SHELL = 'chromium-headless-shell';

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function succeeds(command: string, ...args: string[]): boolean {
  try {
    execFileSync(command, args, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    return true;
  } catch {
    return false;
  }
}

/** Does nothing unless this is root on a system with apt. */
export function installDebianPackages(...packages: string[]): void {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return;
  console.log(`Installing Debian's ${packages.join(', ')}`);
  succeeds('apt-get', 'update', '-qq');
  succeeds('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages);
}

function fromSetting(): string | undefined {
  const path = process.env.CHROMIUM_PATH;
  if (path && !existsSync(path)) throw new Error(`CHROMIUM_PATH is ${path}, but there is no such file.`);
  return path || undefined;
}

function fromDebian(): string | undefined {
  installDebianPackages('chromium');
  return onPath('chromium');
}

function fromPlaywright(): string {
  const path = chromium.executablePath();
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  if (existsSync(path) || succeeds(process.execPath, cli, 'install', '--no-shell', 'chromium')) return path;
  throw new Error(
    'No browser was found, and none could be installed. Set CHROMIUM_PATH to Chromium or Chrome.',
  );
}

/** The whole browser. It is found or installed once: child processes inherit the answer. */
export function launchOptions(): LaunchOptions {
  process.env.CHROMIUM_PATH = fromSetting() ?? onPath(...NAMES) ?? fromDebian() ?? fromPlaywright();
  return { executablePath: process.env.CHROMIUM_PATH };
}

/** The headless shell, if the browser is Debian's and the shell is beside it or can be installed. */
export function quickLaunchOptions(): LaunchOptions {
  const whole = launchOptions();
  if (whole.executablePath !== '/usr/bin/chromium') return whole;
  if (!onPath(SHELL) && !process.env.TEST_WORKER_INDEX) installDebianPackages(SHELL);
  return { executablePath: onPath(SHELL) ?? whole.executablePath };
}
