import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import './lab.css';
import { listScenarios } from '../../app/scenarios/catalog';
import { describeUnknown } from '../../content/problem';
import { clamp } from '../../core/maths';
import { formatCount } from '../../ui/format';
import { Preview } from '../preview/preview';
import type { PreviewGame } from '../preview/preview-game';
import { useBackstage, useCheckResult, useRoute, useValidContent } from '../shell/context';
import { Dropdown } from '../widgets/dropdown';
import { Facts } from '../widgets/facts';
import { useSize } from '../widgets/hooks';
import { Captures } from './captures';
import { ScenarioList } from './scenario-list';
import type { ScenarioPlayer, ScenarioPlayerState } from './scenario-player';
import { LAST_TICK, Transport } from './transport';

/** The game is laid out at this size, and scaled to fit. */
const SIZES = ['1280x720', '640x360', '1920x1080', '2560x1080', '1024x768'];

function Readings({ state: { game } }: { state: ScenarioPlayerState }): VNode {
  return (
    <Facts
      facts={[
        ['Screen', game.screen],
        ['Enemies', formatCount(game.enemies)],
        ['Draw calls', formatCount(game.render.drawCalls)],
        ['Triangles', formatCount(game.render.triangles)],
        ['Shaders', formatCount(game.render.programs)],
        ['World hash', game.hash || 'no run'],
      ]}
    />
  );
}

export function Lab(): VNode {
  const { router } = useBackstage();
  const route = useRoute();
  const checked = useCheckResult();
  const content = useValidContent();
  const scenarios = useMemo(() => (content ? listScenarios(content) : []), [content]);
  const { scenario: name = scenarios[0]?.name } = route;
  const scenario = scenarios.find((each) => each.name === name);
  const size = SIZES.find((each) => each === route.size) ?? SIZES[0];
  const [width, height] = size.split('x').map(Number);
  const screen = useRef<HTMLDivElement>(null);
  const room = useSize(screen);
  const scale = Math.min(room.width / width, room.height / height);

  const [staged, setStaged] = useState<{ player: ScenarioPlayer; size: string }>();
  const [state, setState] = useState<ScenarioPlayerState>();
  const [isPlaying, setPlaying] = useState(false);
  const latest = useRef<{ player?: ScenarioPlayer }>({});
  const player = staged && staged.player.scenario === name && staged.size === size ? staged.player : undefined;
  useEffect(() => {
    setState(player?.state);
    return player?.store.subscribe(setState);
  }, [player]);
  const stage = async (preview: PreviewGame): Promise<void> => {
    latest.current.player?.dispose();
    const attempt: { player?: ScenarioPlayer } = (latest.current = {});
    setStaged(undefined);
    attempt.player = await preview.openScenario(name);
    if (latest.current === attempt)
      await attempt.player.seek(clamp(Math.round(Number(router.route.tick)) || 0, 0, LAST_TICK));
    if (latest.current === attempt) setStaged({ player: attempt.player, size });
  };

  return (
    <div class="bs-lab">
      <ScenarioList
        scenarios={scenarios}
        current={name}
        routeOf={(each) => ({ backstage: 'lab', scenario: each, size: route.size })}
      />
      <section class="bs-lab-stage" aria-label="Stage">
        <h2>{scenario?.name}</h2>
        <div
          ref={screen}
          class="bs-lab-screen"
          style={{ '--width': `${width}px`, '--height': `${height}px`, '--scale': scale }}
        >
          {content && !scenario ? (
            <p class="bs-empty" role="alert">
              {describeUnknown(
                'scenario',
                name,
                scenarios.map((each) => each.name),
              )}
            </p>
          ) : (
            <Preview checked={checked} scene={`${name} ${size}`} stage={stage} isPaused />
          )}
        </div>
        <Transport
          player={player}
          state={state}
          isPlaying={isPlaying}
          setPlaying={setPlaying}
          noteTick={(tick) => router.update({ tick: tick ? String(tick) : '' })}
        />
        {state?.error && (
          <p class="bs-note bs-error" role="alert">
            The scenario stopped: {state.error}
          </p>
        )}
      </section>
      <aside class="bs-pane bs-side" aria-label="This frame">
        <Dropdown
          label="Window"
          value={size}
          options={SIZES.map((each) => [each, each.replace('x', ' × ')])}
          choose={(each) => router.update({ size: each })}
        />
        {state && <Readings state={state} />}
        <Captures player={player} strip={scenario?.strip} holdStill={() => setPlaying(false)} />
      </aside>
    </div>
  );
}
