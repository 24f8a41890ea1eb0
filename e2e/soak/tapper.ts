// A player who taps at random. It runs inside the page, where a tap costs a frame and not a round trip.
import type { Page } from '@playwright/test';
import { fixChance } from '../support/chance';
import { watchForRest } from '../support/rest';

export interface Tapper {
  /** Gives the faults that the page showed, and stops at the first. */
  tap(times: number): Promise<string[]>;
  /** Every tap so far, in words. */
  log: string[];
  screens: Set<string>;
  sheets: Set<string>;
}

declare global {
  var tapper: Tapper;
}

const TEXTS = [
  '',
  ' ',
  '0',
  '1',
  '4',
  '6',
  '13',
  '-1',
  '2.5',
  '1000000',
  '2d6',
  'Hommlet',
  'Omens',
  'constructor',
  '<b>“Moat” & house</b>',
  'गाँव 🐉',
  'Long'.repeat(60),
];

const TABLES = [
  'Omens\n1-3 Crows\n4-5 2d6 wolves\n6 [[Omens]]',
  'Road\n1-2 [[Omens]]\n3 Orcs\n4 Clear',
  'd6,Find\n1-2,Gold\n2-4,Rust\n6,Bones',
];

/** Left alone, the taps stay on the screens with most controls. These are opened in turn, as links from outside. */
const ROUTES = [
  'journey',
  '',
  'tables',
  'encounter',
  'journey',
  'area',
  'referee',
  'battle',
  'encounter?regions',
  'journey',
  'journal',
  'players',
  'tables?table=terrain/clear',
  'field',
  'settings',
  'scene?tens=6H&ones=9S&population=6&elevation=6&weather=5&temperature=2&wind=3&seed=7',
  'battle?seed=7&west=infantry:20,cavalry:12,guns:3&east=infantry:20',
  'encounter?region=borderlands&roll=2&seed=7',
  'odds',
  'rules',
  'more',
];

interface Setup {
  seed: number;
  texts: string[];
  tables: string[];
  routes: string[];
}

