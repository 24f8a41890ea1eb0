// Changes to the built page, each of which shortens start-up in `npm run bench -- floor`.
import type { Plugin, Rolldown } from 'vite';

/** The file stays, for a host whose own policy refuses the copy in the page: see src/platform/styles.ts. */
function withStylesInside(html: string, bundle: Rolldown.OutputBundle = {}): string {
  return html.replace(/<link rel="stylesheet"[^>]* href="\.\/(.+?)">/, (link, file: string) => {
    const sheet = bundle[file];
    return sheet?.type === 'asset' ? `<style data-file="${file}">${sheet.source}</style>` : link;
  });
}

export function quickStart(): Plugin {
  return {
    name: 'quick-start',
    apply: 'build',
    enforce: 'post',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle }) =>
        withStylesInside(html, bundle)
          // Spares the frames that would show an empty page.
          .replace('<script type="module"', '$& blocking="render"')
          // src/platform/manifest.ts links it. This copy is for tools that read the page without running it.
          .replace(/<link rel="manifest".*?>/, '<noscript>$&</noscript>'),
    },
  };
}
