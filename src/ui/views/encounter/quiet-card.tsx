import type { ComponentChildren, VNode } from 'preact';
import { quietPicture } from '../../../drawing/encounter/quiet';
import type { Day } from '../../../engine/encounter/days';
import { Picture } from '../../kit/picture';
import { WhyButton } from '../rolls/why';
import { PALETTE } from './palette';
import './card.css';

export function EmptyRoad({ children }: { children: ComponentChildren }): VNode {
  return (
    <article class="encounter-card">
      <div class="encounter-plate scenic">
        <Picture drawing={quietPicture(PALETTE)} label="An empty road over the hills" />
      </div>
      {children}
    </article>
  );
}

function Checks({ day: { checks } }: { day: Day }): VNode {
  return (
    <ul class="encounter-checks" aria-label="Checks">
      {checks.map(({ label, total, result }) => (
        <li key={label}>
          <b>{total}</b> {result}
        </li>
      ))}
    </ul>
  );
}

export function QuietCard({ day, number }: { day: Day; number: number }): VNode {
  const checked = day.checks.length > 0;
  return (
    <EmptyRoad>
      <div class="encounter-source">
        <p class="label">
          {day.regionName} · Day {number}
        </p>
        {checked && <WhyButton rolls={day.checks} />}
      </div>
      <div class="encounter-group">
        <h2>Nothing comes</h2>
        {checked ? <Checks day={day} /> : <p>The weekly check is next due on day {day.weeklyDue}.</p>}
      </div>
    </EmptyRoad>
  );
}
