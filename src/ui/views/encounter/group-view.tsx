import type { VNode } from 'preact';
import type { Group } from '../../../engine/encounter/group';
import { liveryInWords, missionInWords } from '../../../engine/encounter/words';
import { capitalised } from '../../../engine/words';

/** A longer label is a player's sentence rather than a name, and is set smaller. */
const LONGEST_HEADLINE = 40;

export function GroupView({ group }: { group: Group }): VNode {
  const { count, label, look, members, patrol } = group;
  return (
    <div class="encounter-group">
      <h2 class={label.length > LONGEST_HEADLINE ? 'long' : undefined}>
        {count !== undefined && <span class="encounter-count">{count} </span>}
        {count === undefined ? capitalised(label) : label}
      </h2>
      {look && <p class="encounter-look">{look}</p>}
      {members && <p>They are {members}.</p>}
      {patrol && <p>{liveryInWords(patrol)}</p>}
      {patrol?.disguise && (
        <p>
          <span class="badge">False patrol</span> {missionInWords(patrol.disguise)}
        </p>
      )}
    </div>
  );
}
