import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { createStore } from 'zustand/vanilla';
import type { ScenarioSummary } from '../../app/debug/debug-api';
import { useStore } from '../../ui/use-store';
import { useBackstage } from '../shell/context';
import { errorMessage } from '../text';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { Glyph } from '../widgets/glyph';
import type { ScenarioPlayer } from './scenario-player';

interface Capture {
  name: string;
  address: string;
}

/** Outside the component, so that captures survive an edit in another tool. */
const captureStore = createStore<{ captures: Capture[] }>(() => ({ captures: [] }));

async function captureNow(player: ScenarioPlayer): Promise<void> {
  const name = `${player.scenario}-${player.state.tick}.png`;
  const address = URL.createObjectURL(await player.capture());
  captureStore.setState(({ captures }) => ({ captures: [{ name, address }, ...captures] }));
}

function discard(capture: Capture): void {
  URL.revokeObjectURL(capture.address);
  captureStore.setState(({ captures }) => ({ captures: captures.filter((other) => other !== capture) }));
}

export interface CapturesProps {
  player: ScenarioPlayer | undefined;
  strip: ScenarioSummary['strip'];
  /** Pauses playback during a capture. */
  holdStill: () => void;
}

export function Captures({ player, strip, holdStill }: CapturesProps): VNode {
  const { announce } = useBackstage();
  const captures = useStore(captureStore, (state) => state.captures);
  const [busyWith, setBusyWith] = useState<ScenarioPlayer>();
  const [enlarged, enlarge] = useState<Capture>();
  const isBusy = player !== undefined && busyWith === player;
  const capture = async (ticks: readonly number[]): Promise<void> => {
    if (!player || isBusy) return;
    holdStill();
    setBusyWith(player);
    try {
      for (const tick of ticks) {
        await player.seek(tick);
        await captureNow(player);
      }
    } catch (error) {
      announce(`The capture failed: ${errorMessage(error)}`);
    }
    setBusyWith(undefined);
  };
  const stripTicks = strip && Array.from({ length: strip.frames }, (_, frame) => frame * strip.ticksApart);
  return (
    <section class="bs-stack" aria-label="Captures">
      <h3>Captures</h3>
      <div class="bs-row bs-wrapping">
        <Button
          glyph="camera"
          label={isBusy ? 'Capturing…' : 'Capture'}
          isDisabled={!player}
          onPress={() => void capture([player!.state.wanted])}
        />
        {stripTicks && (
          <Button
            label={`Strip of ${stripTicks.length}`}
            hint={`Captures ticks ${stripTicks.join(', ')}`}
            isDisabled={!player}
            onPress={() => void capture(stripTicks)}
          />
        )}
      </div>
      {captures.length === 0 && <small>They gather here, to compare and to save, until the page is closed.</small>}
      {captures.map((each) => (
        <figure key={each.address} class="bs-capture">
          <button type="button" title="Enlarge" onClick={() => enlarge(each)}>
            <img src={each.address} alt={each.name} />
          </button>
          <figcaption class="bs-row">
            <small class="bs-grow">{each.name}</small>
            <a
              class="bs-button bs-button-bare"
              href={each.address}
              download={each.name}
              title="Save"
              aria-label={`Save ${each.name}`}
            >
              <Glyph name="export" />
            </a>
            <Button look="bare" glyph="bin" label={`Discard ${each.name}`} onPress={() => discard(each)} />
          </figcaption>
        </figure>
      ))}
      {enlarged && (
        <Dialog title={enlarged.name} close={() => enlarge(undefined)} class="bs-enlarged">
          <img src={enlarged.address} alt="" />
        </Dialog>
      )}
    </section>
  );
}
