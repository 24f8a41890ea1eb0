// The build puts the first screen's styles in the page. A host's own policy may refuse them there, but not as a file.
const inPage = document.querySelector<HTMLStyleElement>('style[data-file]');

if (inPage && !inPage.sheet)
  inPage.replaceWith(
    Object.assign(document.createElement('link'), { rel: 'stylesheet', href: inPage.dataset.file }),
  );