/** Runs in the page before the app, so it can use nothing from outside but its argument. */
function install({ seed, texts, tables, routes }: Setup): void {
  // Apart from Math.random, so that the app's own use of that changes no choice.
  let state = Math.imul(seed, 2654435761);
  function random(): number {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  }
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)] as Item;

  // Nothing may leave the page.
  window.print = () => undefined;
  const { click } = HTMLAnchorElement.prototype;
  let tapping = false;
  HTMLAnchorElement.prototype.click = function () {
    if (!tapping) click.call(this);
  };

  const CONTROLS =
    'button, a[href^="#"], input:not([type=file]), select, textarea, summary, [role=button], svg[role]';
  const screenName = (): string => /^#\/(\w+)/.exec(location.hash)?.[1] ?? 'draw';
  const topSheet = (): Element | undefined => [...document.querySelectorAll('dialog:modal')].at(-1);
  const titleOf = (sheet?: Element): string => sheet?.querySelector('h2')?.textContent ?? '';

  function nameOf(control: Element): string {
    const label = (control as HTMLInputElement).labels?.[0];
    return (control.ariaLabel ?? (label ?? control).textContent ?? '').slice(0, 40);
  }

  const tapped = new Map<string, number>();

  /** Favours main actions and controls not yet tried. A long list does not crowd out a lone button. */
  function choose(within: ParentNode): Element {
    const controls = [...within.querySelectorAll(CONTROLS)].filter(
      (each) => each.checkVisibility() && !each.matches(':disabled') && !each.closest('[inert]'),
    );
    const keyOf = (each: Element): string => `${screenName()} ${nameOf(each).replace(/\d+/g, '')}`;
    const groupOf = (each: Element): Element => each.closest('nav, ul, ol, fieldset, table, svg') ?? each;
    const sizes = new Map<Element, number>();
    for (const group of controls.map(groupOf)) sizes.set(group, (sizes.get(group) ?? 0) + 1);
    const weights = controls.map((each) => {
      const novelty = 1 + 20 / (1 + (tapped.get(keyOf(each)) ?? 0)) ** 2;
      const emphasis = each.matches('.primary') ? 3 : 1;
      const size = sizes.get(groupOf(each)) ?? 1;
      return (novelty * emphasis) / (each.closest('nav') ? size * 2 : Math.sqrt(size));
    });
    let left = random() * weights.reduce((sum, each) => sum + each, 0);
    let index = 0;
    for (; index < controls.length - 1 && left >= (weights[index] ?? 0); index++) left -= weights[index] ?? 0;
    const chosen = controls[index] as Element;
    tapped.set(keyOf(chosen), (tapped.get(keyOf(chosen)) ?? 0) + 1);
    return chosen;
  }

  function fill(control: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement, value: string): string {
    const limit = 'maxLength' in control && control.maxLength > 0 ? control.maxLength : undefined;
    control.value = value.slice(0, limit);
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
    return ` = ${JSON.stringify(control.value.slice(0, 40))}`;
  }

  /** A picture is tapped at any point, and anything else in its middle. */
  function press(control: Element): string {
    const anywhere = control instanceof SVGSVGElement;
    const { x, y, width, height } = control.getBoundingClientRect();
    const [across, down] = anywhere ? [random(), random()] : [0.5, 0.5];
    const at = { clientX: x + width * across, clientY: y + height * down };
    const under = anywhere ? document.elementFromPoint(at.clientX, at.clientY) : null;
    const target = under && control.contains(under) ? under : control;
    const details = { ...at, bubbles: true, cancelable: true, detail: 1, pointerId: 1, isPrimary: true };
    for (const type of ['pointerdown', 'pointerup', 'click'])
      target.dispatchEvent(new PointerEvent(type, details));
    return '';
  }

  /** Gives what was typed or chosen, for the log. */
  function use(control: Element): string {
    (control as HTMLElement).focus();
    if (control instanceof HTMLSelectElement)
      return fill(control, pick([...control.options].filter(({ disabled }) => !disabled)).value);
    if (control instanceof HTMLTextAreaElement) return fill(control, pick(random() < 0.5 ? tables : texts));
    if (control instanceof HTMLInputElement && !/checkbox|radio|submit/.test(control.type))
      return fill(
        control,
        control.inputMode && random() < 0.8 ? String(1 + Math.floor(random() * 6)) : pick(texts),
      );
    return press(control);
  }

  function faults(): string[] {
    const alerts = Array.from(document.querySelectorAll('[role=alert]'), (each) => each.textContent ?? '');
    const garbled = /.{0,40}(undefined|NaN|\[object ).{0,40}/.exec(document.body.textContent ?? '');
    const broken = document.querySelector('h1')?.textContent === 'This can’t be shown';
    return [
      ...alerts.filter((text) => broken || /Something went wrong|damaged/i.test(text)),
      ...(garbled ? [garbled[0]] : []),
    ];
  }

  let [tapsToNextRoute, routesOpened] = [0, 0];
  function openNextRoute(): Promise<void> {
    // Taps spent in a sheet count against the next route, so that every route has its turn.
    tapsToNextRoute += 30;
    location.hash = `#/${routes[routesOpened++ % routes.length]}`;
    return comeToRest();
  }

  const thrown: string[] = [];
  addEventListener('error', ({ message }) => thrown.push(message));
  addEventListener('unhandledrejection', ({ reason }) => thrown.push(String(reason)));

  globalThis.tapper = {
    log: [],
    screens: new Set(),
    sheets: new Set(),
    async tap(times) {
      tapping = true;
      for (let left = times; left > 0; left--) {
        await comeToRest();
        const found = [...thrown, ...faults()];
        if (found.length > 0) return found;
        if (--tapsToNextRoute <= 0 && !topSheet()) await openNextRoute();
        const sheet = topSheet();
        this.screens.add(screenName());
        if (sheet) this.sheets.add(titleOf(sheet));
        const control = choose(sheet ?? document);
        const where = `${location.hash.slice(0, 60)} [${titleOf(sheet)}] ${nameOf(control)}`;
        this.log.push(where + use(control));
      }
      await comeToRest();
      tapping = false;
      return [...thrown, ...faults()];
    },
  };
}

/** The same seed gives the same campaign and the same choices. */
export async function addTapper(page: Page, seed: number): Promise<void> {
  await fixChance(page, seed);
  await watchForRest(page);
  await page.addInitScript(install, { seed, texts: TEXTS, tables: TABLES, routes: ROUTES });
}
