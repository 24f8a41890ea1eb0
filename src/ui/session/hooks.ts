import { useLayoutEffect, useState } from 'preact/hooks';
import type { Head } from '../../engine/campaign/records';
import { Refusal } from '../../engine/refusal';
import { campaign, openFailure } from './campaign';

/** Screens are shown once opening has ended, so this throws only if it failed. The screen's boundary says why. */
export function useHead(): Head {
  if (!campaign.value) throw new Refusal(openFailure.value);
  return campaign.value.head;
}

/**
 * The result of `load`: undefined at first, and the last one while a newer one is on its way.
 * A failure is thrown to the nearest boundary.
 */
export function useLoaded<Result>(
  load: () => Promise<Result>,
  inputs: readonly unknown[],
): Result | undefined {
  const [settled, setSettled] = useState<{ result?: Result; error?: unknown }>({});
  useLayoutEffect(() => {
    let current = true;
    load().then(
      (result) => current && setSettled({ result }),
      (error) => current && setSettled({ error }),
    );
    return () => {
      current = false;
    };
  }, inputs);
  if ('error' in settled) throw settled.error;
  return settled.result;
}
