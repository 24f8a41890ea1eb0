// One guard for the whole app: the second tap of a double tap does nothing, whatever it lands on.
// A control that is meant to be tapped in a run, such as a stepper, has `data-repeatable` on it or round it.
const DOUBLE_TAP_MS = 300;

/** A map or a backdrop takes a tap anywhere, so it would catch every slow double tap on a control that has gone. */
const SLOW_DOUBLE_TAP_MS = 700;

/** How far a finger strays between two taps at the same spot. */
const STRAY_PX = 22;

const CONTROLS = 'button, a, label, input, select, textarea, summary, [role=button]';

/** Links and text boxes are here because a second tap on one repeats nothing. */
const REPEATABLE = '[data-repeatable], [data-repeatable] *, a, textarea, [type=text], [type=search]';

type Point = Pick<MouseEvent, 'x' | 'y'>;

interface Tap {
  time: number;
  /** Missing if a script made the click. */
  at?: Point;
  /** Missing on a map, a backdrop or plain text. */
  control?: Element;
  /** Tells controls apart when one element serves for both, as Enter cards and App's deck do. */
  name?: string | null;
  repeatable?: boolean;
}

interface FirstTap extends Tap {
  box?: DOMRect;
  /** The controls that stood round the finger before the tap took effect. */
  neighbours: (Element | undefined)[];
  /** The browser follows a click on a label with one on its input. */
  viaLabel: boolean;
}

let first: FirstTap | undefined;

function findControl(target: EventTarget | null): Element | undefined {
  const found = target instanceof Element ? target.closest(CONTROLS) : null;
  return (found instanceof HTMLLabelElement ? found.control : found) ?? undefined;
}

function readTap({ timeStamp, detail, x, y, target }: MouseEvent): Tap {
  const control = findControl(target);
  return {
    time: timeStamp,
    at: detail ? { x, y } : undefined,
    control,
    name: control && (control.getAttribute('href') ?? control.ariaLabel ?? control.textContent),
    repeatable: control?.matches(REPEATABLE),
  };
}

/** Each look costs a hit test, and there is no other control to find within the tapped one's box. */
function findControlsAround({ x, y }: Point, box?: DOMRect): (Element | undefined)[] {
  const offsets = [-STRAY_PX, 0, STRAY_PX];
  return offsets
    .flatMap((dx) => offsets.map((dy) => ({ x: x + dx, y: y + dy })))
    .filter((point) => !isWithin(point, box))
    .map((point) => findControl(document.elementFromPoint(point.x, point.y)));
}

function isWithin(at?: Point, box?: DOMRect): boolean {
  return Boolean(at && box && at.x >= box.left && at.x <= box.right && at.y >= box.top && at.y <= box.bottom);
}

/** Whether a tap is only the second half of a double tap. */
export function isSlip(tap: Tap, first?: FirstTap): boolean {
  const { at, control, name } = tap;
  const limit = first?.control && !control ? SLOW_DOUBLE_TAP_MS : DOUBLE_TAP_MS;
  if (!first || tap.time - first.time >= limit) return false;
  const sameName = name === first.name;
  const inFirstBox = isWithin(at, first.box);
  if (sameName && tap.repeatable && first.repeatable) return false;
  if (control && control === first.control) return sameName || inFirstBox;
  const sameSpot = at && first.at && Math.hypot(at.x - first.at.x, at.y - first.at.y) <= STRAY_PX;
  const wasAlreadyThere = control && first.neighbours.includes(control) && !inFirstBox;
  return Boolean(sameSpot && !wasAlreadyThere);
}

function onClick(event: MouseEvent): void {
  const fromKeyboard = event.isTrusted && event.detail === 0;
  if (first?.viaLabel && event.target === first.control) first.viaLabel = false;
  else if (!fromKeyboard) {
    const tap = readTap(event);
    if (isSlip(tap, first)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const box = tap.control?.getBoundingClientRect();
    first = {
      ...tap,
      box,
      neighbours: tap.at ? findControlsAround(tap.at, box) : [],
      viaLabel: tap.control?.contains(event.target as Node) === false,
    };
  }
}

/** A picker opens, and the focus moves, before the click. Double-clicking plain text still selects it. */
function onMouseDown(event: MouseEvent): void {
  const tap = readTap(event);
  if ((tap.control || first?.control) && isSlip(tap, first)) event.preventDefault();
}

/** Enter held down on a button would otherwise press it thirty times a second. */
function onKeyDown(event: KeyboardEvent): void {
  forgetTap();
  const held = event.repeat && event.key === 'Enter';
  if (held && findControl(event.target)?.matches(REPEATABLE) === false) event.preventDefault();
}

/** Two taps are not a double tap if the player did something else between them. */
export function forgetTap(): void {
  first = undefined;
}

export function guardAgainstDoubleTaps(): void {
  addEventListener('click', onClick, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener('beforeinput', forgetTap, true);
}
