import { amountOf, type GameEvent, type RunView } from '../sim/read';

/** From 0 for a graze to 1 for a blow that is heavy enough to freeze play. */
export function severityOf(event: GameEvent, { players, content }: RunView): number {
  return Math.min(1, amountOf(event, players[event.owner]) / (100 * content.config.flow.hitStop.heavyShare));
}
