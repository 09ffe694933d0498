import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SaveState } from '../../save/save-repository';
import { CopyLinkButton } from '../career/copy-link';
import { useSave } from '../career/use-save';
import { useServices, useUi } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Marquee } from '../pieces/marquee';
import { Question } from '../pieces/question';
import { ScreenFrame } from '../pieces/screen-frame';
import { BuildSheetView } from './build-sheet';
import { CheatPanel } from './cheat-panel';
import { Seed } from './seed';
import { SettingsButton } from './settings-button';
import './pause.css';

type Exit = 'restart' | 'quit';

function describeQuitting({ storageProblem, wasLastRunRefused }: SaveState): string {
  if (storageProblem) return 'Nothing can be saved here: quit, and the run waits only until this tab closes.';
  if (wasLastRunRefused) return 'This moment cannot be saved: quit, and the run goes back to its last good save.';
  return 'Quit, and the run is saved: Continue takes it up again.';
}

/** Confirms, so that one stray press cannot end a long run. */
function ExitQuestion({ exit, cancel }: { exit: Exit; cancel: () => void }): VNode {
  const { actions } = useServices();
  const quitting = useSave(describeQuitting);
  const staying = { label: 'Keep playing', act: cancel };
  if (exit === 'restart') {
    const answers = [{ label: 'Restart', act: () => actions.restart('new-seed') }];
    return (
      <Question title="From the top?" back={staying} answers={answers}>
        <p>This run will end here, and cannot be continued or retried.</p>
      </Question>
    );
  }
  const answers = [
    { label: 'Quit', act: () => actions.quit() },
    { label: 'Give up', act: () => actions.giveUp() },
  ];
  return (
    <Question title="Leave the ring?" back={staying} answers={answers}>
      <p>
        {quitting}
        <br />
        Give up, and it is over.
      </p>
    </Question>
  );
}

export function PauseScreen(): VNode {
  const { actions, isDebug } = useServices();
  const isSettingsOpen = useUi((state) => state.isSettingsOpen);
  const sheet = useUi((state) => state.buildSheet);
  const loadout = useUi((state) => state.loadout);
  const roomMenu = useUi((state) => state.roomMenu);
  const [showsCheats, setShowsCheats] = useState(false);
  const [exit, setExit] = useState<Exit | null>(null);
  return (
    <>
      <ScreenFrame label="Paused" class="screen-dimmed pause" isCovered={isSettingsOpen || exit !== null}>
        <nav class="pause-menu" aria-label="Pause menu">
          <Marquee pairs={18}>
            <h1>Paused</h1>
          </Marquee>
          <Button look="primary" icon={ICONS.play} isBack isPauseToggle isFirstFocus onPress={() => actions.resume()}>
            Resume
          </Button>
          <SettingsButton />
          {roomMenu ?? (
            <Button icon={ICONS.restart} onPress={() => setExit('restart')}>
              Restart
            </Button>
          )}
          <Button icon={ICONS.quit} onPress={() => setExit('quit')}>
            Quit
          </Button>
          {!roomMenu && <CopyLinkButton />}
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
      {exit && <ExitQuestion exit={exit} cancel={() => setExit(null)} />}
    </>
  );
}
