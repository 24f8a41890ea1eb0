import { afterEach, expect, test, vi } from 'vitest';
import { canShare } from '../../src/platform/share';

const LIMIT = 50 * 1024 * 1024;

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['Chromium', { userAgentData: {} }, [true, false]],
  ['another browser', {}, [true, true]],
])('Share is offered in %s only for a size that it takes', (_, browser, offered) => {
  vi.stubGlobal('navigator', { ...browser, canShare: () => true });
  expect([LIMIT, LIMIT + 1].map((size) => canShare({ files: [{ size }] }))).toEqual(offered);
});
