import { useLayoutEffect, useState } from 'preact/hooks';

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
