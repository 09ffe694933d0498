// The controls down the left of the Arena sandbox.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { groupBy } from '../../bots/run-summaries';
import type { Content } from '../../content/catalog';
import { type Refusal, REJECTION_TEXTS, REVIEW_SEEDS } from '../../sim/arena/report';
import { formatCount, LONGEST_SEED } from '../../ui/format';
import { Action } from '../pieces/action';
import { Choice } from '../pieces/choice';
import { useBackstage } from '../shell/context';
import { counted } from '../words';
import { GAIT_KEY, type Overlay, OVERLAYS } from './legend';
import type { Scene } from './picking';
import type { Sandbox } from './sandbox';

const CROWD_SIZES = [1, 10, 100, 500, 2000, 10_000];

export interface ArenaPanelProps {
  content: Content;
  seed: string;
  actIndex: number;
  open: (seed: string, actIndex: number) => void;
}

export function ArenaPanel({ content, seed, actIndex, open }: ArenaPanelProps): VNode {
  const [typed, setTyped] = useState<string>();
  const acts = content.config.run.acts.map(
    (id, index) => [index, `${index + 1}. ${content.acts.get(id).name}`] as const,
  );
  const submit = (text: string): void => {
    setTyped(undefined);
    open(text.trim() || seed, actIndex);
  };
  return (
    <section class="bs-stack" aria-label="Arena">
      <div class="bs-row">
        <Choice label="Act" value={actIndex} options={acts} choose={(index) => open(seed, index)} />
        <label class="bs-choice bs-seed">
          <small>Seed</small>
          <input
            type="text"
            maxLength={LONGEST_SEED}
            value={typed ?? seed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onChange={(event) => submit(event.currentTarget.value)}
          />
        </label>
      </div>
      <div class="bs-segments" role="group" aria-label="Review seeds">
        {REVIEW_SEEDS.map((each) => (
          <Action
            key={each}
            label={each}
            hint={`Review seed ${each}`}
            isOn={each === seed}
            onPress={() => submit(each)}
          />
        ))}
        <Action label="Random" onPress={() => submit(Math.random().toString(36).slice(2, 8))} />
      </div>
    </section>
  );
}

function Key({ entries }: { entries: Readonly<Record<string, readonly [string, string]>> }): VNode {
  return (
    <ul class="bs-key">
      {Object.values(entries).map(([colour, meaning]) => (
        <li key={meaning} style={{ '--swatch': colour }}>
          {meaning}
        </li>
      ))}
    </ul>
  );
}

/** Each reason is a button that goes through the places refused for it. */
function Reasons({ scene: { survey, picked }, show }: { scene: Scene; show: (index: number) => void }): VNode {
  const indexed = survey.rejections.map(({ reason }, index) => ({ reason, index }));
  const current = picked?.type === 'rejection' ? picked.index : -1;
  return (
    <>
      {groupBy(indexed, ({ reason }) => reason).map(([reason, group]) => (
        <button
          key={reason}
          type="button"
          class="bs-reason"
          title="Show the next"
          onClick={() => show((group.find(({ index }) => index > current) ?? group[0]).index)}
        >
          <b>{group.length}</b> {REJECTION_TEXTS[reason as Refusal['reason']]}
        </button>
      ))}
    </>
  );
}

export interface OverlayPanelProps {
  scene: Scene;
  toggle: (overlay: Overlay) => void;
  showRejection: (index: number) => void;
}

export function OverlayPanel({ scene, toggle, showRejection }: OverlayPanelProps): VNode {
  const { reach, ramps, footprints, rejections, placements } = scene.survey;
  const fallbacks = placements.filter(({ isFallback }) => isFallback).length;
  const tallies: Record<Overlay, string> = {
    reach: `${reach['cut-off'].length} cut off`,
    slopes: `to ${Math.max(0, ...ramps.map(({ degrees }) => degrees)).toFixed(0)}°`,
    footprints: String(footprints.length),
    rejections: String(rejections.length),
  };
  return (
    <section class="bs-stack bs-overlays" aria-label="Overlays">
      <h3>Overlays</h3>
      {(Object.keys(OVERLAYS) as Overlay[]).map((overlay) => (
        <div key={overlay}>
          <label class="bs-row">
            <input type="checkbox" checked={scene.overlays.has(overlay)} onChange={() => toggle(overlay)} />
            <span class="bs-grow">{OVERLAYS[overlay].name}</span>
            <small>{tallies[overlay]}</small>
          </label>
          {scene.overlays.has(overlay) &&
            (overlay === 'rejections' ? (
              <Reasons scene={scene} show={showRejection} />
            ) : (
              <Key entries={OVERLAYS[overlay].key} />
            ))}
        </div>
      ))}
      {fallbacks > 0 && (
        <p class="bs-note bs-warning">{counted(fallbacks, 'reward')} found no place that passes every test.</p>
      )}
    </section>
  );
}

export interface CrowdPanelProps {
  content: Content;
  sandbox: Sandbox | undefined;
  onRelease: () => void;
  pickNext: () => void;
}

export function CrowdPanel({ content, sandbox, onRelease, pickNext }: CrowdPanelProps): VNode {
  const { announce } = useBackstage();
  const [chosen, choose] = useState<string>();
  const [count, setCount] = useState(100);
  const { acts, bestiary, config } = content;
  const enemy = chosen && bestiary.has(chosen) ? chosen : acts.get(config.run.acts[0]).schedule[0].mix[0].enemy;
  const release = (): void => {
    const released = sandbox!.release(enemy, count);
    if (released < count) announce(`There was room for ${formatCount(released)} of ${formatCount(count)}.`);
    onRelease();
  };
  const climb = (): void => {
    const ledge = sandbox!.findLedge();
    if (ledge) void sandbox!.standAt(ledge);
    else announce('This arena has no platform.');
  };
  return (
    <fieldset class="bs-stack" aria-label="Crowd" disabled={!sandbox}>
      <h3>Crowd</h3>
      <div class="bs-row">
        <Choice label="Who" value={enemy} options={bestiary.list.map(({ id, name }) => [id, name])} choose={choose} />
        <div class="bs-seed">
          <Choice
            label="How many"
            value={count}
            options={CROWD_SIZES.map((size) => [size, formatCount(size)])}
            choose={setCount}
          />
        </div>
      </div>
      <div class="bs-pairs">
        <Action look="primary" label="Release" onPress={release} />
        <Action label="Clear" onPress={() => void sandbox!.clear()} />
        <Action
          label="Go to a ledge"
          hint="Stands the Performer on the nearest platform, for the crowd to climb"
          onPress={climb}
        />
        <Action label="Pick an enemy" hint="The next of those at a wall, or else the nearest" onPress={pickNext} />
      </div>
      <Key entries={GAIT_KEY} />
    </fieldset>
  );
}
