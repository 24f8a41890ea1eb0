import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** What the build put in the page is allowed by its hash, and no other inline code at all. */
function allowed(tag: 'script' | 'style', html: string): string {
  const hashes = Array.from(html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs')), ([, code]) =>
    code ? ` 'sha256-${createHash('sha256').update(code).digest('base64')}'` : '',
  );
  return `${tag}-src 'self'${hashes.join('')}`;
}

function policyFor(html: string): string {
  return [
    "default-src 'none'",
    allowed('script', html),
    allowed('style', html),
    // A map becomes a PNG by way of an image of its SVG.
    "img-src 'self' blob: data:",
    "connect-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** A meta tag needs nothing of the host. Only a build gets it, since the dev server injects styles. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    enforce: 'post',
    transformIndexHtml: {
      order: 'post',
      handler: (html) =>
        html.replace(
          /<meta charset.*/,
          `$&\n    <meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`,
        ),
    },
  };
}
