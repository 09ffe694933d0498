import type { Content } from '../../content/catalog';
import type { Cues } from '../../content/schemas/config/cues';
import { clamp, length2 } from '../../core/maths';
import { type GameEvent, NO_LAUNCHER, type PlayerView } from '../../sim/read';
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

  onEvent(event: GameEvent): void {
    const { cues, sounds } = this;
    if (event.type === 'player-bounced')
      sounds.play(cues.bounce, CENTRED, (event.placeInChain - 1) * cues.bounceSemitones);
    else if (event.type === 'player-launched') sounds.play(this.content.launchers.get(event.launcher).sound);
    const reaction =
      event.type === 'trick'
        ? this.reactions[event.trick]
        : event.type === 'twist'
          ? this.twists[event.twist]
          : undefined;
    if (reaction) sounds.play(reaction);
  }

  sustainLoops({ motor, tricks: { ride } }: PlayerView): void {
    const { speed } = this.content.config.movement;
    if (motor.isSliding) this.sustainAt(this.cues.slide, length2(motor.velocityX, motor.velocityZ) - speed);
    else if (ride.isFlying) this.sustainAt(this.cues.wind, motor.velocityY);
    else if (ride.cannon !== NO_LAUNCHER) this.sounds.sustain(this.cues.fuse);
  }

  private sustainAt(sound: string, speed: number): void {
    this.sounds.sustain(sound, CENTRED, clamp(speed * SEMITONES_PER_SPEED, -WIDEST_SEMITONES, WIDEST_SEMITONES));
  }
}
