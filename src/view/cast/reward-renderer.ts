import { Color } from 'three';
import type { Content } from '../../content/catalog';
import type { Reward } from '../../content/schemas/reward';
import type { Sideshow } from '../../content/schemas/sideshow';
import { clamp } from '../../core/maths';
import { PALETTE } from '../../core/palette';
import { ticksOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import {
  type ArenaView,
  claimSlot,
  isAnothersPrize,
  POOL_CAPS,
  prizeIndexOf,
  type RunView,
  usedTickOf,
} from '../../sim/read';
import type { Frame } from '../layer';
import type { BakedModels } from '../loading/baked-models';
import type { AnimationClock } from './animation-clock';
import type { CrossFades } from './cross-fades';
import type { Beacons, Beam } from './drawing/beacons';
import { FloorSpot } from './drawing/floor-spots';
import { ModelInstance } from './drawing/model-batch';
import type { ModelBatches } from './drawing/model-batches';
import type { Hangings } from './hangings';
import { ClipIndex } from './models/pose-table';
import { beamOf, buildPropModel, NEAR_RADII, type PropModel, SIGHT_RADII } from './prop-model';

const BEACON_FADE_SECONDS = 0.5;
/** In u. */
const HANGING_RING_RADIUS = 2.2;
const SPENT_WASH = 0.55;
const HIGHLIGHT = new Color(PALETTE.cream);
const DUST = new Color(PALETTE.haze);

interface RewardKind extends PropModel {
  reward: Reward;
  beam: Beam | undefined;
}

export function* buildRewardKind(content: Content, reward: Reward, batches: ModelBatches): Generator<void, RewardKind> {
  const prop = yield* buildPropModel(content, reward.model, batches, POOL_CAPS.Interactable);
  return { ...prop, reward, beam: beamOf(prop.model, reward.radius * 0.8) };
}

/** Draws chests, deposits, snacks, the stall, Sideshows and the Stage Door. */
export class RewardRenderer {
  private readonly instance = new ModelInstance();
  private readonly spot = new FloorSpot();

  constructor(
    private readonly kinds: BakedModels<Reward, RewardKind>,
    private readonly batches: ModelBatches,
    private readonly crossFades: CrossFades,
    private readonly beacons: Beacons,
    private readonly hangings: Hangings,
  ) {
    this.instance.fadesInTheWay = true;
  }

  draw(frame: Frame, clock: AnimationClock): void {
    const { members, components, player } = frame.world;
    const { Body, Interactable } = components;
    const { instance } = this;
    for (let i = 0; i < members.Interactable.length; i++) {
      const entity = members.Interactable[i];
      if (isAnothersPrize(frame.world, player, entity)) continue;
      const kind = this.kinds.at(Interactable.reward[entity]);
      const spentTick = usedTickOf(frame.world, player, entity);
      const spentSeconds = spentTick < 0 ? -1 : clock.secondsSince(spentTick);
      instance.x = Body.x[entity];
      instance.y = Body.y[entity];
      instance.z = Body.z[entity];
      instance.scale = kind.reward.radius / kind.model.radius;
      const light = Math.min(1, 1 - spentSeconds / BEACON_FADE_SECONDS);
      const isHanging = kind.reward.hangHeight > 0;
      // A prize that has been taken down leaves nothing in the air.
      if (isHanging && spentSeconds > kind.table.clips[ClipIndex.open].seconds) continue;
      const base = isHanging ? this.hang(kind, frame.world.terrain.arena, light) : instance;
      if (kind.beam && light > 0 && frame.mode === 'play') this.beacons.add(base, kind.beam, light, isHanging);
      const radiiAway = frame.camera.position.distanceTo(instance) / kind.reward.radius;
      if (radiiAway > SIGHT_RADII || !this.batches.frustum.intersectsSphere(instance, kind.near.reach * instance.scale))
        continue;
      this.fillInstance(kind, entity, frame, clock);
      // A second mesh for each kind would take the draw calls that `low` has for the crowd.
      (radiiAway < NEAR_RADII && frame.quality !== 'low' ? kind.near : kind.light).add(instance);
    }
  }

  /** Returns the place under it. */
  private hang({ model }: RewardKind, arena: ArenaView, light: number): Point3 {
    const { instance, hangings } = this;
    hangings.hang(instance, model.height * instance.scale, arena);
    return hangings.markFloor(instance, arena, HANGING_RING_RADIUS, Math.max(0, light));
  }

  private fillInstance(
    { reward, model, table }: RewardKind,
    entity: number,
    frame: Frame,
    clock: AnimationClock,
  ): void {
    const { components, state, player } = frame.world;
    const { Body, Interactable } = components;
    const { instance, spot } = this;
    const spentTick = usedTickOf(frame.world, player, entity);
    const isSpent = spentTick >= 0;
    const isTarget = !isSpent && player.interaction.target === entity;
    const isHeld = isTarget && player.interaction.isHolding;
    const paid =
      Interactable.instalmentsPaid[claimSlot(entity, player)] /
      (reward.payout.type === 'tickets' ? reward.payout.instalments : 1);
    const held = isHeld ? player.interaction.heldTicks / ticksOf(reward.holdSeconds) : 0;

    let clip = isHeld ? ClipIndex.work : ClipIndex.idle;
    let seconds = clock.seconds + Body.serial[entity] * 0.37;
    const age = clock.secondsSince(Body.bornTick[entity]);
    if (isSpent) {
      seconds = clock.secondsSince(spentTick);
      clip = seconds < table.clips[ClipIndex.open].seconds ? ClipIndex.open : ClipIndex.spent;
    } else if (
      age < table.clips[ClipIndex.entrance].seconds &&
      age < clock.secondsSince(state.tick - state.act.ticks + 1)
    ) {
      // Only what arrives during the Act makes an entrance.
      clip = ClipIndex.entrance;
      seconds = age;
    }
    instance.row = table.rowAfter(clip, seconds);
    const isRunning =
      isSpent && state.act.places.trials.some((running) => running.entity === entity && running.owner === player.index);
    if (isSpent && reward.payout.type === 'sideshow' && (isRunning || reward.payout.trial.type === 'spin')) {
      clip = ClipIndex.showOff;
      const turns = wheelTurnsAfter(frame.world, entity, reward.payout, seconds);
      instance.row = turns === undefined ? table.rowAfter(clip, seconds) : table.rowAt(clip, turns);
    }
    this.crossFades.apply(instance, entity, Body.serial[entity], clip);

    instance.facingX = Body.facingX[entity];
    instance.facingZ = Body.facingZ[entity];
    instance.wear = isSpent ? 1 : Math.min(0.99, Math.max(paid, held));
    instance.look = Math.floor(instance.wear * (model.looks - 1));
    instance.washColour = isTarget ? HIGHLIGHT : DUST;
    const dustiness = isSpent && !isRunning ? clamp(seconds - table.clips[ClipIndex.open].seconds, 0, 1) : 0;
    instance.wash = isTarget ? 0.08 + 0.06 * Math.sin(frame.realSeconds * 5) : SPENT_WASH * dustiness;

    if (reward.hangHeight > 0) return;
    spot.x = instance.x;
    spot.y = instance.y;
    spot.z = instance.z;
    spot.radius = reward.radius * 1.25 + (isSpent ? 0 : isTarget ? 0.6 : 0.3);
    spot.goldRing = isSpent ? 0 : isTarget ? 1 : 0.5;
    this.batches.floorSpots.add(spot);
  }
}

const WHOLE_TURNS = 4;

/** How far round a wheel is, slowing to rest on its prize as that is given. Undefined for any other Sideshow. */
export function wheelTurnsAfter(
  world: RunView,
  entity: number,
  sideshow: Sideshow,
  seconds: number,
): number | undefined {
  if (sideshow.trial.type !== 'spin') return undefined;
  const left = Math.max(0, 1 - seconds / sideshow.trial.seconds);
  return (
    (WHOLE_TURNS + prizeIndexOf(world, world.player, entity, sideshow) / sideshow.prizes.length) * (1 - left * left)
  );
}
