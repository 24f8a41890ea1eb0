import type { ComponentChildren, VNode } from 'preact';
import { curvePicture } from '../../../drawing/encounter/curve';
import type { Meeting } from '../../../engine/encounter/meeting';
import { RARITY_DICE } from '../../../engine/encounter/rarity';
import { surprisedInWords } from '../../../engine/encounter/words';
import { distanceInInches, distanceLabel, surpriseLabel } from '../../../engine/field/sighting';
import { lengthIn } from '../../../engine/geometry/placement';
import { itemAt } from '../../../engine/lists';
import { capitalised } from '../../../engine/words';
import { Picture } from '../../kit/picture';
import { lengthUnit } from '../map/choices';
import { WhyButton } from '../rolls/why';
import { GroupView } from './group-view';
import { PALETTE } from './palette';
import { Plate } from './plate';
import './card.css';

function Facts({ meeting: { rarity, total, sighting, surprised } }: { meeting: Meeting }): VNode {
  return (
    <dl class="encounter-facts">
      {rarity && (
        <div>
          <dt class="label">Rarity</dt>
          <dd>
            <strong>{capitalised(rarity)}</strong>
            <Picture drawing={curvePicture([total], PALETTE)} label={`${total} on ${RARITY_DICE}`} />
          </dd>
        </div>
      )}
      <div>
        <dt class="label">Surprise</dt>
        <dd>
          <strong>{surpriseLabel(sighting)}</strong> {surprisedInWords(surprised)}
        </dd>
      </div>
      <div>
        <dt class="label">Sighting</dt>
        <dd>
          <strong>{distanceLabel(sighting)}</strong> {lengthIn(lengthUnit.value, distanceInInches(sighting))}{' '}
          on the table
        </dd>
      </div>
    </dl>
  );
}

interface MeetingCardProps {
  meeting: Meeting;
  /** What can be done with it. */
  children?: ComponentChildren;
}

export function MeetingCard({ meeting, children }: MeetingCardProps): VNode {
  const { regionName, total, row, groups, rolls } = meeting;
  return (
    <article class="encounter-card">
      <Plate group={itemAt(groups, 0)} />
      <div class="encounter-source">
        <p class="label">
          {regionName} {total} · <span data-testid="encounter-row">{row}</span>
        </p>
        <WhyButton rolls={rolls} />
      </div>
      {groups.map((group, index) => (
        <div key={index}>
          <GroupView group={group} />
          <span class="visually-hidden" aria-hidden data-testid="encounter-creature">
            {group.name}
          </span>
        </div>
      ))}
      <Facts meeting={meeting} />
      {children}
    </article>
  );
}
