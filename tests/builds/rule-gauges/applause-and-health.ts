import { closenessMultiplier } from '../../../src/sim/rules/closeness';
import { healPlayer } from '../../../src/sim/rules/health';
import { FULL_APPLAUSE } from '../../../src/sim/state/tricks';
import { applaud } from '../../../src/sim/tricks/applause';
import { blow } from '../../support/rulebook';
import { play } from '../../support/stage';
import { added, damageTo, reduced, scaled, sturdy, ticksWhile } from './support';

function lossTo(world, player, damage) {
  const before = player.health;
  blow(world, damage);
  return before - player.health;
}

/** The multiplier is then 2. */
const doubleMultiplier = (player) => (player.tricks.nearness = 1);

export const APPLAUSE_AND_HEALTH_GAUGES = {
  multiplierBonus: {
    measure(world, player) {
      applaud(world, player, 'bounce');
      player.tricks.flair = 0;
      doubleMultiplier(player);
      return closenessMultiplier(world, player) - 1;
    },
    promise: scaled,
  },
  multiplierDamage: {
    measure: (world, player) => doubleMultiplier(player) && damageTo(world, sturdy(world, 0, 3)),
    promise: scaled,
  },
  multiplierHurt: {
    measure: (world, player) => doubleMultiplier(player) && lossTo(world, player, 10),
    promise: scaled,
  },
  lastingFlair: {
    measure(world, { tricks }) {
      tricks.flair = 1;
      play(world, 120);
      const kept = tricks.flair;
      blow(world);
      return kept - tricks.flair;
    },
    promise: (was) => was + 1,
  },
  applauseGain: {
    measure(world, player) {
      applaud(world, player, 'close-call');
      return player.tricks.applause;
    },
    promise: scaled,
  },
  trickWear: {
    measure(world, player) {
      applaud(world, player, 'close-call');
      const first = player.tricks.applause;
      applaud(world, player, 'close-call');
      return 2 * first - player.tricks.applause;
    },
    promise: scaled,
  },
  ovationSeconds: {
    measure(world, { tricks }) {
      tricks.applause = FULL_APPLAUSE;
      play(world, 1);
      return ticksWhile(world, () => tricks.ovationTicksLeft > 0) / 60;
    },
    promise: added,
  },
  damageTaken: { measure: (world, player) => lossTo(world, player, 20), promise: scaled },
  healing: {
    measure(world, player) {
      player.health = 1;
      healPlayer(world, player, 20);
      return player.health - 1;
    },
    promise: scaled,
  },
  ticketShield: {
    measure(world, player) {
      player.progress.tickets = 100;
      const lost = lossTo(world, player, 50);
      return [lost, lost + 100 - player.progress.tickets];
    },
    promise: ([lost, whole], n) => [reduced(lost, n), whole],
  },
  applauseShield: {
    measure(world, player) {
      player.tricks.applause = 90;
      const lost = lossTo(world, player, 40);
      return [lost, lost + (90 - player.tricks.applause) / 2];
    },
    promise: ([lost, whole], n) => [reduced(lost, n), whole],
  },
  deferredHurt: {
    measure(world, player) {
      const lossAfter = (interrupt) => {
        player.health = 100;
        blow(world, 10);
        interrupt();
        play(world, 120);
        return 100 - player.health;
      };
      return [lossAfter(() => applaud(world, player, 'bounce')), lossAfter(() => {})];
    },
    promise: ([cancelled, whole], n) => [reduced(cancelled, n), whole],
  },
};
