import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Content } from '../../content/catalog';
import { clamp } from '../../core/maths';
import type { Point2 } from '../../core/vectors';
import { REVIEW_SEEDS } from '../../sim/arena/report';
import type { World } from '../../sim/world';
import { formatCount } from '../../ui/format';
import { Action } from '../pieces/action';
import { ProblemList } from '../pieces/problem-list';
import { Preview } from '../preview/preview';
import type { Rehearsal } from '../preview/rehearsal';
import { TakeControls } from '../preview/take-controls';
import { useBackstage, useEdition, usePlace, useValidContent } from '../shell/context';
import { ArenaPanel } from './arena-panel';
import './arena-sandbox.css';
import { CrowdPanel } from './crowd-panel';
import { Inspector } from './inspector';
import { type Overlay, OVERLAYS } from './legend';
import { OverlayPanel } from './overlay-panel';
import { middleOf, type Picked, pickNextEnemy, type Scene } from './picking';
import type { Sandbox } from './sandbox';
import { type Survey, surveyArena } from './survey';
import { Timings } from './timings';
import { useReadings } from './use-readings';
import { GameOverlay, Plan } from './views';

const FIRST_OVERLAYS = 'slopes,footprints,rejections';

/** A value that holds only for the arena in which it was set. */
function useWithin<Value>(survey: Survey): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState<{ survey: Survey; value: Value | undefined }>();
  return [held?.survey === survey ? held.value : undefined, (value) => hold({ survey, value })];
}

function Count({ world: { state, members } }: { world: World }): VNode {
  useReadings();
  return <>{`Tick ${formatCount(state.tick)} · Enemies ${formatCount(members.Enemy.length)}`}</>;
}

function Workspace({ content }: { content: Content }): VNode {
  const { router, announce } = useBackstage();
  const place = usePlace();
  const edition = useEdition();
  const seed = place.seed || REVIEW_SEEDS[0];
  const actIndex = clamp(Math.floor(Number(place.act)) || 1, 1, content.config.run.acts.length) - 1;
  const survey = useMemo(() => surveyArena(content, seed, actIndex), [content, seed, actIndex]);
  const { overlays: listed = FIRST_OVERLAYS } = place;
  const overlays = useMemo(
    () => new Set((Object.keys(OVERLAYS) as Overlay[]).filter((each) => listed.split(',').includes(each))),
    [listed],
  );
  const [staged, setStaged] = useWithin<{ rehearsal: Rehearsal; sandbox: Sandbox }>(survey);
  const [picked, pick] = useWithin<Picked>(survey);
  const [focus, setFocus] = useState<Point2>();
  const [isPaused, setPaused] = useState(false);
  const [lender, setLender] = useState<Rehearsal>();

  const { rehearsal, sandbox } = staged ?? {};
  const scene: Scene = { survey, overlays, picked, live: sandbox };
  const isWalking = lender !== undefined && lender === rehearsal;
  const isGameLarge = place.view === 'game';
  const toggle = (overlay: Overlay): void =>
    router.amend({
      overlays:
        (overlays.has(overlay) ? [...overlays].filter((each) => each !== overlay) : [...overlays, overlay]).join(',') ||
        'none',
    });
  const showRejection = (index: number): void => {
    pick({ type: 'rejection', index });
    setFocus({ ...survey.rejections[index] });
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
  const walk = (now: Rehearsal | undefined): void => {
    setLender(now);
    if (!now) return;
    setPaused(false);
    router.amend({ view: 'game' });
  };

  return (
    <div class={`bs-arena ${isGameLarge ? 'bs-arena-game-large' : ''}`}>
      <div class="bs-pane bs-side bs-arena-controls">
        <ArenaPanel
          content={content}
          seed={seed}
          actIndex={actIndex}
          open={(next, index) => router.go({ ...place, seed: next, act: String(index + 1) })}
        />
        <CrowdPanel content={content} sandbox={sandbox} onRelease={() => setPaused(false)} pickNext={pickNext} />
        <OverlayPanel scene={scene} toggle={toggle} showRejection={showRejection} />
      </div>
      <div class="bs-row bs-arena-bar">
        <div class="bs-segments" role="group" aria-label="Large view">
          <Action label="Plan" isOn={!isGameLarge} onPress={() => router.amend({ view: '' })} />
          <Action label="Game" isOn={isGameLarge} onPress={() => router.amend({ view: 'game' })} />
        </div>
        <Action
          look="bare"
          sign={isPaused ? 'play' : 'pause'}
          label={isPaused ? 'Resume' : 'Pause'}
          isDisabled={!sandbox}
          onPress={() => setPaused(!isPaused)}
        />
        <Action look="bare" sign="step" label="Step one tick" isDisabled={!sandbox} onPress={step} />
        <small class="bs-grow">{sandbox && <Count world={sandbox.world} />}</small>
        <TakeControls label="Walk it" rehearsal={edition.content && rehearsal} lender={lender} setLender={walk} />
      </div>
      <div class="bs-view bs-view-plan">
        <Plan scene={scene} pick={pick} focus={focus} />
      </div>
      <div class={`bs-view bs-view-game ${isWalking ? 'bs-walking' : ''}`}>
        <Preview
          edition={edition}
          scene={JSON.stringify([seed, actIndex])}
          stage={async (fresh) => setStaged({ rehearsal: fresh, sandbox: await fresh.openSandbox(seed, actIndex) })}
          isPaused={isPaused}
        />
        {sandbox && <GameOverlay scene={scene} pick={pick} sandbox={sandbox} />}
      </div>
      <aside class="bs-pane bs-side bs-arena-readings" aria-label="Readings" tabIndex={0}>
        <Inspector scene={scene} standAt={sandbox && ((at) => void sandbox.standAt(at))} />
        {staged && <Timings {...staged} />}
      </aside>
    </div>
  );
}

export function ArenaSandbox(): VNode {
  const content = useValidContent();
  const { errors } = useEdition();
  if (content) return <Workspace content={content} />;
  return (
    <section class="bs-pane" aria-label="Errors">
      <h2>No arena can be built until these are mended</h2>
      <ProblemList problems={errors} />
    </section>
  );
}
