import { readPrompt } from '../../sim/read';
import type { StoreUpdate, UiFrame } from './reader';

export function readPromptView({ run }: UiFrame, ui: StoreUpdate): void {
  const prompt = run.state.phase === 'playing' ? readPrompt(run, run.player) : undefined;
  if (!prompt) return ui.set('prompt', null);
  const { price, progress } = prompt;
  const { name, icon, verb, blurb, payout } = prompt.reward;
  const shortfall = Math.max(0, price - run.player.progress.tickets);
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
