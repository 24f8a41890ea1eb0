import { describe, expect, it } from 'vitest';
import { meetingOfLink } from '../../../src/engine/encounter/linked-meeting';
import { encounterLink, lairLink, readEncounterLink } from '../../../src/formats/links/encounter';

const read = (link) => readEncounterLink(new URLSearchParams(link.replace(/^.*\?/, '')), 99);

describe('an encounter link', () => {
  it('is not the campaign’s screen', () => expect(read('')).toBeUndefined());

  it('carries every choice there and back', () => {
    const setting = {
      region: 'waterborne',
      ns: 'north',
      ew: 'east',
      terrain: 'marshy',
      waterway: 'sea',
      roll: 11,
      choose: 'NPC Party',
      horde: true,
      falseOneIn: 20,
      banner: 13,
      fiend: 12,
    };
    expect(read(encounterLink(setting, 7))).toEqual({ shows: 'encounter', seed: 7, setting });
    expect(read(lairLink(0))).toEqual({ shows: 'lair', seed: 0 });
  });

  it('carries parts that were rolled again or thrown, and changes only those', () => {
    const { setting } = read('region=keep&roll=10&seed=7');
    const parts = {
      number: { entered: [4] },
      reaction: { again: 2, entered: [12] },
      surprise: { entered: [undefined, 1] },
    };
    expect(read(encounterLink(setting, 7, parts)).parts).toEqual(parts);
    const [plain, changed] = [meetingOfLink(setting, 7), meetingOfLink(setting, 7, parts)];
    expect(changed).toMatchObject({
      groups: [{ count: 4 }],
      reaction: 'Friendly',
      surprised: { monsters: true },
    });
    expect([changed.activity, changed.sighting]).toEqual([plain.activity, plain.sighting]);
  });

  it('gives a link of options alone the spare seed', () => {
    expect([read('region=keep').seed, read('lair=1').seed]).toEqual([99, 99]);
  });

  it.each([
    ['region=moon&seed=1', 'region is “moon”'],
    ['region=keep&roll=21&seed=1', 'roll is “21”, but it must be a whole number from 2 to 20'],
    ['region=keep&ns=up&seed=1', 'ns is “up”'],
    ['region=keep&choose=Balrog&seed=1', 'choose is “Balrog”'],
    ['region=keep&seed=x', 'seed is “x”'],
    ['region=keep&reaction=high&seed=1', 'reaction is “high”'],
    ['seed=1', 'no region'],
  ])('%s is refused', (link, message) => expect(() => read(link)).toThrow(message));
});
