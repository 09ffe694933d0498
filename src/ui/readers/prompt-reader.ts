import { shallow } from 'zustand/vanilla/shallow';
import type { Reward } from '../../content/schemas/reward';
import { length2 } from '../../core/maths';
import { type Bill, isOpenTo, listDoorBills, readPrompt, rewardOf, type RunView } from '../../sim/read';
import type { PromptView } from '../view-data';
import type { StoreUpdate, UiFrame } from './reader';

/** In u, on the floor plan. A hanging prize is out of the picture for whoever stands under it. */
const UNDER_DISTANCE = 4.5;

/** One that is still to be taken, within this distance on the floor plan. */
export function findHangingPrize(run: RunView, distance: number): Reward | undefined {
  const { Body } = run.components;
  const { motor } = run.player;
  const prize = run.members.Interactable.find(
    (entity) =>
      length2(Body.x[entity] - motor.x, Body.z[entity] - motor.z) < distance &&
      isOpenTo(run, run.player, entity) &&
      rewardOf(run, entity).hangHeight > 0,
  );
  return prize === undefined ? undefined : rewardOf(run, prize);
}

/** One bill for as long as its door is the target, so that the prompt is not drawn afresh each frame. */
function findBill(run: RunView, door: number, shown: PromptView | null): Bill | undefined {
  const index = run.state.act.doors.indexOf(door);
  const bill = index < 0 ? undefined : listDoorBills(run).at(index);
  return shallow(bill, shown?.bill) ? shown?.bill : bill;
}

function describePrompt(run: RunView, shown: PromptView | null): PromptView | null {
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
    bill: prompt && findBill(run, prompt.entity, shown),
    price,
    shortfall: Math.max(0, price - run.player.progress.tickets),
    progress: hangHeight > 0 ? 0 : (prompt?.progress ?? 0),
  };
}

export function readPromptView({ run }: UiFrame, ui: StoreUpdate): void {
  const prompt = run.state.phase === 'playing' ? describePrompt(run, ui.shown.prompt) : null;
  if (!shallow(prompt, ui.shown.prompt)) ui.set('prompt', prompt);
}
