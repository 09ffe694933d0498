import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Content } from '../../content/catalog';
import { formatClock } from '../../ui/format';
import type { Thing } from '../editing/things';
import { usePlayback } from '../preview/playback';
import { Preview } from '../preview/preview';
import type { Rehearsal } from '../preview/rehearsal';
import { TakeControls } from '../preview/take-controls';
import { useEdition } from '../shell/context';
import type { Moment } from './moment';
import { SOLD_OUT } from './pages';

/** The open Act or tier, if the run has it, and otherwise the first. */
function momentOf(
  { config, acts, tiers }: Content,
  page: Thing | undefined,
  seconds: number,
): [Moment, caption: string] {
  if (page?.path === SOLD_OUT) return [{ mode: 'sold-out', seconds }, page.name];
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
  const edition = useEdition();
  const { isPaused, hasSound, take, buttons } = usePlayback();
  const [rehearsal, setRehearsal] = useState<Rehearsal>();
  const [lender, setLender] = useState<Rehearsal>();
  const [moment, caption] = content ? momentOf(content, page, seconds) : [{ seconds }, ''];
  const stage = async (fresh: Rehearsal): Promise<void> => {
    setRehearsal(undefined);
    await fresh.showTuning(moment);
    setRehearsal(fresh);
  };
  return (
    <section class="bs-stack" aria-label="Preview">
      <Preview
        edition={edition}
        scene={JSON.stringify([moment, take])}
        stage={stage}
        isPaused={isPaused && !(lender && lender === rehearsal)}
        hasSound={hasSound}
      />
      <div class="bs-row">
        {buttons}
        <small class="bs-grow">{caption && `${caption}, from ${formatClock(seconds)}`}</small>
        <TakeControls
          label="Take the controls"
          rehearsal={edition.content && rehearsal}
          lender={lender}
          setLender={setLender}
        />
      </div>
    </section>
  );
}
