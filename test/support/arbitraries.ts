import fc from 'fast-check';
import { LOCKABLE } from '../../src/engine/environment/house-rules';

const position = fc.integer({ min: 1, max: 7 });

export const anyRank = fc.integer({ min: 1, max: 10 });

export const anyMarkers = fc.record({
  population: position,
  elevation: position,
  weather: position,
  temperature: position,
  wind: position,
  direction: fc.integer({ min: 0, max: 7 }),
});

/** At most one steer each for height, people and water. */
const anySteers = fc
  .tuple(
    fc.constantFrom([], ['uphill'], ['downhill']),
    fc.constantFrom([], ['people'], ['wild']),
    fc.subarray(['water']),
  )
  .map((steers) => steers.flat());

export const anyRules = fc.record(
  {
    gentle: fc.boolean(),
    frontier: fc.boolean(),
    locks: fc.subarray([...LOCKABLE]),
    staying: fc.boolean(),
    steers: anySteers,
    windOff: fc.boolean(),
    waterOff: fc.boolean(),
  },
  { requiredKeys: [] },
);
