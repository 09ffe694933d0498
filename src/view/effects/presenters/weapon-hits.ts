import { Vector3 } from 'three';
import type { FeelTuning } from '../../../content/schemas/config/feel';
import type { EventOf, GameEvent } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import { RecentBursts } from '../recent-bursts';
import type { LookAtLevel, WeaponLooks } from '../weapon-looks';
import { type Presenter, stiltHeightOf } from './presenter';

/** A muzzle's flourish stands this far toward the target, in u. */
const ARM_LENGTH = 0.7;
/** A Headliner's pop is no larger than this, because its defeat has a ceremony of its own. */
const LARGEST_POP_RADIUS = 1.4;
/** A blast merges into a fresh one within this share of its radius, and a beam within this share of its length. */
const BLAST_MERGE_SHARE = 0.7;
const BEAM_MERGE_SHARE = 0.2;
/** In u. */
const IMPACT_MERGE_RADIUS = 0.8;
const MERGE_SECONDS = 0.15;

/** What the player's weapons do: muzzles, beams, blasts, impacts, and enemies popping. */
export class WeaponHits implements Presenter {
  private readonly emitter = new Emitter();
  private readonly target = new Vector3();
  private readonly bursts = new RecentBursts(MERGE_SECONDS);
  private readonly impacts = new RecentBursts(MERGE_SECONDS);
  private turn = 0;

  constructor(
    private readonly moments: FeelTuning['moments'],
    private readonly effects: EffectBatches,
    private readonly weaponLooks: WeaponLooks,
  ) {}

  reset(): void {
    this.turn = 0;
    this.bursts.reset();
    this.impacts.reset();
  }

  onEvent(event: GameEvent, frame: Frame): void {
    const { emitter } = this;
    const { flourishes, context } = this.effects;
    switch (event.type) {
      case 'weapon-fired': {
        const look = this.resetEmitter(event, frame);
        emitter.direction.copy(event.to).sub(event).normalize();
        emitter.position.addScaledVector(emitter.direction, ARM_LENGTH);
        return flourishes.play(look.muzzle, emitter);
      }
      case 'weapon-link':
        return this.link(event, this.resetEmitter(event, frame));
      case 'weapon-blast': {
        const look = this.resetEmitter(event, frame);
        if (!this.bursts.claim(look, emitter.position, event.radius * BLAST_MERGE_SHARE, context.now)) return;
        emitter.scale = event.radius;
        emitter.share = Math.sqrt(context.hitShare);
        return flourishes.play(look.blast, emitter);
      }
      case 'weapon-sprung':
        return flourishes.play(this.resetEmitter(event, frame).spring, emitter);
      case 'weapon-bounced':
        return flourishes.play(this.resetEmitter(event, frame).impact, emitter);
      case 'enemy-hit':
        return this.hit(event, frame);
      case 'enemy-killed':
        return this.pop(event, frame);
      default:
    }
  }

  /** Resets the emitter for the event's weapon. */
  private resetEmitter(event: Extract<GameEvent, { weapon: string }>, { world }: Frame): LookAtLevel {
    const { context } = this.effects;
    const look = this.weaponLooks.held(world.players[event.owner], event.weapon);
    const emitter = this.emitter.at(event);
    emitter.colour = colourOf(look.colours[this.turn++ % look.colours.length]);
    emitter.scale = look.growth;
    emitter.opacity = context.opacityOf(event.owner);
    return look;
  }

  private link(event: EventOf<'weapon-link'>, { link }: LookAtLevel): void {
    const { emitter, target } = this;
    const strokes = event.isChain ? link.jump : link.strike;
    const spread = target.copy(event.to).distanceTo(emitter.position) * BEAM_MERGE_SHARE;
    if (!this.bursts.claim(strokes, target, spread, this.effects.context.now)) return;
    for (let i = 0; i < strokes.length; i++) this.effects.strokes.draw(strokes[i], emitter, target);
    if (event.isChain) return;
    emitter.position.copy(target);
    this.effects.flourishes.play(link.arrival, emitter);
  }

  private hit(event: EventOf<'enemy-hit'>, frame: Frame): void {
    const { emitter, target } = this;
    const { flourishes, context } = this.effects;
    const look = this.resetEmitter(event, frame);
    if (!this.impacts.claim(look, emitter.position, IMPACT_MERGE_RADIUS, context.now)) return;
    // On the side that the camera sees, or a large body would swallow it.
    target.subVectors(frame.camera.position, emitter.position).normalize();
    emitter.position.addScaledVector(target, frame.world.components.Body.radius[event.entity]);
    emitter.share = context.hitShare;
    flourishes.play(look.impact, emitter);
    if (event.isCrit) flourishes.play(this.moments.crit, emitter);
  }

  private pop(event: EventOf<'enemy-killed'>, { world }: Frame): void {
    const emitter = this.emitter.at(event);
    emitter.position.y += stiltHeightOf(world, event.enemy);
    emitter.spriteBudget = 'pops';
    emitter.share = event.hadBrain ? 1 : this.effects.context.popShare;
    emitter.scale = Math.min(event.radius, LARGEST_POP_RADIUS) * (0.7 + 0.3 * emitter.share);
    this.effects.flourishes.play(event.hadBrain ? this.moments.bigPop : this.moments.pop, emitter);
  }
}
