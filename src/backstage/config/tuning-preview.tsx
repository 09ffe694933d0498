import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Content } from '../../content/catalog';
import { formatActNumber, formatClock } from '../../ui/format';
import type { Thing } from '../editing/things';
import { TakeControls, usePlayback } from '../preview/controls';
import { Preview } from '../preview/preview';
import type { PreviewGame } from '../preview/preview-game';
import type { TuningStart } from '../preview/stage-tuning';
import { useCheckResult } from '../shell/context';
import { SOLD_OUT } from './pages';

/** The open Act or tier, if the run or a show has it, and otherwise the first. */
function startOf(
  { config, acts, tiers, challenges }: Content,
  page: Thing | undefined,
  seconds: number,
): [TuningStart, caption: string] {
  if (page?.path === SOLD_OUT) return [{ mode: 'sold-out', seconds }, page.name];
  for (const show of page?.kind === 'acts' && !config.run.acts.includes(page.id) ? challenges.list : []) {
    const actIndex = show.acts.findIndex(({ act }) => act === page?.id);
    if (actIndex >= 0) return [{ challenge: show.id, actIndex, seconds }, `${show.name}, ${formatActNumber(actIndex)}`];
  }
  const indexIn = (kind: 'acts' | 'tiers'): number =>
    Math.max(0, page?.kind === kind ? config.run[kind].indexOf(page.id) : 0);
  const [actIndex, tierIndex] = [indexIn('acts'), indexIn('tiers')];
  const names = [acts.get(config.run.acts[actIndex]).name, tiers.get(config.run.tiers[tierIndex]).name];
  return [{ actIndex, tier: tierIndex + 1, seconds }, names.join(', ')];
}

export function TuningPreview({
  content,
  page,
  seconds,
}: {
  content: Content | undefined;
  page: Thing | undefined;
  seconds: number;
}): VNode {
  const checked = useCheckResult();
  const { isPaused, hasSound, restarts, buttons } = usePlayback();
  const [preview, setPreview] = useState<PreviewGame>();
  const [controlled, setControlled] = useState<PreviewGame>();
  const [start, caption] = content ? startOf(content, page, seconds) : [{ seconds }, ''];
  const stage = async (fresh: PreviewGame): Promise<void> => {
    setPreview(undefined);
    await fresh.showTuning(start);
    setPreview(fresh);
  };
  return (
    <section class="bs-stack" aria-label="Preview">
      <Preview
        checked={checked}
        scene={JSON.stringify([start, restarts])}
        stage={stage}
        isPaused={isPaused && !(controlled && controlled === preview)}
        hasSound={hasSound}
      />
      <div class="bs-row">
        {buttons}
        <small class="bs-grow">{caption && `${caption}, from ${formatClock(seconds)}`}</small>
        <TakeControls
          label="Take the controls"
          preview={checked.content && preview}
          controlled={controlled}
          setControlled={setControlled}
        />
      </div>
    </section>
  );
}
