import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battleLink, readBattleLink } from '../../../src/formats/links/battle';

const read = (query) => readBattleLink(new URLSearchParams(query), 99);

describe('a battle link', () => {
  it('is the campaign’s table when it has no parameters', () => {
    expect(read('')).toBeUndefined();
  });

  it('needs only a seed, and is written as briefly', () => {
    const link = read('seed=7');
    expect(link).toEqual({
      seed: 7,
      options: { width: 60, length: 96, startLine: 9, secondPass: false, riverEnd: 'swamp' },
    });
    expect(battleLink(link)).toBe('#/battle?seed=7');
  });

  it('takes the spare seed when it has options alone', () => {
    expect(battleLink(read('width=4.5&west=guns:1&east=infantry:2,cavalry:1'))).toBe(
      '#/battle?seed=99&width=4.5&west=guns:1&east=infantry:2,cavalry:1',
    );
  });

  it.each([
    'seed=7&houses=3&box=woods:1,hills:2,fields:0,houses:4',
    'seed=7&dice=22222266666',
    'seed=7&west=guns:1&east=infantry:2&move=5',
  ])('is written as it was read: %s', (query) => {
    expect(battleLink(read(query))).toBe(`#/battle?${query}`);
  });

  it('reads a box, and takes an empty one for none', () => {
    expect(read('seed=7&box=woods:1,fields:0').options.box).toEqual({ woods: 1, fields: 0 });
    expect(['seed=7&box=', 'seed=7&box=,'].map(read)).toEqual([read('seed=7'), read('seed=7')]);
  });

  it('carries every option and both armies', () => {
    const army = fc.record({
      infantry: fc.integer({ min: 1, max: 999 }),
      cavalry: fc.nat(3),
      guns: fc.nat(3),
    });
    const options = fc.record({
      width: fc.integer({ min: 48, max: 72 }),
      length: fc.integer({ min: 72, max: 120 }),
      startLine: fc.constantFrom(6, 9, 12),
      secondPass: fc.boolean(),
      riverEnd: fc.constantFrom('swamp', 'west'),
    });
    const forces = fc.record({ seed: fc.nat(), armies: fc.record({ west: army, east: army }) });
    fc.assert(
      fc.property(fc.record({ seed: fc.nat(), options, forces }), (link) => {
        expect(read(battleLink(link).split('?')[1])).toEqual(link);
      }),
    );
  });

  it.each([
    ['seed=seven', /seed is “seven”/],
    ['seed=1&v=2', /v is “2”/],
    ['width=3', /width is “3”.*from 4 to 6/],
    ['length=long', /length is “long”.*from 6 to 10/],
    ['start=7', /start is “7”.*6, 9 or 12/],
    ['second=yes', /second is “yes”/],
    ['exit=north', /exit is “north”/],
    ['west=infantry:4', /no east army/],
    ['forces=3', /no west army/],
    ['west=&east=guns:1', /West’s army is empty/],
    ['west=infantry:-4&east=guns:1', /“-4” infantry/],
    ['west=guns:1&east=dragons:2', /East’s army has an unknown type, “dragons”/],
    ['box=woods', /box is “woods”.*like woods:2/],
    ['box=woods:', /box is “woods:”/],
    ['box=woods:two', /“two” woods/],
    ['box=towers:1', /unknown kind, “towers”/],
    ['houses=0', /houses is “0”.*from 1 to 30/],
    ['dice=1270', /dice is “1270”/],
    ['move=3', /no west army/],
    ['west=8&east=guns:1', /west army is “8”.*infantry:8/],
  ])('names the bad part of %s', (query, message) => {
    expect(() => read(query)).toThrow(message);
  });
});
