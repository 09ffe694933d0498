import type { Content } from '../../content/catalog';
import type { Cues } from '../../content/schemas/config/cues';
import { clamp, length2, lerp } from '../../core/maths';
import { secondsOf } from '../../core/time';
import { type GameEvent, NO_LAUNCHER, type PlayerView } from '../../sim/read';
import { CENTRED, type Placement, type SoundService } from '../service/sound-service';

/** The loops of a slide and of a flight bend by this much at most, either way. */
const WIDEST_SEMITONES = 7;
const SEMITONES_PER_SPEED = 0.5;
const CHEER_SEMITONES = 4;
/** The warning starts at this share of the grip at which hands hurt. */
const GRIP_WARNING_SHARE = 0.75;

/** The sounds of slides, surfs, head bounces, launchers and the harder tiers' twists. */
export class TrickSounds {
  private readonly cues: Cues['tricks'];
  private readonly placement: Placement = { volume: 1, pan: 0 };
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
    else if (event.type === 'surf-ended' && event.how !== 'left') sounds.play(cues.surf[event.how]);
    const reaction =
      event.type === 'trick'
        ? this.reactions[event.trick]
        : event.type === 'twist'
          ? this.twists[event.twist]
          : undefined;
    if (reaction) sounds.play(reaction);
  }

  sustainLoops(player: PlayerView): void {
    const { motor } = player;
    const { ride } = player.tricks;
    const { speed } = this.content.config.movement;
    if (motor.isSurfing) this.sustainSurf(player);
    else if (motor.isSliding) this.sustainAt(this.cues.slide, length2(motor.velocityX, motor.velocityZ) - speed);
    else if (ride.isFlying || ride.trapeze !== NO_LAUNCHER) this.sustainAt(this.cues.wind, motor.velocityY);
    else if (ride.cannon !== NO_LAUNCHER) this.sounds.sustain(this.cues.fuse);
  }

  private sustainSurf({ motor, tricks: { grip } }: PlayerView): void {
    const { placement, sounds } = this;
    const { movement, tricks } = this.content.config;
    const { cheer, swellSeconds, grip: gripSound, gripSemitones } = this.cues.surf;
    const speed = length2(motor.velocityX, motor.velocityZ);
    const rush = clamp((speed - movement.speed) / Math.max(1, movement.slide.maxSpeed - movement.speed), 0, 1);
    const swell = Math.min(1, secondsOf(motor.slideTicks) / swellSeconds);
    const warnFrom = tricks.surf.pinchGrip * GRIP_WARNING_SHARE;
    const hold = clamp((grip - warnFrom) / (1 - warnFrom), 0, 1);
    // The cheer makes way for the warning.
    placement.volume = lerp(0.5, 1, swell) * lerp(0.65, 1, rush) * (1 - 0.5 * hold);
    sounds.sustain(cheer, placement, swell + rush * CHEER_SEMITONES);
    if (hold === 0) return;
    placement.volume = lerp(0.45, 1, hold);
    sounds.sustain(gripSound, placement, hold * gripSemitones);
  }

  private sustainAt(sound: string, speed: number): void {
    this.sounds.sustain(sound, CENTRED, clamp(speed * SEMITONES_PER_SPEED, -WIDEST_SEMITONES, WIDEST_SEMITONES));
  }
}
