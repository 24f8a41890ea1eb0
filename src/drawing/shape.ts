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
