import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../../engine/battle/commands';
import { type BattleOptions, withBox } from '../../../engine/battle/options';
import { saveBox } from '../../../engine/campaign/terrain-box';
import { boxInWords, isSameBox, type TerrainBox } from '../../../engine/terrain/box';
import { Button } from '../../kit/button';
import { edit } from '../../session/actions';
import { BoxMenu } from '../../views/map/box-sheet';

interface TableBoxProps {
  game: Game;
  /** The campaign keeps its own box. A link's box is only part of the link. */
  isOwn: boolean;
  onOptions: (options: BattleOptions) => unknown;
  /** More items for the menu. */
  children: ComponentChildren;
}

/** The terrain box, and what can be done about a table that was thrown for another. */
export function TableBox({ game: { battle, box, saved }, isOwn, onOptions, children }: TableBoxProps): VNode {
  const { options } = battle.table;

  async function changeBox(changed: TerrainBox | undefined): Promise<boolean> {
    if (isOwn && !(await edit(saveBox(changed)))) return false;
    // A table that is not yet stored follows the campaign's box by itself.
    if ((saved || !isOwn) && !isSameBox(changed, options.box)) onOptions(withBox(options, changed));
    return true;
  }

  return (
    <>
      <BoxMenu box={box} onChange={changeBox}>
        {children}
      </BoxMenu>
      {!isSameBox(box, options.box) && (
        <div class="panel stack">
          <p class="hint">
            This table was thrown{' '}
            {options.box ? `for a box of ${boxInWords(options.box)}` : 'without your box'}.
          </p>
          {box ? (
            <Button onClick={() => onOptions(withBox(options, box))}>Fit it to my box</Button>
          ) : (
            <Button onClick={() => changeBox(options.box)}>Keep that as my box</Button>
          )}
        </div>
      )}
    </>
  );
}
