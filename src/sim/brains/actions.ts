import type { Attack } from '../../content/schemas/attack';
import type { BrainPhase } from '../../content/schemas/brain';
import { cos, headingOf, sin, TAU } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { steerByRamps } from '../crowd/move-crowd';
import { MarkSource } from '../ecs/components';
import { emitAtBody } from '../rules/emit';
import { definitionOf } from '../rules/enemies';
import { fitToAct } from '../rules/spawn';
import { steer, SteerRank, stopSteering } from '../rules/steering';
import type { World } from '../state/world';
import type { Actions } from './context';
import { isLevelWith } from './guards';
import { beginBlow } from './place-marks';
import { getAway } from './theft';

const STROLL_SHARE = 0.4;
const FLIGHT_SHARE = 1.3;
/** A guard's round has this many stops. */
const ROUND_STOPS = 5;

/** Carries out the decisions of one enemy's brain. */
export class BodyActions implements Actions {
  constructor(
    private readonly world: World,
    private readonly enemy: number,
  ) {}

  stand(): void {
    steer(this.world, this.enemy, SteerRank.own, 0, 0, 1);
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
    const { world, enemy } = this;
    if (!definitionOf(world, enemy).climbs) steerByRamps(world, enemy);
    else if (world.components.Brain.seesPlayer[enemy] === 1) stopSteering(world, enemy, SteerRank.own);
    else this.walkToGoal(1);
  }

  runAway(): void {
    this.walkToGoal(-FLIGHT_SHARE);
  }

  beginAttack(): void {
    beginBlow(this.world, this.enemy, MarkSource.attack);
  }

  dash({ dashSpeed }: Attack): void {
    const { world, enemy } = this;
    const { Body } = world.components;
    Body.velocityX[enemy] = Body.facingX[enemy] * dashSpeed;
    Body.velocityZ[enemy] = Body.facingZ[enemy] * dashSpeed;
    steer(world, enemy, SteerRank.own, Body.velocityX[enemy], Body.velocityZ[enemy], 1);
  }

  heal(share: number): void {
    const { health, maxHealth } = this.world.components.Enemy;
    health[this.enemy] = Math.min(maxHealth[this.enemy], health[this.enemy] + maxHealth[this.enemy] * share);
  }

  getAway(): void {
    getAway(this.world, this.enemy);
  }

  beginPhase({ speedMultiplier, opening }: BrainPhase): void {
    const { world, enemy } = this;
    const { Brain, Enemy } = world.components;
    const { id } = definitionOf(world, enemy);
    Enemy.speed[enemy] *= speedMultiplier;
    if (!opening) return;
    emitAtBody(world, Enemy.target[enemy], enemy, {
      type: 'phase-opened',
      enemy: id,
      phaseIndex: Brain.phaseIndex[enemy],
    });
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
    steer(this.world, this.enemy, SteerRank.own, dx * scale, dz * scale, 1);
  }
}
