import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { NAMEABLE } from '../../../engine/built-in-tables';
import { DICE_LIMIT } from '../../../engine/chance/formula';
import { type Draft, quoted } from '../../../engine/tables/draft';
import { diceOverLimitIn, referencesIn, relinked } from '../../../engine/tables/follow-up';
import type { Mend } from '../../../engine/tables/mends';
import type { Problem } from '../../../engine/tables/problems';
import { idOfName } from '../../../engine/tables/table';
import { someOf } from '../../../formats/tables/reading';
import { Button } from '../../kit/button';
import { Alert } from '../../kit/message-area';
import { useFirst } from './hooks';

const PROBLEMS_AT_A_TIME = 10;

interface ProblemListProps {
  problems: readonly Problem[];
  onMend: (mend: Mend) => void;
  onGoTo?: (row: number) => void;
}

export function ProblemList({ problems, onMend, onGoTo }: ProblemListProps): VNode | null {
  const [shown, more] = useFirst(problems, PROBLEMS_AT_A_TIME, 'problems');
  if (problems.length === 0) return null;
  return (
    <Alert>
      <div class="stack tables-problems">
        {shown.map(({ message, mend, row }) => (
          <div key={message} class="row">
            <p data-testid="table-problem">{message}</p>
            {mend && <Button onClick={() => onMend(mend)}>{mend.label}</Button>}
            {onGoTo && row !== undefined && (
              <Button look="quiet" onClick={() => onGoTo(row)}>
                Go to row {row + 1}
              </Button>
            )}
          </div>
        ))}
        {more}
      </div>
    </Alert>
  );
}

const BUILT_IN_NAMES = new Set(NAMEABLE.map(({ name }) => idOfName(name)));

interface MissingProps {
  draft: Draft;
  exists: (id: string) => boolean;
  onChange: (draft: Draft) => void;
}

/** In Obsidian, [[Goblin]] is more often a link to a note than a roll on a table. */
export function MissingTables({ draft, exists, onChange }: MissingProps): VNode | null {
  const isMissing = (name: string): boolean => !exists(idOfName(name)) && !BUILT_IN_NAMES.has(idOfName(name));
  const missing = [...new Set(draft.rows.flatMap(({ text }) => referencesIn(text)))].filter(isMissing);
  if (missing.length === 0) return null;
  const makePlain = (): void =>
    onChange({
      ...draft,
      rows: draft.rows.map((row) => ({
        ...row,
        text: relinked(row.text, (name) => (isMissing(name) ? name : undefined)),
      })),
    });
  return (
    <div class="tables-note">
      <p>Its rows roll on {someOf(missing.map(quoted))}, which you don’t have yet.</p>
      <Button onClick={makePlain}>Keep as plain words</Button>
    </div>
  );
}

/** The table can be rolled, but not a row that has such dice. */
export function TooManyDice({ rows }: Pick<Draft, 'rows'>): VNode | null {
  const index = useMemo(() => rows.findIndex(({ text }) => diceOverLimitIn(text)), [rows]);
  const dice = diceOverLimitIn(rows[index]?.text ?? '');
  if (!dice) return null;
  return (
    <Alert>
      <p data-testid="table-problem">
        Row {index + 1} asks for {dice}. {DICE_LIMIT}
      </p>
    </Alert>
  );
}
