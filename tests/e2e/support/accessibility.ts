import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { whilePainted } from './painting';

/** What axe rates serious or critical, in the page itself. */
export async function findSeriousFaults(page: Page) {
  const axe = new AxeBuilder({ page }).options({ iframes: false, resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await whilePainted(page, () => axe.analyze());
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
