import type { Content } from '../../content/catalog';
import type { Cues } from '../../content/schemas/config/cues';
import { clamp, length2 } from '../../core/maths';
import type { GameEvent } from '../../sim/events';
import type { SimState } from '../../sim/state';
import { NO_LAUNCHER } from '../../sim/tricks/trick-state';
import { CENTRED, type SoundService } from '../service/sound-service';

/** The loops of a slide and of a flight bend by this much at most, either way. */
const WIDEST_SEMITONES = 7;
const SEMITONES_PER_SPEED = 0.5;

/** The sounds of slides, head bounces, launchers and the harder tiers' twists. */
export class TrickSounds {
  private readonly cues: Cues['tricks'];
  private readonly reactions: Partial<Record<string, string>>;
  private readonly twists: Partial<Record<string, string>>;

  constructor(
    private readonly content: Content,
    private readonly sounds: SoundService,
  ) {
    this.cues = content.config.cues.tricks;
    this.reactions = this.cues.reactions;
    this.twists = this.cues.twists;
  }

  onEvent({ type, id, amount }: GameEvent): void {
    const { cues, sounds } = this;
    if (type === 'player-bounced') sounds.play(cues.bounce, CENTRED, (amount - 1) * cues.bounceSemitones);
    else if (type === 'player-launched') sounds.play(this.content.launchers.get(id).sound);
    const answer = type === 'trick' ? this.reactions[id] : type === 'twist' ? this.twists[id] : undefined;
    if (answer) sounds.play(answer);
  }

  sustainLoops({ player: { motor }, tricks: { ride } }: SimState): void {
    const { speed } = this.content.config.movement;
    if (motor.isSliding) this.sustainAt(this.cues.slide, length2(motor.velocityX, motor.velocityZ) - speed);
    else if (ride.isFlying) this.sustainAt(this.cues.wind, motor.velocityY);
    else if (ride.cannon !== NO_LAUNCHER) this.sounds.sustain(this.cues.fuse);
  }

  private sustainAt(sound: string, speed: number): void {
    this.sounds.sustain(sound, CENTRED, clamp(speed * SEMITONES_PER_SPEED, -WIDEST_SEMITONES, WIDEST_SEMITONES));
  }
}
