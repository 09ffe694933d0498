import { shallow } from 'zustand/vanilla/shallow';
import type { Reward } from '../../content/schemas/reward';
import { length2 } from '../../core/maths';
import { NEVER, readPrompt, rewardOf, type RunView } from '../../sim/read';
import type { PromptView } from '../view-data';
import type { StoreUpdate, UiFrame } from './reader';

/** In u, on the floor plan. A hanging prize is out of the picture for whoever stands under it. */
const UNDER_DISTANCE = 4.5;

/** One that is still to be taken, within this distance on the floor plan. */
export function findHangingPrize(run: RunView, distance: number): Reward | undefined {
  const { Body, Interactable } = run.components;
  const { motor } = run.player;
  const prize = run.members.Interactable.find(
    (entity) =>
      length2(Body.x[entity] - motor.x, Body.z[entity] - motor.z) < distance &&
      Interactable.spentTick[entity] === NEVER &&
      rewardOf(run, entity).hangHeight > 0,
  );
  return prize === undefined ? undefined : rewardOf(run, prize);
}

function describePrompt(run: RunView): PromptView | null {
  const prompt = readPrompt(run, run.player);
  const reward = prompt?.reward ?? findHangingPrize(run, UNDER_DISTANCE);
  if (!reward) return null;
  const { name, icon, verb, blurb, payout, hangHeight } = reward;
  const price = prompt?.price ?? 0;
  return {
    name,
    icon,
    verb: hangHeight > 0 ? null : verb,
    terms: payout.type === 'sideshow' ? blurb : null,
    price,
    shortfall: Math.max(0, price - run.player.progress.tickets),
    progress: hangHeight > 0 ? 0 : (prompt?.progress ?? 0),
  };
}

export function readPromptView({ run }: UiFrame, ui: StoreUpdate): void {
  const prompt = run.state.phase === 'playing' ? describePrompt(run) : null;
  if (!shallow(prompt, ui.shown.prompt)) ui.set('prompt', prompt);
}
