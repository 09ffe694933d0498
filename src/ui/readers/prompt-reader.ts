import { readPrompt } from '../../sim/rewards/prompt';
import type { Draft, UiFrame } from './reader';

export function readPromptView({ world }: UiFrame, draft: Draft): void {
  const prompt = world.state.phase === 'playing' ? readPrompt(world) : undefined;
  if (!prompt) return draft.set('prompt', null);
  const { price, progress } = prompt;
  const { name, icon, verb, blurb, payout } = prompt.reward;
  const shortfall = Math.max(0, price - world.state.progress.tickets);
  const shown = draft.shown.prompt;
  if (shown?.name === name && shown.price === price && shown.shortfall === shortfall && shown.progress === progress)
    return;
  draft.set('prompt', {
    name,
    icon,
    verb,
    terms: payout.type === 'sideshow' ? blurb : null,
    price,
    shortfall,
    progress,
  });
}
