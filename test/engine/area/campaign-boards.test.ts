import { expect, test } from 'vitest';
import { EXAMPLE_AREAS, suggestedArea } from '../../../src/engine/area/area';
import {
  boardFromSeed,
  boardsOfArea,
  campaignAreas,
  currentBoard,
  DELETABLE_AREAS,
  saveArea,
  savedAreas,
} from '../../../src/engine/area/campaign-boards';
import {
  addPiece,
  fitBoardToBox,
  removePiece,
  returnToBoard,
  rollAnotherBoard,
  rollBoard,
  saveBoard,
} from '../../../src/engine/area/commands';
import { deleteRecords } from '../../../src/engine/campaign/bin';
import { saveBox } from '../../../src/engine/campaign/terrain-box';
import { readAreaLink } from '../../../src/formats/links/area';
import { testCampaign } from '../../support/campaign';

const [forest] = EXAMPLE_AREAS;
const FENS = { name: 'Fens', compulsory: 'marsh', optional: ['river', 'woods'], excluded: [] };

function withFens() {
  const campaign = testCampaign();
  campaign.edit(saveArea(FENS));
  return { campaign, fens: campaign.ask(savedAreas)[0] };
}

const entriesOf = (campaign, { id }) => campaign.ask(boardsOfArea(id, 10)).boards.map(({ entry }) => entry);

const another = (campaign) => campaign.play(rollAnotherBoard()).outcome.board;

test('saving an area never overwrites another, and renaming leaves no copy', () => {
  const { campaign, fens } = withFens();
  expect(() => campaign.edit(saveArea({ ...FENS, name: ' FENS' }))).toThrow('already have');
  expect(() => campaign.edit(saveArea({ ...FENS, name: ' ' }))).toThrow('name');
  expect(() => campaign.edit(saveArea({ ...fens, optional: ['bog', 'rough'] }))).toThrow('same game effect');
  campaign.edit(saveArea({ ...fens, name: 'Weald' }));
  campaign.edit(saveArea(FENS));
  expect(campaign.ask(savedAreas).map(({ name }) => name)).toEqual(['Fens', 'Weald']);
});

test('an area keeps each board as it was left, through a rename and under Undo', () => {
  const { campaign, fens } = withFens();
  for (const command of [rollBoard(fens, 24), removePiece(0), rollBoard(fens, 36), rollBoard(forest, 24)])
    campaign.play(command);
  campaign.edit(saveArea({ ...fens, name: 'Levels' }));
  expect([entriesOf(campaign, fens), entriesOf(campaign, forest)]).toEqual([[3, 2], [4]]);
  expect(campaign.play(returnToBoard(2)).title).toBe('Back to a board of Levels');
  expect(campaign.ask(campaignAreas)[1]).toMatchObject({ boards: 2, last: { entry: 5 } });
  campaign.undo();
  campaign.undo();
  expect([entriesOf(campaign, fens), entriesOf(campaign, forest)]).toEqual([[3, 2], []]);
});

test('a deleted area leaves its boards to itself, and not to a new one of its name', () => {
  const { campaign, fens } = withFens();
  campaign.play(rollBoard(fens, 24));
  campaign.edit(deleteRecords(DELETABLE_AREAS, [fens.id]));
  campaign.edit(saveArea(FENS));
  const named = campaign.ask(campaignAreas).filter(({ area }) => area.name === 'Fens');
  expect(named).toMatchObject([
    { from: 'unsaved', boards: 1 },
    { from: 'own', boards: 0 },
  ]);
});

test('a new board has the area’s present types, and the last board’s size', () => {
  const { campaign, fens } = withFens();
  campaign.play(rollBoard(fens, { width: 72, height: 48 }));
  campaign.edit(saveArea({ ...fens, compulsory: 'fields' }));
  expect(campaign.ask(currentBoard).board.area.compulsory).toBe('marsh');
  expect(another(campaign)).toMatchObject({
    area: { compulsory: 'fields' },
    size: { width: 72, height: 48 },
  });
});

test('a new board for the scene follows the scene, and an own area of the same name does not', () => {
  const campaign = testCampaign();
  const { area } = another(campaign);
  campaign.play(({ state: { scene } }) => ({
    kind: 'time',
    title: 'To the mountains',
    summary: '',
    changes: {
      scene: { ...scene, water: 'none', markers: { ...scene.markers, population: 7, elevation: 7 } },
    },
  }));
  expect(area.compulsory).not.toBe('steep-hill');
  expect(another(campaign).area.compulsory).toBe('steep-hill');
  campaign.edit(saveArea({ ...FENS, name: suggestedArea(campaign.state).name }));
  campaign.play(rollBoard(campaign.ask(savedAreas)[0], 24));
  expect(another(campaign).area.compulsory).toBe('marsh');
});

test('a linked area is not taken for an own area of the same name', () => {
  const { campaign, fens } = withFens();
  const { area } = readAreaLink(new URLSearchParams('compulsory=woods&optional=river,rough&name=Fens'));
  campaign.play(saveBoard(boardFromSeed(area, 24, 7)));
  expect([another(campaign).area.compulsory, entriesOf(campaign, fens)]).toEqual(['woods', []]);
});

test('the campaign’s box limits new boards and added pieces, and never keeps a board from opening', () => {
  const campaign = testCampaign();
  const woodsOn = ({ pieces }) => pieces.filter(({ type }) => type === 'woods').length;
  campaign.edit(saveBox({ woods: 0, hills: 0, rough: 0, marshes: 0, fields: 0, houses: 0 }));
  expect(campaign.ask(currentBoard).board.pieces.length).toBeGreaterThan(3);
  expect(() => campaign.play(rollBoard(forest, 24))).toThrow('Bring 2 more woods');
  campaign.edit(saveBox(undefined));
  expect(woodsOn(campaign.play(rollBoard(forest, { width: 96, height: 48 })).outcome.board)).toBeGreaterThan(
    2,
  );
  campaign.edit(saveBox({ woods: 2 }));
  expect([campaign.play(fitBoardToBox).outcome.board, another(campaign)].map(woodsOn)).toEqual([2, 2]);
  expect(() => campaign.play(addPiece('woods'))).toThrow('1 more wood');
});
