import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_PLAYERS } from '../../sim/read';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Icon } from '../pieces/icon';
import { Medallion } from '../pieces/medallion';
import { copyText } from '../sharing';
import { useStore } from '../use-store';
import type { PlayerRow, RoomActions } from './room-actions';
import './room.css';

const STANDINGS: Record<PlayerRow['standing'], string> = {
  choosing: 'Choosing',
  ready: 'Ready',
  different: 'Different game',
  loading: 'Loading',
  here: 'On stage',
  away: 'Off stage',
  gone: 'Not connected',
};

function Row({ player, remove }: { player: PlayerRow; remove?: () => void }): VNode {
  const performer = useServices().content.performers.get(player.performer);
  const [isAsking, setAsking] = useState(false);
  const roles = [player.name !== performer.name && performer.name, player.isHost && 'host', player.isOwn && 'you'];
  return (
    <li class={`roster-row roster-${player.standing}`}>
      <Medallion icon={performer.icon} />
      <p>
        <bdi translate={false}>{player.name}</bdi>
        <small>{roles.filter(Boolean).join(', ')}</small>
      </p>
      {!isAsking && <b class="roster-standing">{STANDINGS[player.standing]}</b>}
      {remove && (
        <button
          type="button"
          class="roster-remove"
          aria-label={`${isAsking ? 'Really remove' : 'Remove'} ${player.name}`}
          onClick={() => (isAsking ? remove() : setAsking(true))}
          onBlur={() => setAsking(false)}
        >
          {isAsking ? 'Remove?' : <Icon name={ICONS.quit} />}
        </button>
      )}
    </li>
  );
}

export function Roster({ room }: { room: RoomActions }): VNode {
  const { players, isHost } = useStore(room.state, (state) => state);
  return (
    <ul class="roster" aria-label="Players" aria-live="polite">
      {players.map((player) => (
        <Row
          key={player.id}
          player={player}
          remove={isHost && !player.isOwn ? () => room.kick(player.id) : undefined}
        />
      ))}
      {Array.from({ length: MAX_PLAYERS - players.length }, (_, seat) => (
        <li key={seat} class="roster-row roster-empty">
          An empty seat
        </li>
      ))}
    </ul>
  );
}

/** Plain http has no clipboard, but still lets a selection be copied. */
export function Invitation({ room: { invitation } }: { room: RoomActions }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    if (await copyText(invitation.link)) return setCopied(true);
    field.current?.select();
    setCopied(document.execCommand('copy'));
  }
  return (
    <div class="invitation">
      <input
        ref={field}
        type="text"
        readOnly
        aria-label="The link to this room"
        value={invitation.link}
        onClick={(event) => event.currentTarget.select()}
      />
      <Button icon={ICONS.link} label="Copy the link" onPress={() => void copy()}>
        {isCopied ? 'Copied!' : 'Copy'}
      </Button>
      <p role="status">
        {invitation.isLocal ? (
          <>
            This link works only on this computer. For friends, start with <code>npm start -- --host</code>.
          </>
        ) : (
          'Whoever has this link can join.'
        )}
        {isCopied && <span class="screen-reader-only"> The link is copied.</span>}
      </p>
    </div>
  );
}
