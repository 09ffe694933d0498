// Places trampolines under the tallest walls, cannons toward the barrier and trapezes anywhere, spreading out those of each kind.
import type { Content } from '../../content/catalog';
import type { Act } from '../../content/schemas/act';
import type { Launcher } from '../../content/schemas/launcher';
import { CELL_SIZE, TIER_HEIGHT } from '../../core/ground-grid';
import { headingOf, length2 } from '../../core/maths';
import { nextBetween, type Random } from '../../core/random';
import type { Point3 } from '../../core/vectors';
import { type Arena, cellCentreX, cellCentreZ, groundHeightAt } from './arena';
import { type Footprint, isClearOfScenery, isSloped, landmarkAt, updateGaps, overlapsAny } from './footprints';
import { SIDE_COUNT, type WalkGraph } from './walk-graph';

/** A trampoline stands this many cells from its wall, so that there is a way past on either side. */
const CELLS_FROM_WALL = 3;
/** Free ground round a launcher, and more round a reward, so that nobody is thrown in the middle of a hold. In u. */
const WALKING_ROOM = 1.5;
const HOLDING_ROOM = 2.5;
/** A greater distance from the nearest launcher of the same kind scores no higher. In u. */
const MAX_SCORED_GAP = 60;
/** They stand between these shares of the arena's radius. */
const BANDS = { cannon: { inner: 0.3, outer: 0.75 }, trapeze: { inner: 0, outer: 0.8 } };
/** Each candidate's score is multiplied by a random number from 1 to this. */
const MAX_JITTER = 1.25;

interface Candidate extends Point3 {
  baseScore: number;
  /** To the nearest launcher of the same kind so far. */
  gap: number;
}

/** The floor that the arena's launchers keep free of rewards and of each other. */
export function launcherFootprints({ launchers }: Content, { launcherSpots }: Arena): Footprint[] {
  return launcherSpots.map(({ launcher, x, z }) => ({ x, z, radius: launchers.get(launcher).radius + WALKING_ROOM }));
}

/** Adds the Act's launchers to any that the arena has already. One that finds no room is left out. */
export function scatterLaunchers(content: Content, act: Act, graph: WalkGraph, random: Random): void {
  const { arena } = graph;
  const rewards = arena.rewardSpots.map(({ reward, x, z }) => {
    return { x, z, radius: content.rewards.get(reward).radius + HOLDING_ROOM };
  });
  for (const { launcher: id, count } of act.launchers) {
    const launcher = content.launchers.get(id);
    const candidates = findCandidates(graph, launcher, rewards, random);
    for (const spot of arena.launcherSpots) if (spot.launcher === id) updateGaps(candidates, spot);
    for (let placed = 0; placed < count; placed++) {
      const best = pickBest(content, arena, launcher, candidates);
      if (!best) break;
      arena.launcherSpots.push({ launcher: id, x: best.x, y: best.y, z: best.z, heading: headingOf(-best.x, -best.z) });
      updateGaps(candidates, best);
    }
  }
}

function findCandidates(graph: WalkGraph, launcher: Launcher, reserved: Footprint[], random: Random): Candidate[] {
  const { arena } = graph;
  const candidates: Candidate[] = [];
  for (let cell = 0; cell < arena.heights.length; cell++) {
    if (graph.isConnected[cell] === 0 || !graph.isRoomy(cell)) continue;
    const footprint = {
      x: cellCentreX(arena, cell),
      z: cellCentreZ(arena, cell),
      radius: launcher.radius + WALKING_ROOM,
    };
    const fromCentre = length2(footprint.x, footprint.z);
    if (fromCentre < arena.ringRadius + footprint.radius) continue;
    const { launch } = launcher;
    const baseScore =
      launch.type === 'trampoline'
        ? scoreLedge(graph, cell, launch.height)
        : scoreBand(fromCentre / arena.radius, cell, BANDS[launch.type]);
    if (baseScore === 0 || overlapsAny(footprint, reserved) || !isClearOfScenery(arena, footprint)) continue;
    if (landmarkAt(arena, footprint.x, footprint.z, launcher.radius)) continue;
    const y = groundHeightAt(arena, footprint.x, footprint.z);
    candidates.push({
      x: footprint.x,
      y,
      z: footprint.z,
      baseScore: baseScore * nextBetween(random, 1, MAX_JITTER),
      gap: MAX_SCORED_GAP,
    });
  }
  return candidates;
}

/** 0 with no ledge beside the cell that the throw would clear; higher ledges are worth more. */
function scoreLedge({ arena, offsets, isConnected }: WalkGraph, cell: number, throwHeight: number): number {
  let tallest = 0;
  for (let side = 0; side < SIDE_COUNT; side++) {
    const ledge = cell + offsets[side] * CELLS_FROM_WALL;
    if (isConnected[ledge] !== 1 || isSloped(arena, ledge)) continue;
    const rise = arena.heights[ledge] - arena.heights[cell];
    if (rise >= TIER_HEIGHT && rise < throwHeight - CELL_SIZE / 2) tallest = Math.max(tallest, rise);
  }
  return Math.sqrt(tallest);
}

/** The band is wide, so sampling every fifth cell is enough. */
function scoreBand(radiusShare: number, cell: number, band: { inner: number; outer: number }): number {
  return Number(cell % 5 === 0 && radiusShare > band.inner && radiusShare < band.outer);
}

function pickBest(content: Content, arena: Arena, launcher: Launcher, candidates: Candidate[]): Candidate | undefined {
  const taken = launcherFootprints(content, arena);

  let best: Candidate | undefined;
  let bestScore = 0;
  for (const candidate of candidates) {
    const { x, z, baseScore, gap } = candidate;
    const score = baseScore * gap;
    if (score <= bestScore || overlapsAny({ x, z, radius: launcher.radius + WALKING_ROOM }, taken)) continue;
    best = candidate;
    bestScore = score;
  }
  return best;
}
