import { readPrompt } from '../../sim/rewards/prompt';
import type { StoreUpdate, UiFrame } from './reader';

export function readPromptView({ world }: UiFrame, ui: StoreUpdate): void {
  const prompt = world.state.phase === 'playing' ? readPrompt(world) : undefined;
  if (!prompt) return ui.set('prompt', null);
  const { price, progress } = prompt;
  const { name, icon, verb, blurb, payout } = prompt.reward;
  const shortfall = Math.max(0, price - world.state.progress.tickets);
  const shown = ui.shown.prompt;
  if (shown?.name === name && shown.price === price && shown.shortfall === shortfall && shown.progress === progress)
    return;
  ui.set('prompt', {
    name,
    icon,
    verb,
    terms: payout.type === 'sideshow' ? blurb : null,
    price,
    shortfall,
    progress,
  });
}
