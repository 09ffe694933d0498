// Which clip an enemy plays, and how far into it, from its components alone.
import type { Attack } from '../../content/schemas/attack';
import type { Enemy } from '../../content/schemas/enemy';
import { AttackPhase, Gait, isClapping } from '../../sim/read';
import type { Frame } from '../layer';
import type { AnimationClock } from './animation-clock';
import type { CrossFades } from './cross-fades';
import type { ModelInstance } from './drawing/model-batch';
import { ClipIndex, type PoseTable } from './models/pose-table';

/** Slower than this, in u/s, a body stands and fidgets. */
const WALKING_SPEED = 0.5;
/** Each body's pace differs from its clip's by up to half of this share, so that nobody marches in step. */
const PACE_SPREAD = 0.3;

export interface AnimatedEnemy {
  enemy: Enemy;
  table: PoseTable;
  hasBrain: boolean;
}

const GESTURES = {
  plain: { windup: ClipIndex.windup, strike: ClipIndex.strike },
  lob: { windup: ClipIndex.windupLob, strike: ClipIndex.strikeLob },
  cone: { windup: ClipIndex.windupCone, strike: ClipIndex.strikeCone },
} as const;

function attackClip({ gesture, origin, hitbox, leapHeight }: Attack, attackPhase: number): number {
  if (attackPhase === AttackPhase.recovery) return ClipIndex.recovery;
  const isThrown = origin === 'target' && !(leapHeight > 0);
  const clips = GESTURES[gesture ?? (isThrown ? 'lob' : hitbox.shape === 'cone' ? 'cone' : 'plain')];
  return attackPhase === AttackPhase.windup ? clips.windup : clips.strike;
}

export class EnemyAnimator {
  constructor(
    private readonly clock: AnimationClock,
    private readonly crossFades: CrossFades,
  ) {}

  /** Sets the pose of an instance whose `seed` is set, from what the enemy is doing. */
  pose(
    instance: ModelInstance,
    { enemy, table, hasBrain }: AnimatedEnemy,
    entity: number,
    { world, alpha }: Frame,
  ): void {
    const { Body, Brain, Enemy } = world.components;
    const { clock } = this;
    const attackPhase = hasBrain && !clock.isOver ? Brain.attackPhase[entity] : AttackPhase.none;
    const gait = Enemy.gait[entity];
    const age = clock.secondsSince(Enemy.emergeTick[entity]);
    const isEntering = gait === Gait.emerging || age < table.clipSeconds[ClipIndex.entrance];
    let clip = ClipIndex.idle;
    let phase = -1;
    if (gait === Gait.walking && isClapping(world, entity)) {
      clip = ClipIndex.clap;
    } else if (attackPhase === AttackPhase.opening && !isEntering) {
      clip = ClipIndex.showOff;
    } else if (attackPhase !== AttackPhase.none && attackPhase !== AttackPhase.opening && enemy.brain) {
      const { attacks } = enemy.brain.phases[Brain.phaseIndex[entity]];
      clip = attackClip(attacks[Brain.attackIndex[entity] % attacks.length], attackPhase);
      phase = (Brain.phaseTicks[entity] + alpha) / (Brain.phaseLengthTicks[entity] + 1);
    } else if (clock.isOver) {
      clip = ClipIndex.showOff;
    } else if (gait === Gait.climbing) {
      clip = ClipIndex.climb;
    } else if (gait === Gait.falling) {
      clip = ClipIndex.fall;
    } else if (isEntering) {
      clip = ClipIndex.entrance;
      phase = age / table.clipSeconds[clip];
    } else {
      const velocityX = Body.velocityX[entity];
      const velocityZ = Body.velocityZ[entity];
      if (velocityX * velocityX + velocityZ * velocityZ > WALKING_SPEED * WALKING_SPEED) clip = ClipIndex.walk;
    }
    this.play(instance, table, clip, phase, entity, Body.serial[entity]);
  }

  /** With a phase below 0 the clip runs by the clock. */
  play(instance: ModelInstance, table: PoseTable, clip: number, phase: number, entity: number, serial: number): void {
    if (phase < 0) {
      // Not `% 1`, which calls a library for fractions.
      const variation = instance.seed * 61 - Math.floor(instance.seed * 61);
      phase = (this.clock.seconds * (1 + PACE_SPREAD * (variation - 0.5))) / table.clipSeconds[clip] + variation * 17;
    }
    instance.row = table.rowAt(clip, phase);
    this.crossFades.apply(instance, entity, serial, clip);
  }
}
