import type { Content } from '../../content/catalog';
import { NO_ENTITY } from '../../sim/components';
import { currentAct, readActClock } from '../../sim/run/clock';
import type { AudioFrame } from '../game-audio';
import { BandCall } from '../service/band';

/** Decides what the band should be doing, from the screen and the state of the Act. */
export class MusicPresenter {
  private readonly call = new BandCall();
  private lastRunSeconds = -Infinity;

  constructor(private readonly content: Content) {}

  /** The result is reused by the next call. */
  decide({ world, scene }: AudioFrame, nowSeconds: number): BandCall {
    const { call } = this;
    const { cues, mix } = this.content.config;
    const isOver = scene !== 'loading' && (world?.state.phase === 'defeat' || world?.state.phase === 'victory');
    call.isMuffled = scene === 'menu';
    call.showtime = call.headliner = call.encore = false;
    if (scene === 'title' || isOver) {
      call.piece = cues.titleMusic;
      // The fanfare or the trombone has the stage to itself first.
      call.isPlaying = scene === 'title' || nowSeconds >= this.lastRunSeconds + mix.resultsRestSeconds;
      return call;
    }
    this.lastRunSeconds = nowSeconds;
    call.piece = world && currentAct(world).music;
    call.isPlaying = scene !== 'loading';
    if (!world || scene === 'loading') return call;
    const clock = readActClock(world);
    call.encore = clock.isEncore;
    call.showtime = clock.isEncore || clock.showtime !== undefined;
    call.headliner = world.state.act.headlinerEntity !== NO_ENTITY;
    return call;
  }
}
