import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { firstActIndex, runningOrderOf } from '../../sim/rules/running-order';
import { formatActNumber } from '../../ui/format';
import type { CheckResult } from '../editing/checker';
import { usePlayback } from '../preview/controls';
import { Playing } from '../preview/playing';
import { Preview } from '../preview/preview';
import { Link } from '../shell/link';
import { Button } from '../widgets/button';
import { useStaged } from '../workbench/previews/stage-panel';
import type { Previewed } from '../workbench/previews/use-previewed';

/** The expert bot plays one Act of the show. `latest` may have errors; `previewed` has none. */
export function ShowPreview({ previewed, latest }: { previewed: Previewed; latest: CheckResult }): VNode {
  const { thing, checked, content } = previewed;
  const { isPaused, hasSound, restarts, buttons } = usePlayback();
  const [chosenIndex, choose] = useState(0);
  const [playing, setPlaying] = useState<CheckResult>();
  const staged = useStaged(checked);
  const { id, mode, tier, performer } = content.challenges.get(thing.id);
  const terms = { mode, challenge: id };
  const acts = mode === 'sold-out' ? [] : runningOrderOf(content, terms);
  const actIndex = acts.length === 0 ? firstActIndex(content, terms) : Math.min(chosenIndex, acts.length - 1);
  const start = { ...terms, actIndex, performer, tier: Math.min(tier, content.config.run.tiers.length), seconds: 0 };
  return (
    <div class="bs-stack">
      <Preview
        checked={latest.content ? staged : latest}
        scene={`${id} ${actIndex} ${restarts}`}
        stage={(preview) => preview.showTuning(start)}
        isPaused={isPaused}
        hasSound={hasSound}
      />
      <div class="bs-row">
        {buttons}
        {acts.length > 1 && (
          <select
            aria-label="Act shown"
            value={actIndex}
            onChange={(event) => choose(event.currentTarget.selectedIndex)}
          >
            {acts.map((_, index) => (
              <option key={index} value={index}>
                {formatActNumber(index)}
              </option>
            ))}
          </select>
        )}
        <span class="bs-grow" />
        <Link class="bs-button" to={{ backstage: 'bots', show: id }}>
          Is it any good?
        </Link>
        <Button
          look="primary"
          glyph="play"
          label="Play it"
          isDisabled={!latest.content}
          onPress={() => setPlaying(checked)}
        />
      </div>
      {playing && (
        <Playing
          what={thing.name}
          checked={playing}
          stage={(preview) => preview.playWith({ kind: 'challenges', id })}
          close={() => setPlaying(undefined)}
        />
      )}
    </div>
  );
}
