import type { Trial } from '../../content/schemas/sideshow';
import { secondsOf, ticksOf } from '../../core/time';
import type { RunningTrial } from '../../sim/places/places-state';
import { isInLight } from '../../sim/places/sideshows';
import { rewardOf } from '../../sim/rewards/reward-of';
import type { World } from '../../sim/world';
import type { TrialView } from '../view-data';
import type { StoreUpdate, UiFrame } from './reader';

/** The meter moves in this many steps, so that it is not redrawn on every frame. */
const STEPS = 50;

/** The Sideshow that was begun last. */
export function readTrialView({ world }: UiFrame, ui: StoreUpdate): void {
  const running = world.state.act.places.trials.at(-1);
  if (!running) return ui.set('trial', null);
  const { name, icon, payout } = rewardOf(world, running.entity);
  const progress = payout.type === 'sideshow' ? progressOf(world, running, payout.trial) : undefined;
  if (!progress) return ui.set('trial', null);
  const share = Math.floor(progress.share * STEPS) / STEPS;
  const shown = ui.shown.trial;
  if (shown?.goal !== progress.goal || shown.share !== share)
    ui.set('trial', { name, icon, goal: progress.goal, share });
}

function progressOf(world: World, running: RunningTrial, trial: Trial): Pick<TrialView, 'goal' | 'share'> | undefined {
  switch (trial.type) {
    case 'none':
      return undefined;
    case 'spin':
      return { goal: 'Round and round it goes', share: running.ticks / ticksOf(trial.seconds) };
    case 'spotlight': {
      const secondsLeft = Math.ceil(trial.limitSeconds - secondsOf(running.ticks));
      const goal = isInLight(world, running.entity, trial)
        ? 'Stay in the light'
        : `Back to the light! ${secondsLeft} s`;
      return { goal, share: running.litTicks / ticksOf(trial.seconds) };
    }
    case 'elites': {
      const left = running.elitesToCome + running.eliteSerials.length;
      return { goal: `${left} ${left === 1 ? 'challenger' : 'challengers'} to beat`, share: 1 - left / trial.count };
    }
  }
}
