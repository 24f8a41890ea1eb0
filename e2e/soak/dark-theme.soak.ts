import { test } from '../support/app';
import { expectAccessible, takeTour } from '../support/audit';
import { TOURS } from '../support/tours';

/** A theme changes only colours, and accessibility.spec.ts runs the other rules. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

test.use({ colorScheme: 'dark' });

for (const [name, stops] of Object.entries(TOURS)) {
  test(`${name}: passes axe in the dark theme`, ({ page }) =>
    takeTour(page, stops, () => expectAccessible(page, COLOUR_RULES)));
}
