import type { Cues } from '../../content/schemas/config/cues';
import { CENTRED, type SoundService } from '../service/sound-service';

/** Gems climb a scale while they keep coming, then circle at the top instead of growing shrill. */
export class GemScale {
  private degree = 0;
  private lastGemSeconds = -Infinity;

  constructor(
    private readonly tuning: Cues['gems'],
    private readonly sounds: SoundService,
  ) {}

  /** `playSeconds` stands still in menus, so picking a card does not break the run. */
  collect(playSeconds: number): void {
    const { sound, scale, topNotes, restSeconds } = this.tuning;
    if (Math.abs(playSeconds - this.lastGemSeconds) > restSeconds) this.degree = 0;
    this.lastGemSeconds = playSeconds;
    if (!this.sounds.play(sound, CENTRED, scale[this.degree])) return;
    this.degree = this.degree + 1 < scale.length ? this.degree + 1 : Math.max(0, scale.length - topNotes);
  }
}
