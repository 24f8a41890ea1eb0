// Changes to the built page, each of which shortens start-up in `npm run bench -- floor`.
import type { Plugin } from 'vite';

export function quickStart(): Plugin {
  return {
    name: 'quick-start',
    apply: 'build',
    enforce: 'post',
    transformIndexHtml: {
      order: 'post',
      handler: (html) =>
        html
          // Spares the frames that would show an empty page.
          .replace('<script type="module"', '$& blocking="render"')
          // src/platform/manifest.ts links it. This copy is for tools that read the page without running it.
          .replace(/<link rel="manifest".*?>/, '<noscript>$&</noscript>'),
    },
  };
}
