// The figures of each Act of a run, so that venues, Headliners and house rules can be told apart.
import { secondsOf } from '../core/time';
import type { Bill } from '../sim/state/run';
import type { WorldView } from '../sim/state/world';
import { createPlayLog, type PlayMeasures, PlayMeter } from './play-measures';

export interface MeasuredAct extends Bill {
  /** Counted from 1. */
  act: number;
  seconds: number;
  damageDealt: number;
  damageTaken: number;
  play: PlayMeasures;
}

const sumOf = (amounts: Readonly<Record<string, number>>): number =>
  Object.values(amounts).reduce((sum, amount) => sum + amount, 0);

/** Watches the first player, from the world's present tick to the end of its present Act. */
export class ActMeter {
  readonly actIndex: number;
  private readonly bill: Bill;
  private readonly meter: PlayMeter;
  private readonly earlier: { damageByWeapon: Record<string, number> };

  constructor({ state, players }: WorldView) {
    this.actIndex = state.act.index;
    this.bill = { ...state.act.bill };
    this.meter = new PlayMeter(0, createPlayLog(state.tick));
    this.earlier = { damageByWeapon: { ...players[0].tally.damageByWeapon } };
  }

  watch(world: WorldView): void {
    this.meter.watch(world);
  }

  report(world: WorldView): MeasuredAct {
    const { fromTick, hurt } = this.meter.log;
    return {
      act: this.actIndex + 1,
      ...this.bill,
      seconds: secondsOf(world.state.tick - fromTick),
      damageDealt: sumOf(world.players[0].tally.damageByWeapon) - sumOf(this.earlier.damageByWeapon),
      damageTaken: hurt.inAll,
      play: this.meter.report(world, this.earlier),
    };
  }
}
