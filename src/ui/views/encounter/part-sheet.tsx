import { RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { curvePicture } from '../../../drawing/encounter/pictures';
import { typedTotal } from '../../../engine/encounter/commands';
import type { Meeting } from '../../../engine/encounter/meeting';
import { diceOfPart, PART_NAMES, type Part, rollsOfPart } from '../../../engine/encounter/parts';
import { RARITY_DICE } from '../../../engine/encounter/rarity';
import { missionInWords } from '../../../engine/encounter/words';
import { type MeetingSecret, makeSecretId, type Revealed, reveal } from '../../../engine/players/revealed';
import { Refusal } from '../../../engine/refusal';
import { capitalised } from '../../../engine/words';
import { Boundary } from '../../kit/boundary';
import { Button } from '../../kit/button';
import { TextField } from '../../kit/controls';
import { attempt } from '../../kit/messages';
import { Picture } from '../../kit/picture';
import { Sheet } from '../../kit/sheet';
import { useLoaded } from '../../kit/use-loaded';
import { edit } from '../../session/actions';
import { SecretSwitch } from '../players/secret-switch';
import { RollList } from '../rolls/why';
import { PALETTE } from './group-view';
import type { MeetingControls } from './meeting-controls';
import './sheets.css';

const ROLL_AGAIN: Record<Part, string> = {
  who: 'Roll another creature',
  number: 'Roll another number',
  activity: 'Roll another activity',
  reaction: 'Roll another reaction',
  distance: 'Roll another distance',
  surprise: 'Roll surprise again',
};

interface DiceProps {
  meeting: Meeting;
  part: Part;
  controls: MeetingControls;
  onClose: () => void;
}

function PartDice({ meeting, part, controls, onClose }: DiceProps): VNode | null {
  const throws = useLoaded(
    () => controls.read((rules) => diceOfPart(meeting, part, rules)),
    [meeting.seed, part],
  );
  const [typed, setTyped] = useState<Record<number, string>>({});
  if (!throws) return null;
  if (throws.length === 0) return <p class="hint">This has no dice to roll.</p>;

  async function roll(entered?: (number | undefined)[]): Promise<void> {
    if (await controls.rollPart(part, entered)) onClose();
  }

  const rollTyped = (event: Event): void => {
    event.preventDefault();
    attempt(() => {
      const totals = throws.map(({ dice }, index) => typedTotal(typed[index] ?? '', dice));
      if (totals.every((total) => total === undefined)) throw new Refusal('Enter the total that you threw.');
      roll(totals);
    });
  };

  return (
    <>
      <form class="row encounter-throws" onSubmit={rollTyped}>
        {throws.map(({ label, dice }, index) => (
          <TextField
            key={index}
            label={`${label} (${dice})`}
            inputMode="numeric"
            value={typed[index] ?? ''}
            onInput={(text) => setTyped({ ...typed, [index]: text })}
          />
        ))}
        <Button submit aria-label={`Use my dice: ${PART_NAMES[part].toLowerCase()}`}>
          Use my dice
        </Button>
      </form>
      <Button look={part === 'who' ? 'plain' : 'primary'} icon={RefreshCw} onClick={() => roll()}>
        {ROLL_AGAIN[part]}
      </Button>
    </>
  );
}

/** The secrets of these parts, each with its switch. */
function Secrets({ meeting, parts }: Pick<MeetingPartSheetProps, 'meeting' | 'parts'>): VNode {
  const { groups, reaction, revealed = [] } = meeting;
  const disguise = parts.includes('who') && groups.find(({ patrol }) => patrol?.disguise)?.patrol?.disguise;
  const row = (secret: MeetingSecret, words: string): VNode => (
    <div class="panel row apart encounter-secret">
      <p>{words}</p>
      <SecretSwitch
        what={`their ${secret}`}
        isShown={revealed.includes(secret)}
        onChange={(isShown) => edit(reveal(makeSecretId(meeting, secret), isShown))}
      />
    </div>
  );
  return (
    <>
      {disguise && row('disguise', 'Brigands in disguise.')}
      {disguise && revealed.includes('disguise') && row('mission', missionInWords(disguise))}
      {reaction && parts.includes('reaction') && row('reaction', reaction)}
    </>
  );
}

interface MeetingPartSheetProps {
  meeting: Meeting & Revealed;
  parts: Part[];
  controls?: MeetingControls;
  onClose: () => void;
}

/** Why some parts of a meeting are as they are, and the dice to change each alone. */
export function MeetingPartSheet({ meeting, parts, controls, onClose }: MeetingPartSheetProps): VNode {
  const { rarity, total } = meeting;
  const title = capitalised(parts.map((part) => PART_NAMES[part].toLowerCase()).join(' and '));
  return (
    <Sheet title={title} onClose={onClose}>
      {meeting.revealed && <Secrets meeting={meeting} parts={parts} />}
      {parts.map((part) => (
        <section key={part} class="stack encounter-why">
          <h3 class="label">
            {parts.length > 1 ? PART_NAMES[part] : 'Why?'}
            {part === 'who' && rarity && (
              <Picture
                drawing={curvePicture([total], PALETTE)}
                label={`${total} on ${RARITY_DICE} is ${rarity}`}
              />
            )}
          </h3>
          <RollList rolls={rollsOfPart(meeting, part)} />
          {controls && (
            <Boundary>
              <PartDice meeting={meeting} part={part} controls={controls} onClose={onClose} />
            </Boundary>
          )}
        </section>
      ))}
    </Sheet>
  );
}
