import type { Trial } from '../../content/schemas/sideshow';
import type { Frozen } from '../../core/freeze';
import { secondsOf, ticksOf } from '../../core/time';
import { isLightHeld, latestTrialOf, rewardOf, type RunningTrial, type RunView } from '../../sim/read';
import { countOf } from '../../text/format';
import type { TrialView } from '../view-data';
import type { StoreUpdate, UiFrame } from './reader';

/** The meter moves in this many steps, so that it is not redrawn on every frame. */
const STEPS = 50;

/** The Sideshow that the local player began last. */
export function readTrialView({ run }: UiFrame, ui: StoreUpdate): void {
  const running = latestTrialOf(run, run.player);
  if (!running) return ui.set('trial', null);
  const { name, icon, payout } = rewardOf(run, running.entity);
  const progress = payout.type === 'sideshow' ? progressOf(run, running, payout.trial) : undefined;
  if (!progress) return ui.set('trial', null);
  const share = Math.floor(progress.share * STEPS) / STEPS;
  const shown = ui.shown.trial;
  if (shown?.goal !== progress.goal || shown.share !== share)
    ui.set('trial', { name, icon, goal: progress.goal, share });
}

function progressOf(
  run: RunView,
  running: Frozen<RunningTrial>,
  trial: Trial,
): Pick<TrialView, 'goal' | 'share'> | undefined {
  switch (trial.type) {
    case 'none':
      return undefined;
    case 'spin':
      return { goal: 'Round and round it goes', share: running.ticks / ticksOf(trial.seconds) };
    case 'spotlight': {
      const secondsLeft = Math.ceil(trial.limitSeconds - secondsOf(running.ticks));
      const goal = isLightHeld(run, running.entity, trial)
        ? 'Stay in the circle'
        : `Back to the circle! ${secondsLeft} s`;
      return { goal, share: running.litTicks / ticksOf(trial.seconds) };
    }
    case 'elites': {
      const left = running.elitesToCome + running.eliteSerials.length;
      return { goal: `${countOf(left, 'challenger')} to beat`, share: 1 - left / trial.count };
    }
  }
}
