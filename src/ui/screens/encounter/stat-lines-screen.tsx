import { Pencil, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DELETABLE_STAT_LINES, statLineId } from '../../../engine/encounter/stat-lines';
import { Button, IconButton } from '../../kit/button';
import { Screen } from '../../kit/frame';
import { useRecords } from '../../session/queries';
import { StatLineSheet } from '../../views/encounter/stat-lines';
import { Bin, moveToBin } from '../../views/history/bin';
import './screen.css';

export function StatLinesScreen(): VNode {
  const lines = useRecords('stat-line');
  const [editing, setEditing] = useState<string[]>();
  return (
    <Screen
      title="Your own stat lines"
      actions={
        <Button look="primary" icon={Plus} onClick={() => setEditing([])}>
          New stat line
        </Button>
      }
    >
      <div class="stack">
        <p>
          The app has no game’s statistics. Keep a few lines of your own against any creature, and they show
          whenever it is met on <a href="#/encounter">Encounter</a>.
        </p>
        <ul class="stack">
          {lines?.map((line) => (
            <li key={line.creature} class="panel row apart regions-row">
              <h2>{line.creature}</h2>
              <div class="row">
                <IconButton
                  icon={Pencil}
                  label={`Edit ${line.creature}`}
                  onClick={() => setEditing([line.creature])}
                />
                <IconButton
                  icon={Trash2}
                  label={`Remove ${line.creature}`}
                  onClick={() => moveToBin(DELETABLE_STAT_LINES, [statLineId(line.creature)])}
                />
              </div>
              <p class="regions-stat-line">{line.text}</p>
            </li>
          ))}
        </ul>
        <Bin of={DELETABLE_STAT_LINES} />
      </div>
      {editing && <StatLineSheet creatures={editing} onClose={() => setEditing(undefined)} />}
    </Screen>
  );
}
