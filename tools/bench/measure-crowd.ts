import { GCProfiler, getHeapStatistics } from 'node:v8';
import type { Content } from '../../src/content/catalog';
import { mean, percentile, rounded } from '../../src/core/statistics';
import { secondsOf } from '../../src/core/time';
import { Gait } from '../../src/sim/ecs/components';
import type { World } from '../../src/sim/state/world';
import { CrowdScene } from './crowd-scene';
import { DetourPeer } from './detour-peer';
import { overlapShare } from './overlap';

const OVERLAP_SAMPLE_TICKS = 60;
const PEER_WARM_UP_TICKS = 30;
const SETTLING_TICKS = 1200;
/** Spans several towers and surges, whose garbage comes in bursts. */
const ALLOCATION_TICKS = 1200;
const PEER_BODY = 'spectator';

export const MAX_BYTES_PER_EXTRA_BODY = 2;

export interface CrowdMetrics {
  enemies: number;
  tickMsP50: number;
  tickMsP99: number;
  detourMsP50: number;
  /** The worst of the samples. */
  overlapShare: number;
  /** With enemies dying and arriving, as in play. */
  bytesPerTick: number;
  /** With none able to die. */
  steadyBytesPerTick: number;
  /** These three show that the scene was as busy as it claims. */
  meanEnemiesAlive: number;
  meanEnemiesAloft: number;
  killsPerSecond: number;
  /** Mean time of each system, from a pass of its own. */
  systemMs: Record<string, number>;
}

export function measureCrowds(
  content: Content,
  sizes: readonly number[],
  ticks: number,
  venue?: string,
): CrowdMetrics[] {
  // Every scene gathers its crowd before any is timed, so that the first meets an engine as warm as the last does.
  const scenes = sizes.map((enemies) => {
    console.error(`Gathering ${enemies} enemies...`);
    return new CrowdScene(content, enemies, venue);
  });
  const timings = scenes.map((scene, index) => {
    console.error(`Timing ${sizes[index]} enemies...`);
    return { enemies: sizes[index], ...timeAgainstDetour(scene, ticks), systemMs: timeSystems(scene, ticks) };
  });
  console.error('Measuring allocation...');
  const bytes = scenes.map(measureAllocation);
  for (const scene of scenes) {
    scene.makeUnkillable();
    scene.play(SETTLING_TICKS);
  }
  return timings.map((timing, index) => {
    scenes[index].makeUnkillable();
    return { ...timing, bytesPerTick: bytes[index], steadyBytesPerTick: measureAllocation(scenes[index]) };
  });
}

/**
 * Garbage in a tick for each body that the largest crowd has over the next. Hits allocate, and both crowds are dense
 * enough to take about as many. A loop that allocates for every body adds 16 bytes or more.
 */
export function bytesPerExtraBody(crowds: readonly Pick<CrowdMetrics, 'enemies' | 'steadyBytesPerTick'>[]): number {
  const [smaller, largest] = crowds.slice(-2);
  return rounded((largest.steadyBytesPerTick - smaller.steadyBytesPerTick) / (largest.enemies - smaller.enemies));
}

/** With an agent where each enemy is, and warmed up. */
export function createPeerOf({ components: { Body }, content, members }: World): DetourPeer {
  const { radius, speed } = content.enemies.get(PEER_BODY);
  const places = members.Enemy.map((enemy) => ({ x: Body.x[enemy], z: Body.z[enemy] }));
  const peer = new DetourPeer(places, radius, speed);
  for (let i = 0; i < PEER_WARM_UP_TICKS; i++) peer.update();
  return peer;
}

/** One tick of ours, then one update of the peer's, so that both meet the same state of the machine. */
function timeAgainstDetour(
  scene: CrowdScene,
  ticks: number,
): Omit<CrowdMetrics, 'enemies' | 'systemMs' | 'bytesPerTick' | 'steadyBytesPerTick'> {
  const { world } = scene;
  const peer = createPeerOf(world);
  const tickMs: number[] = [];
  const peerMs: number[] = [];
  const samples: { overlap: number; alive: number; aloft: number }[] = [];
  const killsBefore = world.players[0].tally.kills;
  for (let i = 0; i < ticks; i++) {
    peer.chase(world.players[0].motor);
    scene.prepareTick();
    const start = performance.now();
    scene.tick();
    const between = performance.now();
    peer.update();
    peerMs.push(performance.now() - between);
    tickMs.push(between - start);
    if (i % OVERLAP_SAMPLE_TICKS !== 0) continue;
    samples.push({ overlap: overlapShare(world), alive: world.members.Enemy.length, aloft: countAloft(world) });
  }
  peer.destroy();
  return {
    tickMsP50: rounded(percentile(tickMs, 0.5)),
    tickMsP99: rounded(percentile(tickMs, 0.99)),
    detourMsP50: rounded(percentile(peerMs, 0.5)),
    overlapShare: rounded(Math.max(...samples.map(({ overlap }) => overlap))),
    meanEnemiesAlive: Math.round(mean(samples.map(({ alive }) => alive))),
    meanEnemiesAloft: Math.round(mean(samples.map(({ aloft }) => aloft))),
    killsPerSecond: rounded((world.players[0].tally.kills - killsBefore) / secondsOf(ticks)),
  };
}

/** Climbing, falling, or standing on other bodies. */
function countAloft({ members, components: { Body, Enemy }, terrain }: World): number {
  const isAloft = (enemy: number): boolean =>
    Enemy.gait[enemy] === Gait.climbing || Body.y[enemy] > terrain.heightAt(Body.x[enemy], Body.z[enemy]) + 0.3;
  return members.Enemy.filter(isAloft).length;
}

function timeSystems(scene: CrowdScene, ticks: number): Record<string, number> {
  const totals: Record<string, number> = {};
  let last = 0;
  const probe = (system: string): void => {
    const now = performance.now();
    totals[system] = (totals[system] ?? 0) + now - last;
    last = now;
  };
  for (let i = 0; i < ticks; i++) {
    scene.prepareTick();
    last = performance.now();
    scene.tick(probe);
  }
  return Object.fromEntries(Object.entries(totals).map(([system, total]) => [system, rounded(total / ticks)]));
}

/** The heap's growth, plus whatever the collector took away meanwhile. */
function measureAllocation(scene: CrowdScene): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  scene.play(ALLOCATION_TICKS);
  const after = getHeapStatistics().used_heap_size;
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return Math.round((after - before + collected.reduce((sum, bytes) => sum + bytes, 0)) / ALLOCATION_TICKS);
}
