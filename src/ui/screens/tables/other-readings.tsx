import { SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { keysOf } from '../../../engine/lists';
import { Button } from '../../kit/button';
import { Choices, Toggle } from '../../kit/controls';
import { Sheet } from '../../kit/sheet';
import { EncodingSelect } from '../../kit/text-file';
import type { Import } from './import';

const NUMBERS = {
  guess: 'What they seem',
  rolls: 'Die rolls',
  weights: 'Weights',
  text: 'Part of the results',
};
/** These say what their numbers are, so there is no other way to read them. */
const EXACT_FORMATS = /JSON|Hex Describe/;

/** Lets the player overrule a guess. */
export function OtherReadings({ source, reading, readAgain, open }: Import): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const file = source?.file instanceof File ? source.file : undefined;
  const isExact = EXACT_FORMATS.test(reading?.format ?? '');
  if (isExact && !file) return null;
  return (
    <>
      <Button look="quiet" icon={SlidersHorizontal} onClick={() => setOpen(true)}>
        Read as…
      </Button>
      {isOpen && (
        <Sheet title="Read it another way" onClose={() => setOpen(false)}>
          <div class="stack">
            {!isExact && (
              <Choices<keyof typeof NUMBERS>
                label="The numbers are"
                options={keysOf(NUMBERS)}
                value={source?.numbers ?? 'guess'}
                describe={(each) => NUMBERS[each]}
                onChange={(each) => readAgain({ numbers: each === 'guess' ? undefined : each })}
              />
            )}
            {file && (
              <EncodingSelect value={source?.encoding} onChange={(encoding) => open(file, encoding)} />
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
