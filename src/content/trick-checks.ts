// What must hold for launchers, tiers and Sold Out.
import type { ThingsOf } from './relationships';

export function cannonRangesAreInOrder(thingsOf: ThingsOf): void {
  for (const { thing, report } of thingsOf('launchers')) {
    const { launch } = thing;
    if (launch.type === 'cannon' && launch.shortestRange > launch.longestRange) {
      report(['launch', 'longestRange'], `Must not be less than shortestRange (${launch.shortestRange}).`);
    }
  }
}

export function soldOutBorrowsAnAct(thingsOf: ThingsOf): void {
  const acts = thingsOf('config/run').at(0)?.thing.acts;
  for (const { thing, report } of thingsOf('config/sold-out')) {
    if (acts && !acts.includes(thing.act)) {
      report(['act'], `config/run.json does not play this Act, so its last one (${acts.at(-1)}) is used.`, 'warning');
    }
  }
}
