import { Color } from 'three';
import { clamp } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import type { Frame } from '../../layer';
import type { AnimationClock } from '../animation-clock';
import { FloorSpot } from '../drawing/floor-spots';
import { ModelInstance } from '../drawing/model-batch';
import type { ModelBatches } from '../drawing/model-batches';
import { PerformerAnimator } from './performer-animator';
import type { PerformerModel } from './performer-model';

const HURT_SECONDS = 0.22;
const BLINKS_PER_SECOND = 5;
const HURT = new Color(PALETTE.dangerRed);
const BLINK = new Color(1, 1, 1);

export class PerformerRenderer {
  private readonly animator = new PerformerAnimator();
  private readonly instance = new ModelInstance();
  private readonly spot = new FloorSpot();
  private shownModel: PerformerModel | undefined;

  constructor(
    private readonly performerModels: readonly PerformerModel[],
    private readonly batches: ModelBatches,
  ) {
    this.spot.isAtOwnHeight = true;
    this.instance.seed = 0.31;
  }

  reset(): void {
    this.shownModel = undefined;
  }

  draw(frame: Frame, clock: AnimationClock): void {
    if (frame.mode === 'title') return this.reset();
    const { content, player, terrain } = frame.world;
    const { animator, instance, spot } = this;
    const performerModel = this.performerModels[content.performers.indexOf(player.performer)];
    if (performerModel !== this.shownModel) animator.reset();
    this.shownModel = performerModel;

    const { pose, clips, row } = performerModel;
    animator.update(pose, clips, frame, clock);
    pose.write(row, 0);
    for (let cell = 0; cell < row.length; cell++) row[cell] *= (cell >> 2) % 3 === 1 ? animator.height : animator.width;
    performerModel.poses.needsUpdate = true;

    instance.x = spot.x = frame.playerPosition.x;
    instance.y = frame.playerPosition.y;
    instance.z = spot.z = frame.playerPosition.z;
    instance.scale = content.config.movement.height / performerModel.model.height;
    instance.facingX = Math.sin(animator.heading);
    instance.facingZ = Math.cos(animator.heading);
    this.showHurt(frame, clock);
    const passes = frame.mode === 'play' && !clock.isOver ? performerModel.inPlay : performerModel.closeUp;
    for (let i = 0; i < passes.length; i++) passes[i].add(instance);

    spot.y = Math.min(instance.y, terrain.heightAt(instance.x, instance.z));
    spot.landingRing = clamp((instance.y - spot.y) * 2 - 0.3, 0, 0.9);
    spot.radius = 0.62;
    spot.shadow = 1.25;
    this.batches.floorSpots.add(spot);
  }

  /** Blinking pales the body instead of hiding it: the Performer must never be lost from sight. */
  private showHurt({ world: { player }, settings }: Frame, clock: AnimationClock): void {
    const { instance } = this;
    const sinceHurt = clock.secondsSince(player.lastHurtTick);
    const isStung = sinceHurt < HURT_SECONDS;
    const isBlinking = player.invulnerableTicks > 0 && !clock.isOver;
    const blink = isBlinking ? 0.45 * Math.round((sinceHurt * BLINKS_PER_SECOND) % 1) : 0;
    instance.washColour = isStung ? HURT : BLINK;
    instance.wash = settings.flashes * (isStung ? 0.85 * (1 - (sinceHurt / HURT_SECONDS) ** 3) : blink);
    instance.squint = isStung || this.animator.stance === 'death' ? 1 : 0;
  }
}
