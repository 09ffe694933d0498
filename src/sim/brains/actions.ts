import type { Attack } from '../../content/schemas/attack';
import type { Phase } from '../../content/schemas/brain';
import { cos, headingOf, sin, TAU } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { MarkSource } from '../components';
import { fitToAct } from '../crowd/spawn';
import { steerByRamps } from '../crowd/steering';
import { definitionOf } from '../definition-of';
import { emitAtBody } from '../emit';
import type { World } from '../world';
import type { Actions } from './context';
import { isLevelWith } from './guards';
import { beginBlow } from './place-marks';
import { getAway } from './theft';

const STROLL_SHARE = 0.4;
const FLIGHT_SHARE = 1.3;
/** A guard's round has this many stops. */
const ROUND_STOPS = 5;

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
    const { Brain } = this.world.components;
    if (Brain.isGuard[this.enemy] === 1) return this.goOnRound();
    const radius = Brain.patrolRadius[this.enemy];
    const random = this.world.state.random.brains;
    Brain.goalX[this.enemy] = Brain.postX[this.enemy] + nextBetween(random, -radius, radius) * Math.SQRT1_2;
    Brain.goalZ[this.enemy] = Brain.postZ[this.enemy] + nextBetween(random, -radius, radius) * Math.SQRT1_2;
  }

  strollToGoal(): void {
    this.walkToGoal(STROLL_SHARE);
  }

  pursue(): void {
    const { Enemy, Brain } = this.world.components;
    if (!definitionOf(this.world, this.enemy).climbs) steerByRamps(this.world, this.enemy);
    else if (Brain.seesPlayer[this.enemy] === 1) Enemy.steerTicks[this.enemy] = 0;
    else this.walkToGoal(1);
  }

  runAway(): void {
    this.walkToGoal(-FLIGHT_SHARE);
  }

  beginAttack(): void {
    beginBlow(this.world, this.enemy, MarkSource.attack);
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

  getAway(): void {
    getAway(this.world, this.enemy);
  }

  beginPhase({ speedMultiplier, opening }: Phase): void {
    const { Brain, Enemy } = this.world.components;
    const { id } = definitionOf(this.world, this.enemy);
    Enemy.speed[this.enemy] *= speedMultiplier;
    if (opening) emitAtBody(this.world, 'phase-opened', this.enemy, id).amount = Brain.phaseIndex[this.enemy];
  }

  /** To the next stop that is on its post's level. A guard may wait for minutes, so at each it catches up with the Act. */
  private goOnRound(): void {
    const { world, enemy } = this;
    const { Body, Brain } = world.components;
    const postX = (Brain.goalX[enemy] = Brain.postX[enemy]);
    const postZ = (Brain.goalZ[enemy] = Brain.postZ[enemy]);
    const heading = headingOf(Body.x[enemy] - postX, Body.z[enemy] - postZ);
    fitToAct(world, enemy);
    for (let stop = 1; stop <= ROUND_STOPS; stop++) {
      const x = postX + sin(heading + (stop * TAU) / ROUND_STOPS) * Brain.patrolRadius[enemy];
      const z = postZ + cos(heading + (stop * TAU) / ROUND_STOPS) * Brain.patrolRadius[enemy];
      if (!isLevelWith(world, x, z, postX, postZ)) continue;
      Brain.goalX[enemy] = x;
      Brain.goalZ[enemy] = z;
      return;
    }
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
