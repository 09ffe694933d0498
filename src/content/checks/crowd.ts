// What must hold for towers, and for the prizes that hang over them.
import type { Reward } from '../schemas/reward';
import type { ThingsOf } from './relationships';

/** What hangs is taken with no button, by someone who cannot stay. */
function whyItCannotHang({ payout }: Reward): string | undefined {
  switch (payout.type) {
    case 'exit':
      return 'a door must be reachable on foot';
    case 'shop':
    case 'sideshow':
      return `a ${payout.type} is used from the floor`;
    case 'item':
      return payout.price + payout.priceStep > 0 ? 'it has a price, which would be taken without asking' : undefined;
    case 'tickets':
    case 'treats':
      return undefined;
  }
}

export function checkCrowd(thingsOf: ThingsOf): void {
  for (const { thing, report } of thingsOf('config/crowd')) {
    const { leastBodies, mostBodies } = thing.towers;
    if (mostBodies < leastBodies)
      report(['towers', 'mostBodies'], `Must not be less than leastBodies (${leastBodies}).`);
  }
  for (const { thing, report } of thingsOf('rewards')) {
    const why = thing.hangHeight > 0 && whyItCannotHang(thing);
    if (why) report(['hangHeight'], `Must be 0: ${why}.`);
  }
}
