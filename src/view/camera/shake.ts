import type { Object3D } from 'three';
import type { CameraTuning } from '../../content/schemas/config/camera';
import { length2, radians, TAU } from '../../core/maths';
import type { Point2 } from '../../core/vectors';
import { amountOf, type GameEvent, type PlayerView, reachesPlayer } from '../../sim/read';

type ShakeTuning = CameraTuning['shake'];

/** From 0 to 1. */
export function shakeOfEvent(event: GameEvent, player: PlayerView, feet: Point2, tuning: ShakeTuning): number {
  if (!reachesPlayer(event, player)) return 0;
  const nearness = Math.max(0, 1 - length2(event.x - feet.x, event.z - feet.z) / tuning.reach);
  switch (event.type) {
    case 'player-hurt':
      return Math.min(tuning.hurt + amountOf(event, player) * tuning.hurtPerHealth, 1);
    case 'weapon-blast':
      return Math.min(event.radius * tuning.blastPerRadius, tuning.maxBlast) * nearness;
    case 'weapon-swung':
      return event.isHeavyHit && event.owner === player.index ? tuning.maxBlast : 0;
    case 'attack-landed':
      return Math.min(event.reach * tuning.slamPerReach, tuning.maxSlam) * nearness;
    case 'enemy-killed':
      return event.hadBrain ? tuning.specialistKill * nearness : 0;
    case 'player-launched':
      return event.isCannon ? tuning.cannon : 0;
    case 'cannon-landed':
      return tuning.cannon;
    case 'surf-ended':
      return event.how === 'dragged' ? tuning.dragged : 0;
    case 'surge':
      return tuning.surge * nearness;
    case 'avalanche':
    case 'tower-fell':
      return Math.min(event.bodies * tuning.collapsePerBody, tuning.maxSlam) * nearness;
    case 'headliner-arrived':
      return tuning.headlinerArrival;
    case 'headliner-defeated':
      return tuning.headlinerDeath;
    default:
      return 0;
  }
}

/** It turns the view and never moves the lens, so it cannot push the camera into a wall. */
export class Shake {
  strength = 0;
  private phase = 0;
  private restSecondsLeft = 0;

  constructor(private readonly tuning: ShakeTuning) {}

  /** The strongest cause wins: forty blasts in a frame shake no more than one. */
  add({ type }: GameEvent, strength: number): void {
    // A late build blasts without pause, and would never let the view settle.
    if (strength > this.strength && (type === 'weapon-blast' || type === 'weapon-swung')) {
      if (this.restSecondsLeft > 0) return;
      this.restSecondsLeft = this.tuning.weaponRestSeconds;
    }
    this.strength = Math.max(this.strength, Math.min(strength, 1));
  }

  advance(deltaSeconds: number): void {
    this.restSecondsLeft -= deltaSeconds;
    this.strength = Math.max(0, this.strength - deltaSeconds / this.tuning.fullSeconds);
    this.phase = this.strength > 0 ? this.phase + deltaSeconds * this.tuning.hertz * TAU : 0;
  }

  applyTo(camera: Object3D, playerScale: number): void {
    const angle = radians(this.tuning.maxDegrees) * this.strength * playerScale;
    if (angle === 0) return;
    camera.rotateX(angle * Math.cos(this.phase));
    camera.rotateY(angle * 0.7 * Math.sin(this.phase * 0.73));
    camera.rotateZ(angle * 0.4 * Math.sin(this.phase * 0.47));
  }
}
