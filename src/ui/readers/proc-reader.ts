import { ticksOf } from '../../core/time';
import { NEVER, type RunView } from '../../sim/read';
import type { BoonView } from '../view-data';
import { Interval, type Reader, type StoreUpdate, type UiFrame } from './reader';

const REFRESH_SECONDS = 0.1;
/** No token flashes more often than this. */
const FLASH_SECONDS = 0.5;
const TIMER_STEPS = 24;

/** The boons in force, and which tokens should flash because their procs or rules have acted. */
export class ProcReader implements Reader {
  private readonly refresh = new Interval(REFRESH_SECONDS);
  private readonly nextFlashTicks = new Map<string, number>();

  read({ run }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    this.readFlashes(run, ui);
    if (!this.refresh.isDue(playedSeconds)) return;
    const shown = ui.shown.boons;
    const boons = listBoons(run);
    const isSame = ({ id, stacks, shareLeft }: BoonView, at: number): boolean =>
      id === shown[at].id && stacks === shown[at].stacks && shareLeft === shown[at].shareLeft;
    if (boons.length !== shown.length || !boons.every(isSame)) ui.set('boons', boons);
  }

  private readFlashes({ events, player, state: { tick } }: RunView, ui: StoreUpdate): void {
    let { procFlashes } = ui.shown;
    for (const event of events) {
      if ((event.type !== 'proc-fired' && event.type !== 'rule-acted') || event.owner !== player.index) continue;
      const { id } = event.type === 'proc-fired' ? event.proc.perk : event.perk;
      if (tick < (this.nextFlashTicks.get(id) ?? 0)) continue;
      this.nextFlashTicks.set(id, tick + ticksOf(FLASH_SECONDS));
      procFlashes = { ...procFlashes, [id]: tick };
    }
    ui.set('procFlashes', procFlashes);
  }
}

function listBoons({ content, player: { build }, state: { tick } }: RunView): BoonView[] {
  return build.boons.map(({ id, stacks, grantedTick, endTick }) => {
    const { name, icon } = content.boons.get(id);
    const share = endTick === NEVER ? 1 : (endTick - tick) / (endTick - grantedTick);
    return { id, name, icon, stacks, shareLeft: Math.ceil(share * TIMER_STEPS) / TIMER_STEPS };
  });
}
