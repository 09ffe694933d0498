// Chooses where each of an Act's rewards should go: valuable ones on high ground, the rest far from any other.
import type { Layout } from '../../content/schemas/layout';
import type { Reward } from '../../content/schemas/reward';
import { TIER_HEIGHT } from '../../core/ground-grid';
import { cos, length2, sin } from '../../core/maths';
import { nextBetween, nextChance, type Random } from '../../core/random';
import type { Point2, Point3 } from '../../core/vectors';
import { cellCentreX, cellCentreZ } from './arena';
import { type Footprint, isOnMovingGround, isSloped, updateGaps } from './footprints';
import { type Placement, placeReward } from './place-reward';
import type { WalkGraph } from './walk-graph';

/** All of the high ground is sampled, so that no summit is overlooked, but only this share of the floor. */
const FLOOR_SAMPLE_SHARE = 0.25;
/** A wide reward may not fit where it is first wanted, such as on a narrow deck. */
const MAX_TRIES = 5;
const MAX_JITTER = 1.08;
/** A greater distance from the nearest reward scores no higher. In u. */
const MAX_SCORED_GAP = 30;
/** Rewards keep this far inside the barrier, where they serve more of the floor. In u. */
const BARRIER_MARGIN = 4;
const MOVING_GROUND_MARGIN = 2.5;
/** To either side of straight ahead, in radians. */
const FIRST_FIND_SPREAD = 0.35;

export interface PlacedReward extends Placement {
  reward: Reward;
}

interface Candidate extends Point3 {
  /** To the nearest reward so far. */
  gap: number;
  /** A random multiplier on its score, so that rewards do not form a pattern. */
  jitter: number;
}

/** `existing` holds the rewards that set pieces have already placed. */
export function scatterRewards(
  graph: WalkGraph,
  layout: Layout,
  rewards: readonly Reward[],
  existing: readonly Footprint[],
  random: Random,
): PlacedReward[] {
  const candidates = sampleSurface(graph, layout, random);
  const reserved = [...existing];
  for (const footprint of existing) updateGaps(candidates, footprint);
  const firstFind = rewards.findIndex(({ id }) => id === layout.firstFind);
  const rest = rewards.filter((_, index) => index !== firstFind).toSorted((a, b) => b.worth - a.worth);
  const tryAt = ({ radius }: Reward, { x, z }: Point2): Placement => placeReward(graph, { x, z, radius }, reserved);
  const keep = (reward: Reward, placement: Placement): PlacedReward => {
    reserved.push({ x: placement.x, z: placement.z, radius: reward.radius });
    updateGaps(candidates, placement);
    return { ...placement, reward };
  };
  const placed =
    firstFind < 0 ? [] : [keep(rewards[firstFind], tryAt(rewards[firstFind], aheadOfStart(layout, random)))];
  for (const reward of rest) {
    const pullPerTier = (layout.heightPull * (reward.worth - 1)) / rest[0].worth;
    let placement = tryAt(reward, pickBest(candidates, pullPerTier));
    for (let tries = 1; placement.isFallback && tries < MAX_TRIES; tries++) {
      // As if a reward stood there, so that the next choice is elsewhere.
      updateGaps(candidates, placement);
      placement = tryAt(reward, pickBest(candidates, pullPerTier));
    }
    placed.push(keep(reward, placement));
  }
  return placed;
}

function aheadOfStart({ ringRadius }: Layout, random: Random): Point2 {
  const bearing = nextBetween(random, -FIRST_FIND_SPREAD, FIRST_FIND_SPREAD);
  return { x: sin(bearing) * ringRadius * 0.8, z: cos(bearing) * ringRadius * 0.8 };
}

function sampleSurface(graph: WalkGraph, { ringRadius }: Layout, random: Random): Candidate[] {
  const { arena } = graph;
  const candidates: Candidate[] = [];
  for (let cell = 0; cell < arena.heights.length; cell++) {
    if (graph.isConnected[cell] === 0 || !graph.isRoomy(cell) || isSloped(arena, cell)) continue;
    const x = cellCentreX(arena, cell);
    const z = cellCentreZ(arena, cell);
    const distance = length2(x, z);
    if (distance < ringRadius || distance > arena.radius - BARRIER_MARGIN) continue;
    const y = arena.heights[cell];
    if (y === 0 && !nextChance(random, FLOOR_SAMPLE_SHARE)) continue;
    candidates.push({ x, y, z, gap: MAX_SCORED_GAP, jitter: nextBetween(random, 1, MAX_JITTER) });
  }
  const still = candidates.filter(({ x, z }) => !isOnMovingGround(arena, { x, z, radius: MOVING_GROUND_MARGIN }));
  return still.length > 0 ? still : candidates;
}

function pickBest(candidates: readonly Candidate[], pullPerTier: number): Point2 {
  const pullPerHeight = pullPerTier / TIER_HEIGHT;
  let [best] = candidates;
  let bestScore = 0;
  for (const candidate of candidates) {
    const score = candidate.gap * candidate.jitter * (1 + pullPerHeight * candidate.y);
    if (score <= bestScore) continue;
    bestScore = score;
    best = candidate;
  }
  return best;
}
