import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices, useUi } from '../context';
import { formatSeed } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Marquee } from '../pieces/marquee';
import { Panel } from '../pieces/panel';
import { ScreenFrame } from '../pieces/screen-frame';
import { BuildSheetView } from './build-sheet';
import { CheatPanel } from './cheat-panel';
import './pause.css';
import { SettingsButton } from './title';

interface Parting {
  title: string;
  answer: string;
  act: () => void;
}

/** Half an hour of play must not end by one slip of the thumb. */
function ConfirmScreen({ parting, cancel }: { parting: Parting; cancel: () => void }): VNode {
  return (
    <ScreenFrame label={parting.title} class="screen-dimmed screen-centred">
      <Panel title={parting.title} class="confirm">
        <p>This run will be lost.</p>
        <div class="button-row">
          <Button icon={ICONS.back} isBack isFirstFocus onPress={cancel}>
            Keep playing
          </Button>
          <Button look="primary" onPress={parting.act}>
            {parting.answer}
          </Button>
        </div>
      </Panel>
    </ScreenFrame>
  );
}

export function Seed({ seed }: { seed: string }): VNode {
  return (
    <p class="seed">
      Seed <bdi class="selectable">{formatSeed(seed)}</bdi>
    </p>
  );
}

export function PauseScreen(): VNode {
  const { actions, isDebug } = useServices();
  const isSettingsOpen = useUi((state) => state.isSettingsOpen);
  const sheet = useUi((state) => state.buildSheet);
  const loadout = useUi((state) => state.loadout);
  const [showsCheats, setShowsCheats] = useState(false);
  const [parting, setParting] = useState<Parting | null>(null);
  return (
    <>
      <ScreenFrame label="Paused" class="screen-dimmed pause" isCovered={isSettingsOpen || parting !== null}>
        <nav class="pause-menu" aria-label="Pause menu">
          <Marquee pairs={18}>
            <h1>Paused</h1>
          </Marquee>
          <Button look="primary" icon={ICONS.play} isBack isFirstFocus onPress={() => actions.resume()}>
            Resume
          </Button>
          <SettingsButton />
          <Button
            icon={ICONS.restart}
            onPress={() =>
              setParting({ title: 'From the top?', answer: 'Restart', act: () => actions.restart('new-seed') })
            }
          >
            Restart
          </Button>
          <Button
            icon={ICONS.quit}
            onPress={() => setParting({ title: 'Leave the ring?', answer: 'Quit', act: () => actions.quit() })}
          >
            Quit
          </Button>
          {isDebug && (
            <Button
              look="quiet"
              icon={ICONS.cheats}
              isSelected={showsCheats}
              onPress={() => setShowsCheats(!showsCheats)}
            >
              Cheats
            </Button>
          )}
          {sheet && <Seed seed={sheet.seed} />}
        </nav>
        {showsCheats ? <CheatPanel /> : sheet && loadout && <BuildSheetView sheet={sheet} loadout={loadout} />}
      </ScreenFrame>
      {parting && <ConfirmScreen parting={parting} cancel={() => setParting(null)} />}
    </>
  );
}
