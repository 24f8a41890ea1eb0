// At every load Chromium fetches the manifest and decodes an icon, just while the campaign is being opened.
// So the page links it by script: at once, unless this is Chromium starting an app that it has already stored.
import { afterPaint } from './frames';

const canWait = 'onbeforeinstallprompt' in window && Boolean(navigator.serviceWorker?.controller);

function link(): void {
  if (import.meta.env.PROD)
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'manifest', href: 'manifest.webmanifest' }),
    );
}

export function linkManifest(firstScreen: Promise<unknown>): void {
  if (canWait) firstScreen.then(() => afterPaint(link));
  else link();
}
