// A hidden find, and the name of its hex, must stay out of all that the players could see or hear.
import { expect, test } from 'vitest';
import { namePlace } from '../../../src/engine/campaign/places';
import { setLock } from '../../../src/engine/campaign/referee-commands';
import { siteIn } from '../../../src/engine/campaign/site';
import { newField, rerollSection } from '../../../src/engine/field/commands';
import { currentField } from '../../../src/engine/field/encounter-field';
import { pauseJourney, putPartyAt } from '../../../src/engine/journey/commands';
import { makeFind, removeFind, revealFind } from '../../../src/engine/journey/find-commands';
import { prepareHex } from '../../../src/engine/journey/prepare-commands';
import { mapWindow, neighbourhoodOf } from '../../../src/engine/journey/queries';
import { beyondInWords } from '../../../src/engine/journey/words';
import { draw } from '../../../src/engine/play/draw';
import { goBack } from '../../../src/engine/play/go-back';
import { at } from '../journey/support';
import { plainsJourney } from '../journey/travelling';

const NORTH = at('5049');

/** The party has just entered 5049, where the referee has put a lair and revealed it. */
function atLair() {
  const journey = plainsJourney();
  journey.play(makeFind(NORTH, 'lair'));
  journey.play(revealFind(NORTH, true));
  journey.move('N', 2, 7);
  return journey;
}

test.each(['prepared', 'given'])(
  'a secret name that was %s is in no direction button and no title for Undo',
  (how) => {
    const journey = plainsJourney();
    journey.play(makeFind(NORTH, 'lair'));
    if (how === 'prepared') journey.play(prepareHex(NORTH, { name: 'Cult hideout' }));
    const first = journey.move('N', 2, 7);
    if (how === 'given') journey.edit(namePlace('Cult hideout', siteIn(journey.state)));
    function tellAll() {
      journey.move('S', 2, 7);
      const around = neighbourhoodOf(at('5050'), journey.ask(mapWindow()));
      const button = beyondInWords(around, 'N', journey.state);
      const move = journey.move('N', 2, 7);
      journey.move('S', 2, 7);
      return [button, move.title, journey.play(putPartyAt(NORTH)).title];
    }
    expect([first.title, ...tellAll()].join()).not.toContain('Cult');
    journey.play(revealFind(NORTH, true));
    for (const words of tellAll()) expect(words).toContain('Cult hideout');
  },
);

test.each([
  ['hidden', revealFind(NORTH, false)],
  ['removed', removeFind(NORTH)],
])('a find that is %s leaves a field that was edited, which keeps its sections', (_, command) => {
  const journey = atLair();
  journey.play(rerollSection(0));
  const before = journey.ask(currentField).field;
  expect(before.options.find).toBe('lair');
  journey.play(command);
  const after = journey.ask(currentField).field;
  expect(after.options.find).toBeUndefined();
  expect(after.sections).toEqual(before.sections);
});

test('a find that is hidden leaves a new field that was rolled for its hex', () => {
  const journey = atLair();
  journey.play(newField(journey.ask(currentField).field.options));
  journey.play(revealFind(NORTH, false));
  expect(journey.ask(currentField).field.options.find).toBeUndefined();
});

test('Go back on a paused journey finds the hex as it is now', () => {
  const journey = atLair();
  journey.edit(namePlace('Cult hideout', siteIn(journey.state)));
  journey.play(pauseJourney);
  journey.play(draw());
  journey.play(revealFind(NORTH, false));
  const { title, state } = journey.play(goBack());
  expect(state.site.hex).toEqual(NORTH);
  expect(state.scene.find).toBeUndefined();
  expect(title).toBe('Go back');
});

test('a ground lock carries the ground off the map, and not the find or the sea', () => {
  const journey = atLair();
  journey.play(prepareHex(at('5048'), { sea: true }));
  const { ground } = journey.state.scene;
  function drawOffMap() {
    for (const command of [pauseJourney, setLock('ground', true), draw()]) journey.play(command);
    return journey.state.scene;
  }
  const inland = drawOffMap();
  expect([inland.ground, inland.find]).toEqual([ground, undefined]);
  journey.play(putPartyAt(NORTH));
  journey.move('N', 2, 7);
  const ashore = drawOffMap();
  expect(ashore.sea).toBeUndefined();
  expect(ashore.ground.row.text).not.toBe('Open sea');
});
