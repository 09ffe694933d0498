import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { describeUnknown } from '../../app/describe-unknown';
import { listScenarios } from '../../app/scenarios/catalog';
import { clamp } from '../../core/maths';
import { formatCount } from '../../ui/format';
import { Choice } from '../pieces/choice';
import { Facts } from '../pieces/facts';
import { useSize } from '../pieces/use-size';
import { Preview } from '../preview/preview';
import type { Rehearsal } from '../preview/rehearsal';
import { useBackstage, useEdition, usePlace, useValidContent } from '../shell/context';
import { Captures } from './captures';
import './lab.css';
import type { Reel, ReelState } from './reel';
import { ScenarioList } from './scenario-list';
import { LAST_TICK, Transport } from './transport';

/** The game is laid out at this size, and scaled to fit. */
const SIZES = ['1280x720', '640x360', '1920x1080', '2560x1080', '1024x768'];

function Readings({ state: { game } }: { state: ReelState }): VNode {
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
  const place = usePlace();
  const edition = useEdition();
  const content = useValidContent();
  const scenarios = useMemo(() => (content ? listScenarios(content) : []), [content]);
  const { scenario: name = scenarios[0]?.name } = place;
  const scenario = scenarios.find((each) => each.name === name);
  const size = SIZES.find((each) => each === place.size) ?? SIZES[0];
  const [width, height] = size.split('x').map(Number);
  const screen = useRef<HTMLDivElement>(null);
  const room = useSize(screen);
  const scale = Math.min(room.width / width, room.height / height);

  const [staged, setStaged] = useState<{ reel: Reel; size: string }>();
  const [state, setState] = useState<ReelState>();
  const [isPlaying, setPlaying] = useState(false);
  const latest = useRef<{ reel?: Reel }>({});
  const reel = staged && staged.reel.scenario === name && staged.size === size ? staged.reel : undefined;
  useEffect(() => {
    setState(reel?.state);
    return reel?.store.subscribe(setState);
  }, [reel]);
  const stage = async (rehearsal: Rehearsal): Promise<void> => {
    latest.current.reel?.retire();
    const take: { reel?: Reel } = (latest.current = {});
    setStaged(undefined);
    take.reel = await rehearsal.openReel(name);
    if (latest.current === take) await take.reel.seek(clamp(Math.round(Number(router.place.tick)) || 0, 0, LAST_TICK));
    if (latest.current === take) setStaged({ reel: take.reel, size });
  };

  return (
    <div class="bs-lab">
      <ScenarioList
        scenarios={scenarios}
        current={name}
        placeOf={(each) => ({ backstage: 'lab', scenario: each, size: place.size })}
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
            <Preview edition={edition} scene={`${name} ${size}`} stage={stage} isPaused />
          )}
        </div>
        <Transport
          reel={reel}
          state={state}
          isPlaying={isPlaying}
          setPlaying={setPlaying}
          noteTick={(tick) => router.amend({ tick: tick ? String(tick) : '' })}
        />
        {state?.error && (
          <p class="bs-note bs-error" role="alert">
            The scenario stopped: {state.error}
          </p>
        )}
      </section>
      <aside class="bs-pane bs-side" aria-label="This frame">
        <Choice
          label="Window"
          value={size}
          options={SIZES.map((each) => [each, each.replace('x', ' × ')])}
          choose={(each) => router.amend({ size: each })}
        />
        {state && <Readings state={state} />}
        <Captures reel={reel} strip={scenario?.strip} holdStill={() => setPlaying(false)} />
      </aside>
    </div>
  );
}
