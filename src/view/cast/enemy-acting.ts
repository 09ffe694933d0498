// Which clip an enemy plays, and how far into it, from its components alone.
import type { Attack } from '../../content/schemas/attack';
import type { Enemy } from '../../content/schemas/enemy';
import { AttackPhase, Gait } from '../../sim/components';
import { isClapping } from '../../sim/tricks/applause';
import { ClipIndex, type PoseTable } from './models/pose-table';
import type { CrossFades } from './cross-fades';
import type { Figure } from './drawing/figure';
import type { Frame } from '../layer';
import type { Moment } from './moment';

/** Slower than this, in u/s, a body stands and fidgets. */
const WALKING_SPEED = 0.5;
/** Each body's pace differs from its clip's by up to half of this share, so that nobody marches in step. */
const PACE_SPREAD = 0.3;

export interface Actor {
  enemy: Enemy;
  table: PoseTable;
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

export class EnemyActing {
  constructor(
    private readonly moment: Moment,
    private readonly crossFades: CrossFades,
  ) {}

  /** Sets the pose of a figure whose `seed` is set. */
  pose(figure: Figure, { enemy, table }: Actor, entity: number, { world, alpha }: Frame): void {
    const { Body, Brain, Enemy } = world.components;
    const { moment } = this;
    const attackPhase = enemy.brain && !moment.isOver ? Brain.attackPhase[entity] : AttackPhase.none;
    const gait = Enemy.gait[entity];
    const age = moment.secondsSince(Enemy.emergeTick[entity]);
    const isEntering = gait === Gait.emerging || age < table.clips[ClipIndex.entrance].seconds;
    let clip = ClipIndex.idle;
    let phase = -1;
    if (gait === Gait.walking && isClapping(world, entity)) {
      clip = ClipIndex.clap;
    } else if (attackPhase === AttackPhase.opening && !isEntering) {
      clip = ClipIndex.showOff;
    } else if (enemy.brain && attackPhase !== AttackPhase.none && attackPhase !== AttackPhase.opening) {
      const { attacks } = enemy.brain.phases[Brain.phaseIndex[entity]];
      clip = attackClip(attacks[Brain.attackIndex[entity] % attacks.length], attackPhase);
      phase = (Brain.phaseTicks[entity] + alpha) / (Brain.phaseLengthTicks[entity] + 1);
    } else if (moment.isOver) {
      clip = ClipIndex.showOff;
    } else if (gait === Gait.climbing) {
      clip = ClipIndex.climb;
    } else if (gait === Gait.falling) {
      clip = ClipIndex.fall;
    } else if (isEntering) {
      clip = ClipIndex.entrance;
      phase = age / table.clips[clip].seconds;
    } else {
      const velocityX = Body.velocityX[entity];
      const velocityZ = Body.velocityZ[entity];
      if (velocityX * velocityX + velocityZ * velocityZ > WALKING_SPEED * WALKING_SPEED) clip = ClipIndex.walk;
    }
    if (phase < 0) {
      const quirk = (figure.seed * 61) % 1;
      phase = (moment.seconds * (1 + PACE_SPREAD * (quirk - 0.5))) / table.clips[clip].seconds + quirk * 17;
    }
    figure.row = table.rowAt(clip, phase);
    this.crossFades.apply(figure, entity, Body.serial[entity], clip);
  }
}
