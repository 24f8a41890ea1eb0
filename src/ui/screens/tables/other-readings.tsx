import { SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { keysOf } from '../../../engine/lists';
import { Button } from '../../kit/button';
import { Choices, Toggle } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';
import type { Import } from './import';

const NUMBERS = {
  guess: 'What they seem',
  rolls: 'Die rolls',
  weights: 'Weights',
  text: 'Part of the results',
};
const COLUMNS = { apart: 'A table each', joined: 'Joined in one' };

/** Lets the player overrule a guess. */
export function OtherReadings({ source, reading, readAgain }: Import): VNode {
  const [isOpen, setOpen] = useState(false);
  const columns = reading?.tables.find((table) => table.columns)?.columns;
  return (
    <>
      <Button look="quiet" icon={SlidersHorizontal} onClick={() => setOpen(true)}>
        Read as…
      </Button>
      {isOpen && (
        <Sheet title="Read it another way" onClose={() => setOpen(false)}>
          <div class="stack">
            <Choices<keyof typeof NUMBERS>
              label="The numbers are"
              options={keysOf(NUMBERS)}
              value={source?.numbers ?? 'guess'}
              describe={(each) => NUMBERS[each]}
              onChange={(each) => readAgain({ numbers: each === 'guess' ? undefined : each })}
            />
            {columns && (
              <Choices
                label="The result columns are"
                options={keysOf(COLUMNS)}
                value={source?.columns ?? columns}
                describe={(each) => COLUMNS[each]}
                onChange={(each) => readAgain({ columns: each })}
              />
            )}
            {source?.isSplit && (
              <Toggle
                label="Each paragraph is a table"
                checked
                onChange={() => readAgain({ isSplit: false })}
              />
            )}
            <p class="hint">The text is read afresh, without any changes that you made in the preview.</p>
          </div>
        </Sheet>
      )}
    </>
  );
}
