// Changes to the built page and its scripts, each of which shortens start-up in `npm run bench -- floor`.
import type { Plugin } from 'vite';

export function quickStart(): Plugin {
  return {
    name: 'quick-start',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      // Chromium then compiles these as they load, on another thread, and not each function at its first call.
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && (file.isEntry || file.name === 'play'))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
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
