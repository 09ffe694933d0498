import { Color } from 'three';
import { clamp, lerp } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import { launcherAt, NO_LAUNCHER } from '../../../sim/read';
import { ease } from '../../ease';
import type { Frame } from '../../layer';
import type { BakedModels } from '../../loading/baked-models';
import type { AnimationClock } from '../animation-clock';
import { FloorSpot } from '../drawing/floor-spots';
import { ModelInstance } from '../drawing/model-batch';
import type { ModelBatches } from '../drawing/model-batches';
import { trapezeAngleAfter } from '../hangings';
import { PerformerAnimator } from './performer-animator';
import type { PerformerModel } from './performer-model';
import { drawWornItems, type Wearable, type WornItem } from './worn-items';

const HURT_SECONDS = 0.22;
const BLINKS_PER_SECOND = 5;
/** The lightest hurt has this share of the heaviest's red. */
const LIGHTEST_HURT = 0.15;
const HANG_EASE_SECONDS = 0.05;
/** In u. */
const STILT_SPREAD = 0.22;
const HURT = new Color(PALETTE.dangerRed);
const BLINK = new Color(1, 1, 1);

/** In u: where a fallen player lies over the bearers' feet, and how far their hands toss the body. */
const CARRIED = { height: 1.15, ahead: 0.55, toss: 0.12, tossesPerSecond: 2.2, easeSeconds: 0.3 };

/** Draws the Performer of one seat. */
export class PerformerRenderer {
  private readonly animator = new PerformerAnimator();
  private readonly instance = new ModelInstance();
  private readonly spot = new FloorSpot();
  private stiltHeight = 0;
  private hanging = 0;
  private carried = 0;
  private swingAngle = 0;
  private shownModel: PerformerModel | undefined;

  constructor(
    private readonly modelOf: (performer: string) => PerformerModel,
    private readonly wornItems: BakedModels<Wearable, WornItem>,
    private readonly batches: ModelBatches,
  ) {
    this.spot.isAtOwnHeight = true;
  }

  reset(): void {
    this.shownModel = undefined;
    this.stiltHeight = this.hanging = this.carried = this.swingAngle = 0;
  }

  draw(frame: Frame, clock: AnimationClock): void {
    const { content, player, terrain } = frame.world;
    if (frame.mode === 'title' || (player.troupe.isAway && !player.isDown && !clock.isOver)) return this.reset();
    const { animator, instance, spot } = this;
    const performerModel = this.modelOf(player.performer);
    if (performerModel !== this.shownModel) animator.reset();
    this.shownModel = performerModel;

    const { pose, clips, rows } = performerModel;
    const row = rows[player.index];
    instance.row = player.index;
    instance.seed = 0.31 + 0.17 * player.index;
    animator.update(pose, clips, frame, clock);
    pose.write(row, 0);
    for (let cell = 0; cell < row.length; cell++) row[cell] *= (cell >> 2) % 3 === 1 ? animator.height : animator.width;
    performerModel.poses.needsUpdate = true;

    instance.x = spot.x = frame.playerPosition.x;
    instance.y = frame.playerPosition.y;
    instance.z = spot.z = frame.playerPosition.z;
    const height = content.config.movement.height * (frame.mode === 'play' ? content.config.feel.performerScale : 1);
    instance.scale = height / performerModel.model.height;
    instance.facingX = Math.sin(animator.heading);
    instance.facingZ = Math.cos(animator.heading);
    this.hangFromBar(frame, clock, height);
    this.standOnStilts(frame, clock);
    this.lieOnHands(frame, clock);
    this.showHurt(frame, clock);
    const passes = frame.mode === 'play' && !clock.isOver ? performerModel.inPlay : performerModel.closeUp;
    for (let i = 0; i < passes.length; i++) passes[i].add(instance);
    drawWornItems(this.wornItems, player, performerModel, instance);

    spot.y = Math.min(instance.y - this.stiltHeight, terrain.heightAt(instance.x, instance.z));
    spot.landingRing = clamp((instance.y - this.stiltHeight - spot.y) * 2 - 0.3, 0, 0.9);
    spot.radius = 0.62;
    spot.shadow = 1.25;
    this.batches.floorSpots.add(spot);
  }

  /** They fold away for a slide or a ride. */
  private standOnStilts({ world: { house, player } }: Frame, clock: AnimationClock): void {
    const { instance } = this;
    const isFolded =
      player.motor.isSliding || player.motor.isSurfing || player.motor.isCarried || player.troupe.fall !== null;
    this.stiltHeight = ease(this.stiltHeight, isFolded ? 0 : house.stiltHeight, HANG_EASE_SECONDS, clock.deltaSeconds);
    if (house.stiltHeight === 0) this.stiltHeight = 0;
    else this.batches.stilts.add(instance.x, instance.y, instance.z, this.stiltHeight + STILT_SPREAD, STILT_SPREAD);
    instance.y += this.stiltHeight;
  }

  private lieOnHands({ world: { player, house } }: Frame, clock: AnimationClock): void {
    const isBorne = (player.troupe.fall?.bearers.length ?? 0) > 1;
    this.carried = ease(this.carried, Number(isBorne), CARRIED.easeSeconds, clock.deltaSeconds);
    const toss = CARRIED.toss * Math.abs(Math.sin(Math.PI * CARRIED.tossesPerSecond * clock.seconds));
    const { instance, carried } = this;
    instance.x += carried * CARRIED.ahead * instance.facingX;
    instance.y += carried * (CARRIED.height + house.stiltHeight + toss);
    instance.z += carried * CARRIED.ahead * instance.facingZ;
  }

  /** In line with the ropes, with the hands on the bar. */
  private hangFromBar({ world }: Frame, clock: AnimationClock, height: number): void {
    const { instance } = this;
    const { trapeze } = world.player.tricks.ride;
    const launch = trapeze === NO_LAUNCHER ? undefined : launcherAt(world, trapeze).launch;
    if (launch?.type === 'trapeze')
      this.swingAngle = trapezeAngleAfter(launch, clock.secondsSince(world.state.act.launchers[trapeze].threwTick));
    this.hanging = ease(this.hanging, launch ? 1 : 0, HANG_EASE_SECONDS, clock.deltaSeconds);
    const angle = this.swingAngle * this.hanging;
    instance.pitch = -angle;
    instance.x += instance.facingX * height * Math.sin(angle);
    instance.y += world.content.config.movement.height * this.hanging - height * (this.hanging - 1 + Math.cos(angle));
    instance.z += instance.facingZ * height * Math.sin(angle);
  }

  /** Blinking pales the body instead of hiding it: the Performer must never be lost from sight. */
  private showHurt({ world: { player }, settings }: Frame, clock: AnimationClock): void {
    const { instance } = this;
    const sinceHurt = clock.secondsSince(player.lastHurtTick);
    const isStung = sinceHurt < HURT_SECONDS;
    const severity = this.animator.hurtSeverity;
    const isBlinking = player.invulnerableTicks > 0 && !clock.isOver && severity === 1;
    const blink = isBlinking ? 0.45 * Math.round((sinceHurt * BLINKS_PER_SECOND) % 1) : 0;
    instance.washColour = isStung ? HURT : BLINK;
    instance.wash =
      settings.flashes *
      (isStung ? 0.85 * lerp(LIGHTEST_HURT, 1, severity) * (1 - (sinceHurt / HURT_SECONDS) ** 3) : blink);
    instance.squint = (isStung && severity > 0.5) || this.animator.stance === 'death' ? 1 : 0;
  }
}
