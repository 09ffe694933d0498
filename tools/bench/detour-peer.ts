import { Crowd, type CrowdAgent, type NavMesh } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { SECONDS_PER_TICK } from '../../src/core/time';
import type { Point2 } from '../../src/core/vectors';

const HALF_FLOOR = 130;
/** DT_CROWD_SEPARATION alone: no avoidance, anticipation or path optimising. */
const SEPARATION_ONLY = 4;

/** DetourCrowd on one flat floor, in its cheapest setting. Call recast-navigation's `init` first. */
export class DetourPeer {
  private readonly navMesh: NavMesh;
  private readonly crowd: Crowd;
  private readonly agents: CrowdAgent[];

  constructor(
    places: readonly Point2[],
    radius: number,
    private readonly speed: number,
  ) {
    const corners = [-1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1].map((sign) => sign * HALF_FLOOR);
    const { navMesh } = generateSoloNavMesh(corners, [0, 1, 2, 0, 2, 3], { cs: 1, ch: 0.2 });
    if (!navMesh) throw new Error('The peer could not build its floor.');
    this.navMesh = navMesh;
    this.crowd = new Crowd(navMesh, { maxAgents: places.length, maxAgentRadius: radius });
    const settings = {
      radius,
      height: 2 * radius,
      maxSpeed: speed,
      maxAcceleration: 30,
      // The least that still finds the neighbours that it touches.
      collisionQueryRange: 2 * radius,
      pathOptimizationRange: 0,
      separationWeight: 2,
      updateFlags: SEPARATION_ONLY,
    };
    this.agents = places.map(({ x, z }) => this.crowd.addAgent({ x, y: 0, z }, settings));
    if (this.agents.some((agent) => agent.state() === 0)) throw new Error("One of the peer's agents is off its floor.");
  }

  /** Not part of the timing. */
  chase(goal: Point2): void {
    for (const agent of this.agents) {
      const { x, z } = agent.position();
      const scale = this.speed / (Math.hypot(goal.x - x, goal.z - z) + 1e-6);
      agent.requestMoveVelocity({ x: (goal.x - x) * scale, y: 0, z: (goal.z - z) * scale });
    }
  }

  update(): void {
    this.crowd.update(SECONDS_PER_TICK);
  }

  destroy(): void {
    this.crowd.destroy();
    this.navMesh.destroy();
  }
}
