// One long job at a time, such as a backup. It carries on if the player leaves the screen.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Refusal } from '../../engine/refusal';
import type { Progress } from '../../formats/backup/parts';
import { Button } from './button';
import { attempt } from './messages';
import './controls.css';

const job = signal<{ label: string; done: number; stop: AbortController } | undefined>(undefined);

/** Undefined if it failed, which is shown as an alert, or was cancelled. */
export function runJob<Result>(
  label: string,
  work: (progress: Progress) => Promise<Result>,
  stop = new AbortController(),
): Promise<Result | undefined> {
  return attempt(async () => {
    if (job.value)
      throw new Refusal(`${job.value.label} is still under way. Try again when it has finished.`);
    const progress = (done: number): void => {
      stop.signal.throwIfAborted();
      job.value = { label, done, stop };
    };
    try {
      progress(0);
      return await work(progress);
    } catch (error) {
      if (error === stop.signal.reason) return undefined;
      throw error;
    } finally {
      job.value = undefined;
    }
  });
}

interface ProgressLineProps {
  label: string;
  done: number;
  onCancel: () => void;
}

export function ProgressLine({ label, done, onCancel }: ProgressLineProps): VNode {
  return (
    <div class="job">
      <label class="hint">
        {label}
        <progress value={done} />
      </label>
      <Button look="quiet" onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}

export function JobProgress({ onCancel }: { onCancel?: () => void }): VNode | null {
  if (!job.value) return null;
  const { label, done, stop } = job.value;
  return <ProgressLine label={label} done={done} onCancel={onCancel ?? (() => stop.abort())} />;
}
