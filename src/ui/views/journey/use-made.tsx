// A large map takes seconds to make into a file, so the work shows its progress and can be cancelled.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Refusal } from '../../../engine/refusal';
import { afterPaint } from '../../../platform/frames';
import type { Pace } from '../../../platform/png';
import { Button } from '../../kit/button';
import { ProgressLine } from '../../kit/job';
import { useLoaded } from '../../kit/use-loaded';

/** The page has a turn this often. */
const SLICE_MS = 30;

/** Gives what was made, or else what to show meanwhile. Nothing made for other choices is ever on offer. */
export function useMade<Made>(
  make: (pace: Pace) => Made | Promise<Made>,
  inputs: unknown[],
): { made?: Made; meanwhile: VNode } {
  const [tries, setTries] = useState(0);
  const job = useMemo(() => ({ make, done: signal(0), isStopped: signal(false) }), [...inputs, tries]);
  const stop = (): void => {
    job.isStopped.value = true;
  };
  useLayoutEffect(() => stop, [job]);
  const ready = useLoaded(async () => {
    let paused = 0;
    async function pace(done: number): Promise<void> {
      if (performance.now() - paused < SLICE_MS) return;
      job.done.value = done;
      await new Promise((resolve) => setTimeout(resolve));
      paused = performance.now();
      if (job.isStopped.peek()) throw new Refusal('Cancelled.');
    }
    await new Promise<void>(afterPaint);
    try {
      const made = await job.make(pace);
      return job.isStopped.peek() ? undefined : { job, made };
    } catch (error) {
      if (job.isStopped.peek()) return undefined;
      throw error;
    }
  }, [job]);
  const meanwhile = (
    <div class="journey-preview">
      {job.isStopped.value ? (
        <Button onClick={() => setTries(tries + 1)}>Make the file</Button>
      ) : (
        <ProgressLine label="Making the file…" done={job.done.value} onCancel={stop} />
      )}
    </div>
  );
  return { made: ready?.job === job ? ready.made : undefined, meanwhile };
}
