import type { Content } from '../../content/catalog';
import { currentAct, currentVenue, isFrozen, NO_ENTITY, readActClock } from '../../sim/read';
import type { AudioFrame } from '../game-audio';
import { MusicRequest } from '../service/music-player';

/** Chooses the music from the screen and the state of the Act. */
export class MusicPresenter {
  private readonly request = new MusicRequest();
  private lastRunSeconds = -Infinity;

  constructor(private readonly content: Content) {}

  /** The result is reused by the next call. */
  decide({ world, scene }: AudioFrame, nowSeconds: number): MusicRequest {
    const { request } = this;
    const { cues, mix } = this.content.config;
    const isOver = scene !== 'loading' && (world?.state.phase === 'defeat' || world?.state.phase === 'victory');
    request.isMuffled = scene === 'menu';
    request.showtime = request.headliner = request.encore = false;
    if (scene === 'title' || isOver) {
      request.piece = cues.titleMusic;
      // Wait for the victory or defeat sound to finish.
      request.isPlaying = scene === 'title' || nowSeconds >= this.lastRunSeconds + mix.resultsRestSeconds;
      return request;
    }
    this.lastRunSeconds = nowSeconds;
    request.piece = world && (currentVenue(world).music ?? currentAct(world).music);
    request.isPlaying = scene !== 'loading';
    if (!world || scene === 'loading') return request;
    request.isMuffled ||= isFrozen(world);
    const clock = readActClock(world);
    request.encore = clock.isEncore;
    request.showtime = clock.isEncore || clock.showtime !== undefined;
    request.headliner = world.state.act.headlinerEntity !== NO_ENTITY;
    return request;
  }
}
