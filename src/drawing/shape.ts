/** An SVG element as plain data, so that one drawing serves the page, a file and a test. A string is text. */
export interface Shape {
  tag: string;
  attributes: Attributes;
  children: (Shape | string)[];
}

/** Spelled as in SVG: `stroke-width`, `viewBox`. */
export type Attributes = Record<string, string | number | undefined>;

/** Lists are flattened and falsy children dropped, so a part can be left out with `&&`. */
export type Drawn = Shape | string | false | undefined | readonly Drawn[];

function flattened(drawn: Drawn, into: Shape['children'] = []): Shape['children'] {
  if (Array.isArray(drawn)) for (const part of drawn) flattened(part, into);
  else if (drawn) into.push(drawn as Shape | string);
  return into;
}

export function shape(tag: string, attributes: Attributes, ...children: Drawn[]): Shape {
  return { tag, attributes, children: flattened(children) };
}

/** As a rule of thumb, an element costs as much to paint as this many letters of a path. Text costs far more. */
const WEIGHTS = { element: 50, text: 3000 };

function weigh(child: Shape | string): number {
  if (typeof child === 'string') return WEIGHTS.text;
  const own = WEIGHTS.element + String(child.attributes.d ?? '').length;
  return child.children.reduce((total, each) => total + weigh(each), own);
}

/** Such a shape is not painted where it stands, and others in its group refer to it. */
function isDefinition(child: Shape | string): boolean {
  return typeof child !== 'string' && (child.tag === 'defs' || child.attributes.id !== undefined);
}

/** Drawings that make this one when painted over each other in turn, each of about `most` letters of path or less. */
export function splitIntoCoats(drawing: Shape, most: number): Shape[] {
  const { tag, attributes, children } = drawing;
  const canSplit = (tag === 'svg' || tag === 'g') && attributes.opacity === undefined;
  if (!canSplit || weigh(drawing) <= most) return [drawing];
  const coats: Shape[] = [];
  let room = 0;
  for (const child of children.filter((each) => !isDefinition(each)))
    for (const part of typeof child === 'string' ? [child] : splitIntoCoats(child, most)) {
      if (weigh(part) > room) {
        coats.push({ tag, attributes, children: children.filter(isDefinition) });
        room = most;
      }
      coats.at(-1)?.children.push(part);
      room -= weigh(part);
    }
  return coats;
}

/** A long drawing, which can be left between steps. A step may give the share that is done. */
export type Steps<Made> = Generator<number | undefined, Made>;

export function finishSteps<Made>(steps: Steps<Made>): Made {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
