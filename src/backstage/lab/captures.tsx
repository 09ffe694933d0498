import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { createStore } from 'zustand/vanilla';
import type { ScenarioSummary } from '../../app/debug/debug-api';
import { useStore } from '../../ui/use-store';
import { Action } from '../pieces/action';
import { Dialog } from '../pieces/dialog';
import { Sign } from '../pieces/sign';
import { useBackstage } from '../shell/context';
import { messageOf } from '../words';
import type { Reel } from './reel';

interface Capture {
  name: string;
  address: string;
}

/** It outlives the tool, so that a picture from before an edit can be set beside one from after it. */
const album = createStore<{ captures: Capture[] }>(() => ({ captures: [] }));

async function captureNow(reel: Reel): Promise<void> {
  const name = `${reel.scenario}-${reel.state.tick}.png`;
  const address = URL.createObjectURL(await reel.capture());
  album.setState(({ captures }) => ({ captures: [{ name, address }, ...captures] }));
}

function discard(capture: Capture): void {
  URL.revokeObjectURL(capture.address);
  album.setState(({ captures }) => ({ captures: captures.filter((other) => other !== capture) }));
}

export interface CapturesProps {
  reel: Reel | undefined;
  strip: ScenarioSummary['strip'];
  /** The reel must stand still meanwhile. */
  holdStill: () => void;
}

export function Captures({ reel, strip, holdStill }: CapturesProps): VNode {
  const { announce } = useBackstage();
  const captures = useStore(album, (state) => state.captures);
  const [busyWith, setBusyWith] = useState<Reel>();
  const [enlarged, enlarge] = useState<Capture>();
  const isBusy = reel !== undefined && busyWith === reel;
  const capture = async (ticks: readonly number[]): Promise<void> => {
    if (!reel || isBusy) return;
    holdStill();
    setBusyWith(reel);
    try {
      for (const tick of ticks) {
        await reel.seek(tick);
        await captureNow(reel);
      }
    } catch (error) {
      announce(`The capture failed: ${messageOf(error)}`);
    }
    setBusyWith(undefined);
  };
  const stripTicks = strip && Array.from({ length: strip.frames }, (_, frame) => frame * strip.ticksApart);
  return (
    <section class="bs-stack" aria-label="Captures">
      <h3>Captures</h3>
      <div class="bs-row bs-wrapping">
        <Action
          sign="camera"
          label={isBusy ? 'Capturing…' : 'Capture'}
          isDisabled={!reel}
          onPress={() => void capture([reel!.state.wanted])}
        />
        {stripTicks && (
          <Action
            label={`Strip of ${stripTicks.length}`}
            hint={`Captures ticks ${stripTicks.join(', ')}`}
            isDisabled={!reel}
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
              <Sign name="export" />
            </a>
            <Action look="bare" sign="bin" label={`Discard ${each.name}`} onPress={() => discard(each)} />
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
