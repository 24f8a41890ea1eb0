import { useLayoutEffect } from 'preact/hooks';
import { navigate } from './route';

/** Short enough to read out across a table. */
const SEEDS = 1_000_000;

export function freshSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

/** Gives a link of options alone a seed, in the address, so that a reload or a share shows the same result. */
export function useSeedInLink(unseeded: boolean, linkWith: (seed: number) => string): void {
  useLayoutEffect(() => {
    if (unseeded) navigate(linkWith(freshSeed()), { replace: true });
  }, [unseeded]);
}
