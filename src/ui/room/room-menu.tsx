// A room's part of the pause and end screens.
import type { VNode } from 'preact';
import { useUi } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Panel } from '../pieces/panel';
import { ScreenFrame } from '../pieces/screen-frame';
import { useStore } from '../use-store';
import type { RoomActions } from './room-actions';
import { Invitation, Roster } from './roster';

export function RoomMenu({ room }: { room: RoomActions }): VNode {
  const screen = useUi((state) => state.screen);
  const { isHost, isUnderWay, players } = useStore(room.state, (state) => state);
  if (screen === 'paused') {
    const isPlayedOn = players.some(({ isOwn, standing }) => !isOwn && standing === 'here');
    return (
      <>
        <Button icon={ICONS.invite} onPress={() => room.showTroupe(true)}>
          Troupe
        </Button>
        <p class="lobby-note" role="status">
          {isPlayedOn ? 'You are off stage. The show goes on.' : 'Nobody is on stage, so the show waits.'}
        </p>
      </>
    );
  }
  return (
    <>
      <Button look="primary" icon={ICONS.invite} isFirstFocus onPress={() => room.backToLobby()}>
        Back to the lobby
      </Button>
      {screen === 'defeat' && isHost && !isUnderWay && (
        <Button icon={ICONS.checkpoint} onPress={() => room.retryAct()}>
          Retry this Act
        </Button>
      )}
      <Button icon={ICONS.quit} onPress={() => room.leave()}>
        Leave the room
      </Button>
    </>
  );
}

export function TroupeScreen({ room }: { room: RoomActions }): VNode {
  const hasReports = useStore(room.state, (state) => state.hasDesyncReports);
  return (
    <ScreenFrame label="The troupe" class="screen-dimmed screen-centred">
      <Panel title="The troupe" class="troupe troupe-alone">
        <Roster room={room} />
        <Invitation room={room} />
        <div class="button-row">
          <Button icon={ICONS.back} isBack isFirstFocus onPress={() => room.showTroupe(false)}>
            Back
          </Button>
          {hasReports && (
            <Button icon={ICONS.export} onPress={() => room.saveDesyncReports()}>
              Desync reports
            </Button>
          )}
        </div>
      </Panel>
    </ScreenFrame>
  );
}
