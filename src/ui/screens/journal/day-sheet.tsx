import type { VNode } from 'preact';
import { Refusal } from '../../../engine/refusal';
import { formatCount } from '../../../engine/words';
import { endOfDay } from '../../../storage/journal';
import { attempt } from '../../kit/messages';
import { Sheet } from '../../kit/sheet';
import { ShortForm } from '../../kit/short-form';
import { store, useHead } from '../../session/campaign';

export interface Bookmark {
  day: number;
  /** The id of that day's last entry. */
  top: number;
}

interface DaySheetProps {
  onFound: (bookmark: Bookmark) => void;
  onClose: () => void;
}

export default function DaySheet({ onFound, onClose }: DaySheetProps): VNode {
  const head = useHead();
  const today = head.state.day;
  async function go(typed: string): Promise<void> {
    const day = Number(typed.replaceAll(',', ''));
    if (!Number.isInteger(day) || day < 1 || day > today)
      throw new Refusal(`“${typed}” is not a day from 1 to ${formatCount(today)}.`);
    const top = await endOfDay(store, head, day);
    if (top === 0) throw new Refusal(`Nothing was written on or before day ${day}.`);
    onFound({ day, top });
    onClose();
  }
  return (
    <Sheet title="Go to a day" onClose={onClose}>
      <ShortForm
        label="Day number"
        action="Go"
        inputMode="numeric"
        onSubmit={(typed) => attempt(() => go(typed))}
      >
        <p class="hint">Today is day {formatCount(today)}.</p>
      </ShortForm>
    </Sheet>
  );
}
