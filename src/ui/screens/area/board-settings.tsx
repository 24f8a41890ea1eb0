// What a board was made from, its area and the terrain box, and what to do once either has changed.
import { MapPinned } from 'lucide-preact';
import type { VNode } from 'preact';
import { areaInWords, hasSameTypes, SCENE_AREA_ID } from '../../../engine/area/area';
import { areaNow, type CampaignBoard, sampleBoard } from '../../../engine/area/campaign-boards';
import { fitBoardToBox, saveBoard } from '../../../engine/area/commands';
import { beyondBox, boxFaultOf } from '../../../engine/area/fit-box';
import type { Command } from '../../../engine/campaign/command';
import { saveBox, savedBox } from '../../../engine/campaign/terrain-box';
import { Refusal } from '../../../engine/refusal';
import type { TerrainBox } from '../../../engine/terrain/box';
import type { AreaLink } from '../../../formats/links/area';
import { Button } from '../../kit/button';
import { MenuItem } from '../../kit/menu';
import { edit } from '../../session/actions';
import { useQuery } from '../../session/queries';
import { BoxMenu } from '../../views/map/box-sheet';

interface BoardSettingsProps {
  campaignBoard: CampaignBoard;
  saved: boolean;
  onPlay: (command: Command<'area'>) => unknown;
  onAreas: () => void;
}

export function BoardSettings({ campaignBoard, saved, onPlay, onAreas }: BoardSettingsProps): VNode {
  const { board, seed } = campaignBoard;
  const byHand = seed === undefined;
  const now = useQuery(
    (context) => ({ box: savedBox(context), was: board.area, area: areaNow(board.area, context) }),
    [board],
  );
  const types = board.pieces.map(({ type }) => type);
  const lacking = beyondBox(types, now?.box);
  const fault = boxFaultOf(board.area, now?.box);

  async function changeBox(box: TerrainBox | undefined): Promise<boolean> {
    if (!(await edit(saveBox(box)))) return false;
    if (byHand) return true;
    if (beyondBox(types, box)) {
      if (!boxFaultOf(board.area, box)) onPlay(fitBoardToBox);
    } else if (!saved) {
      // A board that is not yet stored follows the campaign's box, so one that has to stay is stored.
      const next = sampleBoard(board.area, board.size, seed, box).board;
      if (JSON.stringify(next.pieces) !== JSON.stringify(board.pieces)) onPlay(saveBoard(campaignBoard));
    }
    return true;
  }

  return (
    <>
      {now && !hasSameTypes(now.was, now.area) && (
        <p class="panel hint">
          {now.area.id === SCENE_AREA_ID ? 'The scene' : 'This area'} has changed since this board was made. A
          new board will follow it. {areaInWords(now.area)}.
        </p>
      )}
      <BoxMenu box={now?.box} onChange={changeBox}>
        <MenuItem
          icon={MapPinned}
          label="Choose or define an area"
          hint="And the size of the board"
          onClick={onAreas}
        />
      </BoxMenu>
      {(fault || lacking) && (
        <div class="panel stack" role="status">
          <p class="hint">{fault ?? `This board needs ${lacking} than your terrain box holds.`}</p>
          {!fault && (
            <Button onClick={() => onPlay(fitBoardToBox)}>
              {byHand ? 'Dice one that fits' : 'Fit it to my box'}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

interface LinkBoxProps {
  link: AreaLink;
  onChange: (box: TerrainBox | undefined) => void;
}

/** A link's box is only part of the link. */
export function LinkBox({ link, onChange }: LinkBoxProps): VNode {
  function change(box: TerrainBox | undefined): void {
    const fault = boxFaultOf(link.area, box);
    if (fault) throw new Refusal(fault);
    onChange(box);
  }
  return <BoxMenu box={link.box} onChange={change} />;
}
