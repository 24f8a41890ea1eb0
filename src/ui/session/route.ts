import { signal } from '@preact/signals';
import { leaveMessagesBehind } from '../kit/messages';

export interface Route {
  /** As the address has it, so perhaps the name of no screen. */
  name: string;
  params: URLSearchParams;
  /** A screen starts afresh when this changes. Another seed alone keeps it, and the focus within it. */
  identity: string;
}

function currentRoute(): Route {
  const { hash } = location;
  const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return {
    name: path || 'draw',
    params: new URLSearchParams(query),
    identity: hash.replace(/\bseed=\d{1,15}(?=&|$)/, 'seed'),
  };
}

export const route = signal(currentRoute());

addEventListener('hashchange', () => {
  leaveMessagesBehind();
  route.value = currentRoute();
});
