import { Dice5 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Group } from '../../../engine/encounter/group';
import { liveryInWords, missionInWords } from '../../../engine/encounter/words';
import { capitalised } from '../../../engine/words';

/** A longer label is a player's sentence rather than a name, and is set smaller. */
const LONGEST_HEADLINE = 40;

interface GroupViewProps {
  group: Group;
  /** Makes the headline a button. */
  onOpen?: () => void;
  hasDice?: boolean;
}

export function GroupView({ group, onOpen, hasDice }: GroupViewProps): VNode {
  const { count, label, look, members, patrol } = group;
  const headline = (
    <>
      {count !== undefined && <span class="encounter-count">{count} </span>}
      {count === undefined ? capitalised(label) : label}
    </>
  );
  return (
    <div class="encounter-group">
      <h2 class={label.length > LONGEST_HEADLINE ? 'long' : undefined}>
        {onOpen ? (
          <button type="button" aria-haspopup="dialog" onClick={onOpen}>
            {headline}
            {hasDice && <Dice5 size={13} aria-hidden />}
          </button>
        ) : (
          headline
        )}
      </h2>
      {look && <p class="encounter-look">{look}</p>}
      {members && <p>{capitalised(members)}.</p>}
      {patrol && <p>{liveryInWords(patrol)}</p>}
      {patrol?.disguise && (
        <p>
          <span class="badge">False patrol</span> {missionInWords(patrol.disguise)}
        </p>
      )}
    </div>
  );
}
