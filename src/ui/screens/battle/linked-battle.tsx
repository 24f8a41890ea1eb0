import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { battleFromSeed, saveForces, saveTable } from '../../../engine/battle/commands';
import type { Forces } from '../../../engine/battle/forces';
import { deployed, nextMove, ordered } from '../../../engine/battle/moves';
import { moveInWords } from '../../../engine/battle/words';
import { type BattleLink, battleLink } from '../../../formats/links/battle';
import { Button, IconButton } from '../../kit/button';
import { announce, attempt } from '../../kit/messages';
import { navigate } from '../../session/route';
import { freshSeed } from '../../session/seeded-link';
import { adopt, LinkActions } from '../../views/map/map-actions';
import { BattleScreen, type Controls } from './battle-screen';

/** A table from a link. Changing it makes another link, and its moves are counted here until it is used. */
export function LinkedBattle({ link }: { link: BattleLink }): VNode {
  const battle = useMemo(() => battleFromSeed(link.seed, link.options), [link]);
  const [steps, setSteps] = useState<Forces[]>(() =>
    link.forces ? [deployed(link.forces.armies, link.forces.seed)] : [],
  );
  const forces = steps.at(-1);

  const relink = (changes: Partial<BattleLink>): void => navigate(battleLink({ ...link, ...changes }));

  function step(change: (before: Forces) => Forces): Forces | undefined {
    const next = forces && change(forces);
    if (next) setSteps([...steps, next]);
    return next;
  }

  function undo(): void {
    setSteps(steps.slice(0, -1));
    announce('Undone');
  }

  function advance(): void {
    const next = step(nextMove);
    if (next) announce(moveInWords(next));
  }

  const anotherTable = (seed: number): string => battleLink({ options: link.options, seed });
  const controls: Controls = {
    rollTable: () => navigate(anotherTable(freshSeed())),
    changeTable: (options) => relink({ options }),
    rollForces: (armies) => relink({ forces: { armies, seed: forces ? freshSeed() : link.seed } }),
    giveOrder: (order) => attempt(() => step((before) => ordered(before, order))),
  };

  return (
    <BattleScreen
      game={{ battle, forces, armies: forces?.armies }}
      controls={controls}
      origin={{ seed: link.seed }}
      actions={(forcesButton) =>
        forces ? (
          <>
            <IconButton look="plain" icon={Undo2} label="Undo" disabled={steps.length < 2} onClick={undo} />
            <Button onClick={() => adopt('table', saveTable(battle), saveForces(forces))}>
              Use this table
            </Button>
            <Button look="primary" onClick={advance}>
              Next move
            </Button>
          </>
        ) : (
          <LinkActions noun="table" linkWith={anotherTable} save={saveTable(battle)}>
            {forcesButton}
          </LinkActions>
        )
      }
    />
  );
}
