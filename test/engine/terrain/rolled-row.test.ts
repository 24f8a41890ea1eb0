import { describe, expect, it } from 'vitest';
import { standIn } from '../../../src/engine/campaign/table-commands';
import { exchangeTables } from '../../../src/engine/campaign/table-edits';
import { explainScene } from '../../../src/engine/environment/explanation';
import { sceneField } from '../../../src/engine/field/encounter-field';
import { rowsOf } from '../../../src/engine/tables/table';
import { TERRAIN_TABLES } from '../../../src/engine/terrain/terrain';
import { testCampaign } from '../../support/campaign';
import { drawCards, enterCards } from '../../support/cards';
import { ownTable } from '../encounter/support';

/** The scene's ground and its field's sections, after a draw with `text` as the only row of every terrain table. */
function groundsWith(text) {
  const campaign = testCampaign();
  const land = { ...ownTable('Land'), dice: 'd100', rows: [{ min: 1, max: 100, text }] };
  campaign.edit(exchangeTables([], [land, ownTable('Builders', 'giants', 'elves')]));
  campaign.play(standIn(land.id, Object.values(TERRAIN_TABLES)));
  campaign.play(drawCards);
  const sections = campaign.ask(sceneField).field.sections.map((section) => section.text);
  return { scene: campaign.state.scene.ground.row.text, sections };
}

describe('a player’s terrain table', () => {
  it('has its dice and tables rolled, once for the scene and the party’s section alike', () => {
    const { scene, sections } = groundsWith('2d6 stones, raised by [[Builders]]');
    for (const text of [scene, ...sections])
      expect(text).toMatch(/^([2-9]|1[0-2]) stones, raised by (giants|elves)$/);
    expect(sections).toContain(scene);
  });

  it('gives the chance of the ground over all the rows that have it', () => {
    const campaign = testCampaign();
    const rows = rowsOf([1, 10, 'Heath'], [11, 60, 'Scree'], [61, 80, 'Heath'], [81, 100, 'Tarn']);
    const land = { ...ownTable('Land'), dice: 'd100', rows };
    campaign.edit(exchangeTables([], [land]));
    campaign.play(standIn(land.id, Object.values(TERRAIN_TABLES)));
    campaign.play(enterCards(6, 9));
    const why = explainScene(campaign.state.scene, campaign.state.rules).at(-1);
    expect(why).toMatchObject({ result: 'Heath', range: '1-10, 61-80', chance: expect.closeTo(0.3) });
  });

  it('does not stop a draw when a table that it names has gone', () => {
    expect(groundsWith('Ruins of [[Nowhere]]').scene).toBe('Ruins of Nowhere');
  });
});
