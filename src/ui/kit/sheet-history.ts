// Each open sheet has an entry in the browser's history, at the screen's own address, so that Back closes it.
// A sheet closed in any other way gives its entry back.
import { forgetTap } from './double-tap';
import { type OpenSheet, openSheets } from './messages';
import { goDirectly, navigateBy } from './navigate';

/** A browser may ignore `history.go` without a word, as when it has dropped the earlier entries. */
const GIVE_UP_MS = 2000;
/** Shorter, since until then the player's own Back would be taken for the rewind. */
const OVERTAKEN_MS = 250;

/** The address at which the open sheets were given their entries. */
let address: string | undefined;
/** Set from our own `history.go` until the browser has done it. A navigation in between would be undone. */
let rewinding: ReturnType<typeof setTimeout> | undefined;
let afterRewind: (() => void) | undefined;

/** How many entries of sheets lie on top of the screen's own. */
function sheetEntries(): number {
  return history.state?.sheets ?? 0;
}

function rewind(entries: number): void {
  address = location.href;
  history.go(-entries);
  rewinding = setTimeout(() => {
    history.replaceState(null, '');
    endRewind();
  }, GIVE_UP_MS);
}

function endRewind(): void {
  const next = afterRewind;
  clearTimeout(rewinding);
  rewinding = afterRewind = undefined;
  next?.();
  if (location.href === address) matchHistoryToSheets();
}

/** Adds or drops entries until each open sheet has one. */
export function matchHistoryToSheets(): void {
  if (rewinding) return;
  const [entries, open] = [sheetEntries(), openSheets.value.length];
  address = location.href;
  if (entries > open) rewind(entries - open);
  for (let sheets = entries + 1; sheets <= open; sheets++) history.pushState({ sheets }, '');
}

/** Gives the function to call once the sheet has closed. One sheet that replaces another takes over its entry. */
export function addOpenSheet(sheet: OpenSheet): () => void {
  function setOpen(sheets: OpenSheet[]): void {
    openSheets.value = sheets;
    queueMicrotask(matchHistoryToSheets);
  }
  setOpen([...openSheets.value, sheet]);
  return () => setOpen(openSheets.value.filter((each) => each !== sheet));
}

/** Goes to a hash route, and leaves no sheet's entry behind. */
function goPastSheets(link: string, replace: boolean): void {
  const entries = sheetEntries();
  // A new page takes the place of the first sheet's entry.
  const spare = replace || link === location.hash ? entries : entries - 1;
  if (!rewinding && spare > 0) rewind(spare);
  if (rewinding) afterRewind = () => goPastSheets(link, replace);
  else goDirectly(link, replace || entries > 0);
}

/** The address was changed from outside the app. The rewind will either undo that, or has been cancelled by it. */
function returnAfterRewind(link: string): void {
  afterRewind = () => goPastSheets(link, false);
  clearTimeout(rewinding);
  rewinding = setTimeout(endRewind, OVERTAKEN_MS);
}

function onPopState(): void {
  if (rewinding && location.href !== address) returnAfterRewind(location.hash);
  else if (rewinding) endRewind();
  else if (location.href === address) {
    for (const { close } of openSheets.value.slice(sheetEntries()).reverse()) {
      forgetTap();
      close();
    }
    setTimeout(matchHistoryToSheets);
  }
}

function onLinkClick(event: MouseEvent): void {
  const link = (event.target as Element).closest?.('a[href^="#"]')?.getAttribute('href');
  const inNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || inNewTab || event.defaultPrevented || !(rewinding || sheetEntries())) return;
  event.preventDefault();
  goPastSheets(link, false);
}

/** The wait lets the new screen render, which closes most sheets. */
function onHashChange(): void {
  setTimeout(matchHistoryToSheets);
}

navigateBy(goPastSheets);
addEventListener('popstate', onPopState);
addEventListener('hashchange', onHashChange);
addEventListener('click', onLinkClick);
