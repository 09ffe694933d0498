// What the screens show of a room. Names and Performers come from other players, so neither is taken on trust.
import { isSameBuild, LIMITS, type Profile } from '../../../bin/relay/wire.js';
import { defaultPerformer } from '../../content/billing';
import type { Content } from '../../content/catalog';
import type { RoomClient } from '../../net/room-client';
import { readRoomSetup } from '../../net/terms';
import { cleanName } from '../../save/replay/ghost';
import { playFingerprintsOf } from '../../sim/fingerprints';
import type { PlayerRow, RoomState } from '../../ui/room/room-actions';
import type { Screen } from '../../ui/store';

function performerOf(content: Content, { performer }: Profile): string {
  return content.performers.has(performer) ? performer : defaultPerformer(content);
}

/** The relay allows fewer characters than a link does. A cut can leave half an emoji, which the cleaning drops. */
export function fitName(typed: string): string {
  return cleanName(typed.slice(0, LIMITS.nameCharacters));
}

/** A name that is already taken gets a number, as when two players keep the first Performer and type nothing. */
export function listNames(content: Content, profiles: readonly Profile[]): string[] {
  const names: string[] = [];
  for (const profile of profiles) {
    const asked = cleanName(profile.name) || content.performers.get(performerOf(content, profile)).name;
    let name = asked;
    for (let number = 2; names.includes(name); number++) name = `${asked} ${number}`;
    names.push(name);
  }
  return names;
}

function listPlayers(content: Content, { room, id: ownId }: RoomClient): PlayerRow[] {
  if (!room) return [];
  const seats = room.run?.seats.flatMap(({ id, ...seat }) => (id === null ? [] : { id, ...seat })) ?? [];
  const players = [...seats, ...room.members.filter(({ id }) => !seats.some((seat) => seat.id === id))];
  const names = listNames(content, players);
  return players.map(({ id, ...profile }, index) => {
    const member = room.members.find((each) => each.id === id);
    const readStanding = (): PlayerRow['standing'] => {
      if (!member) return 'gone';
      if (room.terms && !isSameBuild(member.build, room.terms.build)) return 'different';
      if (index < seats.length) return member.status;
      return member.isReady || (id === room.host && !room.run) ? 'ready' : 'choosing';
    };
    const performer = performerOf(content, profile);
    return {
      id,
      name: names[index],
      performer,
      isHost: id === room.host,
      isOwn: id === ownId,
      standing: readStanding(),
    };
  });
}

export function viewRoom(content: Content, client: RoomClient): RoomState {
  const { room } = client;
  const terms = room?.terms;
  const own = playFingerprintsOf(content);
  const hostPacks = terms?.packs ?? [];
  const isSame = terms ? isSameBuild(own, terms.build) : true;
  const mayBePacks = terms?.build.rules === own.rules && hostPacks.length + content.packs.list.length > 0;
  return {
    isConnected: client.connection.isOpen && Boolean(room?.host),
    isHost: client.isHost,
    isReady: client.isReady,
    name: client.profile.name,
    players: listPlayers(content, client),
    setup: terms && isSame ? readRoomSetup(content, terms) : undefined,
    hostPacks,
    mismatch: isSame ? null : mayBePacks ? 'packs' : 'version',
    isUnderWay: Boolean(room?.run),
    hasSeat: room?.run?.seats.some(({ id }) => id === client.id) ?? false,
  };
}

/** Why the run stands still or goes on without the player, if it does. */
export function describeDelay(client: RoomClient, screen: Screen): string | undefined {
  if (screen === 'loading') return undefined;
  if (!client.connection.isOpen) return 'The relay is out of reach. Trying again…';
  if (!client.isInStep) return client.room?.run ? 'Fetching the show from a partner…' : undefined;
  if (screen !== 'playing') return undefined;
  if (client.run?.lockstep.isHeld) return 'Waiting for the troupe…';
  return client.isActing ? undefined : 'Catching up with the troupe…';
}
