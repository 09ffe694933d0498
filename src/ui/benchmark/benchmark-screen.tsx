import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StoreApi } from 'zustand/vanilla';
import type { Quality } from '../../settings/settings';
import { useServices, useSetting, useUi } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Panel } from '../pieces/panel';
import { ScreenFrame } from '../pieces/screen-frame';
import { copyText } from '../sharing';
import { useStore } from '../use-store';
import {
  type BenchmarkResults,
  describeRecommendation,
  formatSpread,
  QUALITY_NAMES,
  recommend,
  writeReport,
} from './results';
import './benchmark.css';

export interface BenchmarkState {
  /** The preset being timed. There is none while the crowd gathers. */
  quality?: Quality;
  secondsLeft?: number;
  results?: BenchmarkResults;
}

export interface BenchmarkScreenProps {
  state: StoreApi<BenchmarkState>;
  leave: () => void;
}

export function BenchmarkScreen({ state, leave }: BenchmarkScreenProps): VNode | null {
  const { quality, secondsLeft, results } = useStore(state, (whole) => whole);
  const screen = useUi((ui) => ui.screen);
  if (results) return <Results results={results} leave={leave} />;
  if (screen === 'paused') return <Paused leave={leave} />;
  if (screen === 'loading') return null;
  return (
    <p class="benchmark-progress" role="timer">
      Benchmark: {quality ? `${QUALITY_NAMES[quality]} quality, ${secondsLeft} s to go` : 'filling the house'}
    </p>
  );
}

function Paused({ leave }: { leave: () => void }): VNode {
  const { actions } = useServices();
  return (
    <ScreenFrame label="Benchmark paused" class="screen-dimmed screen-centred">
      <Panel title="Benchmark paused" class="benchmark">
        <p>Nothing is timed while it waits.</p>
        <div class="button-row">
          <Button icon={ICONS.quit} onPress={leave}>
            Stop
          </Button>
          <Button look="primary" icon={ICONS.play} isBack isPauseToggle isFirstFocus onPress={() => actions.resume()}>
            Carry on
          </Button>
        </div>
      </Panel>
    </ScreenFrame>
  );
}

function Results({ results, leave }: { results: BenchmarkResults; leave: () => void }): VNode {
  const { settings } = useServices();
  const [copying, setCopying] = useState<'copied' | 'refused'>();
  const advice = recommend(results.presets);
  const needsAutoResolution = advice.limit === 'card';
  const [quality, resolutionScale] = [useSetting('quality'), useSetting('resolutionScale')];
  const isApplied = quality === advice.quality && (!needsAutoResolution || resolutionScale === 'auto');
  const apply = (): void =>
    settings.change({ quality: advice.quality, ...(needsAutoResolution && { resolutionScale: 'auto' }) });
  const copy = (): void =>
    void copyText(writeReport(results)).then((isCopied) => setCopying(isCopied ? 'copied' : 'refused'));
  return (
    <ScreenFrame label="Benchmark" class="screen-dimmed screen-centred">
      <Panel title="Benchmark" class="benchmark">
        <div class="benchmark-body" data-scroll tabIndex={0} role="group" aria-label="Results">
          <p class="benchmark-card">{results.card}</p>
          <TimesTable results={results} best={advice.quality} />
          <p class="benchmark-advice">{describeRecommendation(advice)}</p>
        </div>
        {copying === 'refused' && (
          <textarea
            readOnly
            aria-label="The report, to copy by hand"
            value={writeReport(results)}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
        <div class="button-row" aria-live="polite">
          <Button icon={ICONS.back} isBack onPress={leave}>
            Back
          </Button>
          <Button icon={ICONS.credits} onPress={copy}>
            {copying === 'copied' ? 'Copied!' : 'Copy report'}
          </Button>
          <Button look="primary" icon={ICONS.display} isFirstFocus onPress={apply}>
            {isApplied ? `${QUALITY_NAMES[advice.quality]} is set` : `Use ${QUALITY_NAMES[advice.quality]}`}
          </Button>
        </div>
      </Panel>
    </ScreenFrame>
  );
}

function TimesTable({ results, best }: { results: BenchmarkResults; best: Quality }): VNode {
  return (
    <table>
      <caption>
        Milliseconds for a usual frame / a slow one, among {results.enemies.toLocaleString('en')} enemies. At 60 a
        second, each has 16.7.
      </caption>
      <thead>
        <tr>
          {['Quality', 'Pixels', 'Processor', 'Graphics card', 'Frames a second'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {results.presets.map(({ quality, width, height, scriptMs, drawingMs, framesPerSecond }) => (
          <tr key={quality} class={quality === best ? 'benchmark-best' : ''}>
            <th scope="row">{QUALITY_NAMES[quality]}</th>
            <td>
              {width} × {height}
            </td>
            <td>{formatSpread(scriptMs)}</td>
            <td>{formatSpread(drawingMs)}</td>
            <td>{framesPerSecond.toFixed(0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
