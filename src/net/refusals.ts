import { type CloseReason, LIMITS } from '../../bin/relay/wire.js';

/** The relay's reasons, and the client's own: the host's terms name something that this game lacks. */
export type Refusal = CloseReason | 'terms';

const BROKE_A_RULE = 'The relay closed the connection';

export const REFUSALS: Record<Refusal, string> = {
  oversized: `${BROKE_A_RULE}: a message was too large.`,
  malformed: `${BROKE_A_RULE}: it could not read a message.`,
  flooding: `${BROKE_A_RULE}: too many messages were sent.`,
  forbidden: `${BROKE_A_RULE}: only the host may do that.`,
  stalled: `${BROKE_A_RULE}: it heard nothing in time.`,
  version: 'The relay belongs to a different version of the game.',
  'room-full': `This room is full. It holds ${LIMITS.players} players, and keeps the seats of those who may come back.`,
  'relay-full': 'The relay is full. Try again later.',
  kicked: 'The host has removed you from this room.',
  replaced: 'Your seat is now in use in another tab.',
  'key-in-use': 'Your seat is in use in another tab.',
  terms: 'The host’s terms cannot be played in this game.',
};
