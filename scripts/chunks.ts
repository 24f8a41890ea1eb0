// Left alone, the bundler gives whatever two screens share a file of its own, and on a weak signal each file costs a
// round trip. So the app is cut into a few scripts, each with one style sheet.
import type { Rolldown } from 'vite';

/**
 * In order, each script takes the modules that match, and all that they import and no earlier script has. A script
 * thus needs only earlier ones, and a style sheet still follows those of the modules that it builds on.
 * What no screen imports outright, such as the readers of files, keeps a script of its own.
 */
const SCRIPTS = {
  // What a tap on Draw waits for. No screen belongs here.
  play: /src\/(storage\/(play|snapshot|memory)|engine\/play\/draw)\.ts/,
  // What joins the first frame at every start.
  landscape: /views\/(scene\/landscape|journey\/where-tag|recap\/last-time)\.tsx/,
  sheets: /lucide-preact|ui\/(kit|views\/scene)\/|screens\/(draw|scene|more)\/(?!reference|entry|news)/,
  encounter: /(views|screens)\/encounter\/(?!reference)|draw\/news/,
  maps: /views\/map\/|screens\/field\/(?!reference)/,
  journey: /(views|screens)\/journey\/(?!.*reference)/,
  wargames: /screens\/(battle|area)\/(?!reference)/,
  journal: /screens\/journal\/|app\/entries|draw\/entry/,
  more: /src\/ui\//,
};

export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'] },
  ...Object.entries(SCRIPTS).map(([name, pattern]) => ({
    name,
    test: (id: string) => pattern.test(id.replaceAll('\\', '/')),
  })),
];
