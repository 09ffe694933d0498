import { ticksOf } from '../../core/time';
import { NEVER } from '../../sim/state';
import type { World } from '../../sim/world';
import type { BoonView } from '../view-data';
import { Interval, type Reader, type StoreUpdate, type UiFrame } from './reader';

const REFRESH_SECONDS = 0.1;
/** No token flashes more often than this. */
const FLASH_SECONDS = 0.5;
const TIMER_STEPS = 24;

/** The boons in force, and which tokens should flash because their procs have fired. */
export class ProcReader implements Reader {
  private readonly refresh = new Interval(REFRESH_SECONDS);
  private readonly nextFlashTicks = new Map<string, number>();

  read({ world }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    this.readFlashes(world, ui);
    if (!this.refresh.isDue(playedSeconds)) return;
    const shown = ui.shown.boons;
    const boons = listBoons(world);
    const isSame = ({ id, stacks, shareLeft }: BoonView, at: number): boolean =>
      id === shown[at].id && stacks === shown[at].stacks && shareLeft === shown[at].shareLeft;
    if (boons.length !== shown.length || !boons.every(isSame)) ui.set('boons', boons);
  }

  private readFlashes({ events: { records, count }, state: { tick } }: World, ui: StoreUpdate): void {
    let { procFlashes } = ui.shown;
    for (let i = 0; i < count; i++) {
      if (records[i].type !== 'proc-fired') continue;
      const [, owner] = records[i].id.split('/');
      if (tick < (this.nextFlashTicks.get(owner) ?? 0)) continue;
      this.nextFlashTicks.set(owner, tick + ticksOf(FLASH_SECONDS));
      procFlashes = { ...procFlashes, [owner]: tick };
    }
    ui.set('procFlashes', procFlashes);
  }
}

function listBoons({ content, state: { build, tick } }: World): BoonView[] {
  return build.boons.map(({ id, stacks, grantedTick, endTick }) => {
    const { name, icon } = content.boons.get(id);
    const share = endTick === NEVER ? 1 : (endTick - tick) / (endTick - grantedTick);
    return { id, name, icon, stacks, shareLeft: Math.ceil(share * TIMER_STEPS) / TIMER_STEPS };
  });
}
