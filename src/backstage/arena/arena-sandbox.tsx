import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import './arena-sandbox.css';
import type { Content } from '../../content/catalog';
import type { Point2 } from '../../core/vectors';
import type { World } from '../../sim/state/world';
import { formatCount } from '../../ui/format';
import { TakeControls } from '../preview/controls';
import { Preview } from '../preview/preview';
import type { PreviewGame } from '../preview/preview-game';
import { useBackstage, useCheckResult, useRoute, useValidContent } from '../shell/context';
import { Button } from '../widgets/button';
import { usePolling } from '../widgets/hooks';
import { ProblemList } from '../widgets/problem-list';
import { readArenaChoice } from './arena-choice';
import { type ArenaInfo, inspectArena } from './arena-info';
import { ArenaPanel } from './arena-panel';
import { CrowdPanel } from './crowd-panel';
import { type Overlay, OVERLAYS } from './legend';
import { OverlayPanel } from './overlay-panel';
import { middleOf, type Picked, pickNextEnemy, type ViewState } from './picking';
import type { Sandbox } from './sandbox';
import { SelectionPanel } from './selection-panel';
import { Timings } from './timings';
import { GameOverlay, Plan } from './views';

const FIRST_OVERLAYS = 'slopes,footprints,rejections';

/** State that resets when the arena changes. */
function useArenaState<Value>(info: ArenaInfo): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState<{ info: ArenaInfo; value: Value | undefined }>();
  return [held?.info === info ? held.value : undefined, (value) => hold({ info, value })];
}

function Count({ world: { state, members } }: { world: World }): VNode {
  usePolling();
  return <>{`Tick ${formatCount(state.tick)} · Enemies ${formatCount(members.Enemy.length)}`}</>;
}

function Workspace({ content }: { content: Content }): VNode {
  const { router, announce } = useBackstage();
  const route = useRoute();
  const checked = useCheckResult();
  const choice = readArenaChoice(content, route);
  const choiceKey = JSON.stringify(choice);
  const info = useMemo(() => inspectArena(content, choice), [content, choiceKey]);
  const { overlays: listed = FIRST_OVERLAYS } = route;
  const overlays = useMemo(
    () => new Set((Object.keys(OVERLAYS) as Overlay[]).filter((each) => listed.split(',').includes(each))),
    [listed],
  );
  const [staged, setStaged] = useArenaState<{ preview: PreviewGame; sandbox: Sandbox }>(info);
  const [picked, pick] = useArenaState<Picked>(info);
  const [focus, setFocus] = useState<Point2>();
  const [isPaused, setPaused] = useState(false);
  const [controlled, setControlled] = useState<PreviewGame>();

  const { preview, sandbox } = staged ?? {};
  const scene: ViewState = { info, overlays, picked, live: sandbox };
  const isWalking = controlled !== undefined && controlled === preview;
  const isGameLarge = route.view === 'game';
  const toggle = (overlay: Overlay): void =>
    router.update({
      overlays:
        (overlays.has(overlay) ? [...overlays].filter((each) => each !== overlay) : [...overlays, overlay]).join(',') ||
        'none',
    });
  const showRejection = (index: number): void => {
    pick({ type: 'rejection', index });
    setFocus({ ...info.rejections[index] });
  };
  const pickNext = (): void => {
    const next = pickNextEnemy(scene);
    if (next?.type !== 'enemy') return announce('There is no enemy. Release some.');
    pick(next);
    setPaused(true);
    setFocus(middleOf(sandbox!.world, next.entity));
  };
  const step = (): void => {
    setPaused(true);
    void sandbox!.step();
  };
  const walk = (now: PreviewGame | undefined): void => {
    setControlled(now);
    if (!now) return;
    setPaused(false);
    router.update({ view: 'game' });
  };

  return (
    <div class={`bs-arena ${isGameLarge ? 'bs-arena-game-large' : ''}`}>
      <div class="bs-pane bs-side bs-arena-controls">
        <ArenaPanel
          content={content}
          choice={choice}
          open={({ seed, show = '', actIndex, venue = '' }) =>
            router.go({ ...route, seed, show, act: String(actIndex + 1), venue })
          }
        />
        <CrowdPanel content={content} sandbox={sandbox} onRelease={() => setPaused(false)} pickNext={pickNext} />
        <OverlayPanel scene={scene} toggle={toggle} showRejection={showRejection} />
      </div>
      <div class="bs-row bs-arena-bar">
        <div class="bs-segments" role="group" aria-label="Large view">
          <Button label="Plan" isOn={!isGameLarge} onPress={() => router.update({ view: '' })} />
          <Button label="Game" isOn={isGameLarge} onPress={() => router.update({ view: 'game' })} />
        </div>
        <Button
          look="bare"
          glyph={isPaused ? 'play' : 'pause'}
          label={isPaused ? 'Resume' : 'Pause'}
          isDisabled={!sandbox}
          onPress={() => setPaused(!isPaused)}
        />
        <Button look="bare" glyph="step" label="Step one tick" isDisabled={!sandbox} onPress={step} />
        <small class="bs-grow">{sandbox && <Count world={sandbox.world} />}</small>
        <TakeControls
          label="Walk it"
          preview={checked.content && preview}
          controlled={controlled}
          setControlled={walk}
        />
      </div>
      <div class="bs-view bs-view-plan">
        <Plan scene={scene} pick={pick} focus={focus} />
      </div>
      <div class={`bs-view bs-view-game ${isWalking ? 'bs-walking' : ''}`}>
        <Preview
          checked={checked}
          scene={choiceKey}
          stage={async (fresh) => setStaged({ preview: fresh, sandbox: await fresh.openSandbox(choice) })}
          isPaused={isPaused}
        />
        {sandbox && <GameOverlay scene={scene} pick={pick} sandbox={sandbox} />}
      </div>
      <aside class="bs-pane bs-side bs-arena-readings" aria-label="Readings" tabIndex={0}>
        <SelectionPanel scene={scene} standAt={sandbox && ((at) => void sandbox.standAt(at))} />
        {staged && <Timings {...staged} />}
      </aside>
    </div>
  );
}

export function ArenaSandbox(): VNode {
  const content = useValidContent();
  const { errors } = useCheckResult();
  if (content) return <Workspace content={content} />;
  return (
    <section class="bs-pane" aria-label="Errors">
      <h2>No arena can be built until these are mended</h2>
      <ProblemList problems={errors} />
    </section>
  );
}
