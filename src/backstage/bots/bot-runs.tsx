import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useBackstage, useOriginalContent, useRoute } from '../shell/context';
import { botMatch } from './bot-match';
import { BotPanel } from './bot-panel';

export function BotRuns(): VNode {
  const { router } = useBackstage();
  const { show } = useRoute();
  const before = useOriginalContent();
  useEffect(() => {
    if (!show) return;
    botMatch.store.setState(({ chosen }) => ({ chosen: { ...chosen, show } }));
    router.update({ show: undefined });
  }, [show]);
  return (
    <div class="bs-pane bs-bot-runs" role="region" aria-label="Is it any good?" tabIndex={0}>
      <h2>Is it any good?</h2>
      <p class="bs-faint">
        A bot plays your project and the shipped game. It can tell what is too hard, too easy or never met. Only people
        can tell what is fun.
      </p>
      <BotPanel before={before} />
    </div>
  );
}
