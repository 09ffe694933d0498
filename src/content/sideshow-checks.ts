import type { ThingsOf } from './relationships';

export function checkSideshows(thingsOf: ThingsOf): void {
  const rewards = thingsOf('rewards');
  const exits = rewards.filter(({ thing }) => thing.payout.type === 'exit').map(({ thing }) => thing.id);
  for (const { thing, report } of rewards) {
    if (thing.payout.type !== 'sideshow') continue;
    const { trial, prizes } = thing.payout;
    if (trial.type === 'spotlight' && trial.limitSeconds <= trial.seconds)
      report(['payout', 'trial', 'limitSeconds'], `Must be more than seconds (${trial.seconds}), or nobody can win.`);
    prizes.forEach(({ gifts }, prize) =>
      gifts.forEach((gift, index) => {
        if (gift.type === 'reward' && exits.includes(gift.reward))
          report(['payout', 'prizes', prize, 'gifts', index, 'reward'], 'This ends the Act, so it cannot be a prize.');
      }),
    );
  }
}
