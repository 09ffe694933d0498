import type { Attack } from '../../content/schemas/brain';
import { nextBetween } from '../../core/random';
import { steerByRamps } from '../crowd/steering';
import type { World } from '../world';
import type { Actions } from './context';
import { placeMark } from './marks';

const STROLL_SHARE = 0.4;
const FLIGHT_SHARE = 1.3;

/** Carries out a brain's decisions for whichever enemy is thinking. */
export class BodyActions implements Actions {
  enemy = 0;

  constructor(private readonly world: World) {}

  stand(): void {
    const { Enemy } = this.world.components;
    Enemy.steerX[this.enemy] = Enemy.steerZ[this.enemy] = 0;
    Enemy.steerTicks[this.enemy] = 1;
  }

  choosePatrolGoal(): void {
    const { Brain, Enemy } = this.world.components;
    const radius = this.world.content.bestiary.list[Enemy.kind[this.enemy]].brain?.patrolRadius ?? 0;
    const random = this.world.state.random.brains;
    Brain.goalX[this.enemy] = Brain.postX[this.enemy] + nextBetween(random, -radius, radius) * Math.SQRT1_2;
    Brain.goalZ[this.enemy] = Brain.postZ[this.enemy] + nextBetween(random, -radius, radius) * Math.SQRT1_2;
  }

  strollToGoal(): void {
    this.walkToGoal(STROLL_SHARE);
  }

  pursue(): void {
    const { Enemy, Brain } = this.world.components;
    if (!this.world.content.bestiary.list[Enemy.kind[this.enemy]].climbs) steerByRamps(this.world, this.enemy);
    else if (Brain.seesPlayer[this.enemy] === 1) Enemy.steerTicks[this.enemy] = 0;
    else this.walkToGoal(1);
  }

  runAway(): void {
    this.walkToGoal(-FLIGHT_SHARE);
  }

  beginAttack(attack: Attack): void {
    placeMark(this.world, this.enemy, attack);
  }

  dash({ dashSpeed }: Attack): void {
    const { Body, Enemy } = this.world.components;
    Body.velocityX[this.enemy] = Enemy.steerX[this.enemy] = Body.facingX[this.enemy] * dashSpeed;
    Body.velocityZ[this.enemy] = Enemy.steerZ[this.enemy] = Body.facingZ[this.enemy] * dashSpeed;
    Enemy.steerTicks[this.enemy] = 1;
  }

  heal(share: number): void {
    const { health, maxHealth } = this.world.components.Enemy;
    health[this.enemy] = Math.min(maxHealth[this.enemy], health[this.enemy] + maxHealth[this.enemy] * share);
  }

  /** A negative share of its speed takes it away from the goal. */
  private walkToGoal(speedShare: number): void {
    const { Body, Enemy, Brain } = this.world.components;
    const dx = Brain.goalX[this.enemy] - Body.x[this.enemy];
    const dz = Brain.goalZ[this.enemy] - Body.z[this.enemy];
    const scale = (Enemy.speed[this.enemy] * speedShare) / Math.max(1, Math.sqrt(dx * dx + dz * dz));
    Enemy.steerX[this.enemy] = dx * scale;
    Enemy.steerZ[this.enemy] = dz * scale;
    Enemy.steerTicks[this.enemy] = 1;
  }
}
