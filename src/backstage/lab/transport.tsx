import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MAX_CATCH_UP_TICKS } from '../../app/loop/game-loop-runner';
import { clamp } from '../../core/maths';
import { secondsOf, TICKS_PER_SECOND, ticksOf } from '../../core/time';
import { shortcutSignOf } from '../../core/typed-keys';
import { useFrames } from '../../ui/use-frames';
import { Button } from '../widgets/button';
import type { ScenarioPlayer, ScenarioPlayerState } from './scenario-player';

export const LAST_TICK = ticksOf(120);
/** The slider's range grows in steps of this length. */
const STRETCH_TICKS = ticksOf(10);
const SPEEDS = [0.1, 0.25, 0.5, 1];

export interface TransportProps {
  /** Undefined while a scenario is being staged. */
  player: ScenarioPlayer | undefined;
  state: ScenarioPlayerState | undefined;
  isPlaying: boolean;
  setPlaying: (isPlaying: boolean) => void;
  /** Called with the tick whenever playback stops. */
  noteTick: (tick: number) => void;
}

export function Transport({ player, state, isPlaying, setPlaying, noteTick }: TransportProps): VNode {
  const [speed, setSpeed] = useState(1);
  /** Going back stages the scenario again, so that waits until the slider is let go. */
  const [scrubbed, setScrubbed] = useState<number>();
  const [typed, setTyped] = useState<string>();
  const owedTicks = useRef(0);
  const longest = useRef(STRETCH_TICKS);
  const { tick = 0, wanted = 0, error } = state ?? {};
  const shown = scrubbed ?? wanted;
  longest.current = Math.max(longest.current, Math.ceil(wanted / STRETCH_TICKS) * STRETCH_TICKS);

  useFrames((deltaSeconds) => {
    owedTicks.current = Math.min(owedTicks.current + deltaSeconds * speed * TICKS_PER_SECOND, MAX_CATCH_UP_TICKS);
    if (!player || player.state.tick !== player.state.wanted || owedTicks.current < 1) return;
    if (player.state.tick >= LAST_TICK || error) return setPlaying(false);
    void player.seek(Math.min(LAST_TICK, player.state.tick + Math.floor(owedTicks.current)));
    owedTicks.current %= 1;
  }, isPlaying);
  useEffect(() => {
    if (player && !isPlaying) noteTick(wanted);
  }, [player, isPlaying, wanted]);

  const goTo = (goal: number): void => {
    setPlaying(false);
    setScrubbed(undefined);
    setTyped(undefined);
    void player?.seek(clamp(Math.round(goal) || 0, 0, LAST_TICK));
  };
  const scrub = (goal: number): void => (goal >= wanted ? goTo(goal) : setScrubbed(goal));
  useEffect(() => {
    const keys: Record<string, () => void> = {
      k: () => setPlaying(!isPlaying),
      ',': () => goTo(wanted - 1),
      '.': () => goTo(wanted + 1),
    };
    const listen = ({ key, code, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const isTyping = (target as Element).matches('input:not([type=range]), select, textarea, dialog *');
      if (player && !isTyping && !ctrlKey && !metaKey && !altKey) keys[shortcutSignOf({ key, code })]?.();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });

  return (
    <fieldset class="bs-row bs-lab-transport" aria-label="Transport" disabled={!player}>
      <Button look="bare" glyph="again" label="From the top" onPress={() => goTo(0)} />
      <Button look="bare" glyph="back" label="Step back" hint="One tick back (,)" onPress={() => goTo(wanted - 1)} />
      <Button
        look="primary"
        glyph={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Play'}
        hint="Play or pause (K)"
        onPress={() => setPlaying(!isPlaying)}
      />
      <Button look="bare" glyph="step" label="Step" hint="One tick on (.)" onPress={() => goTo(wanted + 1)} />
      <input
        class="bs-grow"
        type="range"
        aria-label="Seek"
        max={longest.current}
        value={shown}
        onPointerDown={() => setPlaying(false)}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
        onChange={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <label class="bs-row">
        <small>Tick</small>
        <input
          type="number"
          min={0}
          max={LAST_TICK}
          value={typed ?? shown}
          onFocus={() => setPlaying(false)}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </label>
      <small class="bs-lab-clock">
        {tick === wanted || isPlaying ? `${secondsOf(shown).toFixed(2)} s` : 'Seeking…'}
      </small>
      <select aria-label="Speed" value={speed} onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
    </fieldset>
  );
}
