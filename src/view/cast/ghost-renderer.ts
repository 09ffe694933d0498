// Another run's Performer, pale and see-through. It is only a picture: nothing in the simulation knows of it.
import { Color, MathUtils } from 'three';
import type { Content } from '../../content/catalog';
import { clamp, length2, lerp, wrapAngle } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import type { Frame } from '../layer';
import type { BakedModels } from '../loading/baked-models';
import type { AnimationClock } from './animation-clock';
import { createPoseTexture, type ModelBatch, ModelInstance } from './drawing/model-batch';
import type { ModelBatches } from './drawing/model-batches';
import { buildMesh, DETAILS } from './models/mesh-builder';
import { createRig } from './models/rig';
import { BONE_FLOATS, SkeletonPose } from './models/skeleton-pose';
import { createOverlays, type PerformerModel } from './performer/performer-model';

/** In u. Any nearer to the player, it fades, so that it never hides them. */
export const FADE_DISTANCE = 2.2;
const OPACITY = 0.78;
const PALLOR = 0.74;
const PALE = new Color(0.7, 0.98, 1.35);
/** In u. A track is rounded, so a ghost on the ground may seem to be a little above it. */
const AIRBORNE_HEIGHT = 0.6;
const BLEND_RATE = 12;

export interface GhostSource {
  performer: string;
  /** Undefined while it is not in this arena. Velocities are in u/s. */
  find(tick: number): (Point3 & { velocityX: number; velocityZ: number }) | undefined;
}

export interface GhostModel extends Pick<PerformerModel, 'model' | 'clips' | 'pose' | 'poses'> {
  row: Float32Array;
  passes: readonly ModelBatch[];
  opacity: { value: number };
}

export function* buildGhostModel(
  content: Content,
  modelId: string,
  batches: ModelBatches,
): Generator<void, GhostModel> {
  const { model, bones, clips } = createRig(content, modelId);
  const row = new Float32Array(bones.length * BONE_FLOATS);
  const poses = createPoseTexture(row, row.length);
  const opacity = { value: 0 };
  const passes = createOverlays(batches, model, yield* buildMesh(model, bones, DETAILS.performer), poses, opacity);
  // Before the player's own.
  for (const { mesh } of passes) mesh.renderOrder -= passes.length;
  return { model, clips, pose: new SkeletonPose(bones, model.height), row, poses, passes, opacity };
}

export class GhostRenderer {
  private readonly instance = Object.assign(new ModelInstance(), {
    washColour: PALE,
    wash: PALLOR,
    fadesInTheWay: true,
  });
  private heading = 0;
  private walkPhase = 0;
  private airborne = 0;

  constructor(private readonly models: Pick<BakedModels<{ readonly model: string }, GhostModel>, 'at'>) {}

  draw(ghost: GhostSource | undefined, { world, playerPosition }: Frame, clock: AnimationClock): void {
    const point = ghost?.find(Math.max(0, clock.tick));
    if (!ghost || !point || clock.isOver) return;
    const { performers, config } = world.content;
    const performer = performers.has(ghost.performer) ? ghost.performer : world.player.performer;
    const { model, clips, pose, row, poses, passes, opacity } = this.models.at(performers.indexOf(performer));
    const { instance } = this;
    const ground = world.terrain.heightAt(point.x, point.z);
    const isAirborne = point.y - ground > AIRBORNE_HEIGHT;
    const pace = length2(point.velocityX, point.velocityZ) / config.movement.speed;
    const blend = 1 - Math.exp(-BLEND_RATE * clock.deltaSeconds);
    const stride = MathUtils.smoothstep(pace, 0.1, 0.5);
    this.airborne = lerp(this.airborne, Number(isAirborne), blend);
    this.heading += wrapAngle(Math.atan2(point.velocityX, point.velocityZ) - this.heading) * blend * stride;
    this.walkPhase += ((0.45 + 0.55 * clamp(pace, 0, 2)) * clock.deltaSeconds) / clips.walk.seconds;

    pose.clear();
    pose.add(clips.idle, clock.seconds / clips.idle.seconds, (1 - stride) * (1 - this.airborne));
    pose.add(clips.walk, this.walkPhase, stride * (1 - this.airborne));
    pose.add(clips.fall, clock.seconds / clips.fall.seconds, this.airborne);
    pose.add(clips.always, clock.seconds / clips.always.seconds, 1);
    pose.write(row, 0);
    poses.needsUpdate = true;

    instance.x = point.x;
    instance.y = point.y;
    instance.z = point.z;
    instance.scale = (config.movement.height * config.feel.performerScale) / model.height;
    instance.facingX = Math.sin(this.heading);
    instance.facingZ = Math.cos(this.heading);
    opacity.value =
      OPACITY * MathUtils.smoothstep(playerPosition.distanceTo(point), 0.3 * FADE_DISTANCE, FADE_DISTANCE);
    if (opacity.value > 0) for (const pass of passes) pass.add(instance);
  }
}
