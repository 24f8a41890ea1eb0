import type { VNode } from 'preact';
import type { Mend } from '../../../engine/tables/mends';
import type { Problem } from '../../../engine/tables/problems';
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
