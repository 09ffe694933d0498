/** A new room, the one of a link, or that of a saved run. */
export type RoomRequest =
  { type: 'invite' } | { type: 'link'; code: string } | { type: 'saved'; name: string; acceptsLosses: boolean };
