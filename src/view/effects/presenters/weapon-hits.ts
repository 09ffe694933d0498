import { Vector3 } from 'three';
import type { FeelTuning } from '../../../content/schemas/config/feel';
import type { GameEvent } from '../../../sim/events';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import type { WeaponLooks, LookAtLevel } from '../weapon-looks';
import { type Presenter, readTarget } from './presenter';

/** A muzzle's flourish stands this far toward the target, in u. */
const ARM_LENGTH = 0.7;
/** A Headliner's pop is no larger than this, because its defeat has a ceremony of its own. */
const LARGEST_POP_RADIUS = 1.4;

/** What the player's weapons do: muzzles, beams, blasts, impacts, and enemies popping. */
export class WeaponHits implements Presenter {
  private readonly emitter = new Emitter();
  private readonly target = new Vector3();
  private turn = 0;

  constructor(
    private readonly moments: FeelTuning['moments'],
    private readonly effects: EffectBatches,
    private readonly weaponLooks: WeaponLooks,
  ) {}

  reset(): void {
    this.turn = 0;
  }

  onEvent(event: GameEvent, frame: Frame): void {
    const { emitter } = this;
    const { flourishes } = this.effects;
    switch (event.type) {
      case 'weapon-fired': {
        const look = this.resetEmitter(event, frame);
        emitter.direction.copy(readTarget(event, this.target)).sub(event).normalize();
        emitter.position.addScaledVector(emitter.direction, ARM_LENGTH);
        return flourishes.play(look.muzzle, emitter);
      }
      case 'weapon-link':
        return this.link(event, this.resetEmitter(event, frame));
      case 'weapon-blast': {
        const look = this.resetEmitter(event, frame);
        emitter.scale = event.amount;
        emitter.share = Math.sqrt(this.effects.context.hitShare);
        return flourishes.play(look.blast, emitter);
      }
      case 'weapon-bounced':
        return flourishes.play(this.resetEmitter(event, frame).impact, emitter);
      case 'enemy-hit':
        return this.hit(event, frame);
      case 'enemy-killed':
        return this.pop(event);
      default:
    }
  }

  /** Resets the emitter for the event's weapon. */
  private resetEmitter(event: GameEvent, { world }: Frame): LookAtLevel {
    const { context } = this.effects;
    const look = this.weaponLooks.held(world, event.id);
    const emitter = this.emitter.at(event);
    emitter.colour = context.colourOf(look.colours[this.turn++ % look.colours.length]);
    emitter.scale = look.growth;
    emitter.opacity = context.ownOpacity;
    return look;
  }

  private link(event: GameEvent, { link }: LookAtLevel): void {
    const { emitter, target } = this;
    const strokes = event.flag ? link.jump : link.strike;
    readTarget(event, target);
    for (let i = 0; i < strokes.length; i++) this.effects.strokes.draw(strokes[i], emitter, target);
    if (event.flag) return;
    emitter.position.copy(target);
    this.effects.flourishes.play(link.arrival, emitter);
  }

  private hit(event: GameEvent, frame: Frame): void {
    const { emitter, target } = this;
    const { flourishes, context } = this.effects;
    const look = this.resetEmitter(event, frame);
    // On the side that the camera sees, or a large body would swallow it.
    target.subVectors(frame.camera.position, emitter.position).normalize();
    emitter.position.addScaledVector(target, frame.world.components.Body.radius[event.entity]);
    emitter.share = context.hitShare;
    flourishes.play(look.impact, emitter);
    if (event.flag) flourishes.play(this.moments.crit, emitter);
  }

  private pop(event: GameEvent): void {
    const emitter = this.emitter.at(event, event.flag ? 'essential' : 'decoration');
    emitter.share = event.flag ? 1 : this.effects.context.popShare;
    emitter.scale = Math.min(event.amount, LARGEST_POP_RADIUS) * (0.7 + 0.3 * emitter.share);
    this.effects.flourishes.play(event.flag ? this.moments.bigPop : this.moments.pop, emitter);
  }
}
