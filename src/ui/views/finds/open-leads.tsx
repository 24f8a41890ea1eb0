import { CircleHelp, CircleOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { type HexPosition, hexLabel } from '../../../engine/geometry/hex-grid';
import { hexId } from '../../../engine/geometry/hex-id';
import { readPartRolls } from '../../../engine/journey/finds';
import { dropLead } from '../../../engine/journey/lead-commands';
import { describeLeadWay, listOpenLeads } from '../../../engine/journey/lead-ways';
import { capitalised } from '../../../engine/words';
import { Button } from '../../kit/button';
import { play } from '../../session/actions';
import { useQuery } from '../../session/queries';
import { WhyButton } from '../rolls/why';
import '../encounter/card.css';
import './finds.css';

/** Nearest first. */
export function OpenLeads({ onOpen }: { onOpen: (position: HexPosition) => void }): VNode | null {
  const leads = useQuery(listOpenLeads);
  return leads?.length ? (
    <section class="open-leads">
      <h2 class="label">Open leads</h2>
      <ul>
        {leads.map((lead) => (
          <li key={hexId(lead)}>
            <button type="button" onClick={() => onOpen({ column: lead.column, row: lead.row })}>
              <CircleHelp size={20} aria-hidden />
              <span>
                <b>{lead.name}</b>{' '}
                <small>
                  {capitalised(lead.kind)}, hex <span data-testid="lead-hex">{hexLabel(lead)}</span>
                </small>{' '}
                <small>{describeLeadWay(lead)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  ) : null;
}

/** On an unexplored hex's sheet: the lead to it, if there is one. */
export function LeadToHex({ position }: { position: HexPosition }): VNode | null {
  const id = hexId(position);
  const lead = useQuery((context) => listOpenLeads(context).find((each) => hexId(each) === id), [id]);
  const rolls = useQuery(readPartRolls(position, 'lead'), [id]);
  return lead ? (
    <article class="encounter-card find-card">
      <p class="lead-words">
        <CircleHelp size={18} aria-label="Lead:" /> <span>{lead.words}</span>
      </p>
      <footer>
        <p class="hint">
          Heard on day {lead.day}, in hex {hexLabel(lead.from)}. {describeLeadWay(lead)}
        </p>
        <Button look="quiet" icon={CircleOff} onClick={() => play(dropLead(position))}>
          Drop the lead
        </Button>
        <WhyButton rolls={rolls ?? []} />
      </footer>
    </article>
  ) : null;
}
