import type { ClientMessage, Status } from '../../bin/relay/wire.js';
import { ticksOf } from '../core/time';
import { isOver } from '../sim/state/run';
import type { Lockstep } from './lockstep';

/** A player who sees the fight this late is taken off stage until they have caught up. */
const AWAY_BACKLOG_STEPS = ticksOf(1.5);
const BACK_BACKLOG_STEPS = ticksOf(0.5);

/** Tells the relay whether a player is loading, on stage or away, and when their run is over. */
export class StatusReporter {
  /** What the player is doing. The relay may be told otherwise. */
  wanted: Status = 'loading';
  /** What the relay takes them to be. */
  told: Status | 'over' = 'loading';
  private isBehind = false;

  constructor(private readonly send: (message: ClientMessage) => void) {}

  /** Sends only a change. */
  report({ world, backlog }: Lockstep, isSeated: boolean): void {
    if (this.told === 'over') return;
    this.isBehind = backlog.length > (this.isBehind ? BACK_BACKLOG_STEPS : AWAY_BACKLOG_STEPS);
    const own = this.wanted === 'here' && this.isBehind ? 'away' : this.wanted;
    // Only a turn can seat a newcomer, and there is none unless somebody is here.
    const status = isOver(world) ? 'over' : isSeated ? own : 'here';
    if (status === this.told) return;
    this.told = status;
    this.send({ type: 'status', status: status === 'over' ? 'away' : status });
    if (status === 'over') this.send({ type: 'over' });
  }
}
