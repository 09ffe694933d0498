import type { FeelTuning } from '../../../content/schemas/config/feel';
import { isBurning, isOver, isSlowed, isStunned } from '../../../sim/read';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import { type Presenter, readPlace } from './presenter';

/** Every enemy is looked at once in this time, about as long as a sign lasts. */
const ROUND_SECONDS = 0.35;
/** Those beyond this many a second, or this far off, have only the tint that the crowd gives them. */
const MOST_SIGNS_PER_SECOND = 500;
const SIGHT_DISTANCE = 26;
/** Signs are made for a body of this radius, and stop growing at the other. */
const USUAL_RADIUS = 0.45;
const LARGEST_RADIUS = 1.6;

/** Flames on the burning, drips on the slowed and stars over the stunned. */
export class Ailments implements Presenter {
  private readonly emitter = new Emitter();
  private cursor = 0;

  constructor(
    private readonly moments: FeelTuning['moments'],
    private readonly effects: EffectBatches,
  ) {}

  reset(): void {
    this.cursor = 0;
  }

  show(frame: Frame): void {
    const { world } = frame;
    if (isOver(frame.world) || world.members.Enemy.length === 0) return;
    const { emitter, moments } = this;
    const { context, flourishes } = this.effects;
    const { Body, Enemy } = world.components;
    const enemies = world.members.Enemy;
    const first = Math.ceil(this.cursor);
    const end = this.cursor + enemies.length * Math.min(1, context.deltaSeconds / ROUND_SECONDS);
    this.cursor = end % enemies.length;
    let signsLeft = MOST_SIGNS_PER_SECOND * context.deltaSeconds;
    for (let i = first; i < end && signsLeft > 0; i++) {
      const enemy = enemies[i % enemies.length];
      const burns = isBurning(world, enemy);
      const isSlow = isSlowed(world, enemy);
      const isDazed = isStunned(world, enemy);
      if (!burns && !isSlow && !isDazed) continue;
      emitter.at(readPlace(frame, enemy, emitter.position));
      if (emitter.position.distanceTo(frame.playerPosition) > SIGHT_DISTANCE) continue;
      signsLeft--;
      emitter.scale = Math.min(Body.radius[enemy], LARGEST_RADIUS) / USUAL_RADIUS;
      emitter.position.y += world.crowdGrid.heightByKind[Enemy.kind[enemy]];
      if (isDazed) flourishes.play(moments.stunned, emitter);
      if (burns) flourishes.play(moments.burning, emitter);
      else if (isSlow && !isDazed) flourishes.play(moments.slowed, emitter);
    }
  }
}
