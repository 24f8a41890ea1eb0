import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** The page's check for an old browser is allowed by its hash, and no other inline code at all. */
function policyFor(html: string): string {
  const [, check = ''] = /<script>(.*?)<\/script>/s.exec(html) ?? [];
  return [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash('sha256').update(check).digest('base64')}'`,
    "style-src 'self'",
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
