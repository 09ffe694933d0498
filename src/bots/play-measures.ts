// How a run felt, in figures: how near the crowd was, what hurt, and how often play was ridden or stopped.
import type { Item } from '../content/schemas/item';
import { length2 } from '../core/maths';
import { percentile, rounded } from '../core/statistics';
import { secondsOf, TICKS_PER_SECOND, ticksOf } from '../core/time';
import { Gait } from '../sim/ecs/components';
import type { GameEvent } from '../sim/state/events';
import { damageBy, type PlayerView, type Tally } from '../sim/state/player';
import type { WorldView } from '../sim/state/world';

/** In u, on the floor plan. */
const NEAR_RADIUS = 12;
/** A tower is this many bodies, this near, who stand on others this far off the ground. In u. */
const TOWER = { bodies: 5, radius: 8, height: 1.8 };
const SECONDS_PER_MINUTE = 60;

/** A share or a median of nothing is null. */
export interface PlayMeasures {
  /** When the watching began. The last three come from the tally, so they always cover the whole run. */
  fromSeconds: number;
  nearFirstMinute: number | null;
  nearByAct: (number | null)[];
  crowdDamageShare: number | null;
  worstBlowShare: number;
  towerShare: number | null;
  ridesPerMinute: number | null;
  pausesPerMinute: number | null;
  weaponDamageShare: number | null;
  topItemDamageShare: number | null;
  /** Null before the Curtain Call. */
  ticketsUnspentShare: number | null;
}

const shareOf = (part: number, whole: number): number | null => (whole > 0 ? rounded(part / whole) : null);
const medianOf = (values: readonly number[]): number | null => (values.length > 0 ? percentile(values, 0.5) : null);

/** All that a meter has seen, as plain data, so that a save can hold it. */
export interface PlayLog {
  fromTick: number;
  samples: { tick: number; act: number; near: number; hasTower: boolean }[];
  hurt: { byCrowd: number; inAll: number; worstShare: number };
  rides: number;
  pauses: number;
  /** What was on show after the last step. */
  screen: string;
}

export function createPlayLog(fromTick = 0): PlayLog {
  return { fromTick, samples: [], hurt: { byCrowd: 0, inAll: 0, worstShare: 0 }, rides: 0, pauses: 0, screen: '' };
}

/** Watches one player. Call `watch` after every step; it samples once a second of play. */
export class PlayMeter {
  constructor(
    private readonly playerIndex = 0,
    readonly log = createPlayLog(),
  ) {}

  watch(world: WorldView): void {
    const { log } = this;
    const { tick, act, phase } = world.state;
    const player = world.players[this.playerIndex];
    for (const event of world.events) if (event.owner === player.index) this.read(world, player, event);
    const isAsked = phase === 'level-up' || phase === 'reward' || phase === 'shop';
    const screen = isAsked ? `${phase} ${tick} ${player.progress.level}` : '';
    if (isAsked && screen !== log.screen) log.pauses++;
    log.screen = screen;
    if (tick % TICKS_PER_SECOND !== 0 || tick === 0 || log.samples.at(-1)?.tick === tick || player.isDown) return;
    log.samples.push({ tick, act: act.index, near: countNear(world, player), hasTower: hasTowerNear(world, player) });
  }

  private read({ content }: WorldView, player: PlayerView, event: GameEvent): void {
    const { hurt } = this.log;
    const isSwing = event.type === 'trapeze-released';
    if (isSwing || event.type === 'surf-started' || event.type === 'player-bounced') this.log.rides++;
    if (event.type !== 'player-hurt' || event.enemy === null) return;
    hurt.inAll += event.healthLost;
    if (!content.bestiary.get(event.enemy).brain) hurt.byCrowd += event.healthLost;
    hurt.worstShare = Math.max(hurt.worstShare, event.healthLost / player.stats.maxHealth);
  }

  /** `earlier` is damage that is not to be counted. */
  report(world: WorldView, earlier: Pick<Tally, 'damageByWeapon'> = { damageByWeapon: {} }): PlayMeasures {
    const { fromTick, samples, hurt, rides, pauses } = this.log;
    const { tally, progress, build } = world.players[this.playerIndex];
    const minutes = samples.length / SECONDS_PER_MINUTE;
    const nearOf = (isCounted: (sample: (typeof samples)[number]) => boolean): number | null =>
      medianOf(samples.filter(isCounted).map(({ near }) => near));
    const damageOf = (arms: Iterable<string>): number =>
      [...new Set(arms)].reduce((sum, arm) => sum + damageBy(tally, arm) - damageBy(earlier, arm), 0);
    const damage = damageOf(Object.keys(tally.damageByWeapon));
    const byItem = build.items.map((id) => damageOf(strikesOf(world.content.items.get(id))));
    return {
      fromSeconds: secondsOf(fromTick),
      nearFirstMinute: nearOf(({ tick }) => tick <= ticksOf(SECONDS_PER_MINUTE)),
      nearByAct: world.acts.map((_, index) => nearOf(({ act }) => act === index)),
      crowdDamageShare: shareOf(hurt.byCrowd, hurt.inAll),
      worstBlowShare: rounded(hurt.worstShare),
      towerShare: shareOf(samples.filter(({ hasTower }) => hasTower).length, samples.length),
      ridesPerMinute: shareOf(rides, minutes),
      pausesPerMinute: shareOf(pauses, minutes),
      weaponDamageShare: shareOf(damageOf(build.weapons.map(({ id }) => id)), damage),
      topItemDamageShare: shareOf(Math.max(0, ...byItem), damage),
      ticketsUnspentShare: world.state.phase === 'victory' ? shareOf(progress.tickets, tally.ticketsEarned) : null,
    };
  }
}

/** An item is credited with all the damage of its strikes, even of one that another perk fires too. */
function strikesOf({ triggers }: Item): string[] {
  return triggers.flatMap((rule) => rule.do.flatMap((outcome) => (outcome.type === 'strike' ? [outcome.strike] : [])));
}

function countNear({ crowdGrid, components: { Body } }: WorldView, { motor }: PlayerView): number {
  return crowdGrid
    .find(motor, NEAR_RADIUS)
    .filter((enemy) => length2(Body.x[enemy] - motor.x, Body.z[enemy] - motor.z) <= NEAR_RADIUS).length;
}

/** One who climbs a wall is high up, but stands on nobody. */
function hasTowerNear(world: WorldView, { motor }: PlayerView): boolean {
  const { Body, Enemy } = world.components;
  const high = world.crowdGrid.find(motor, TOWER.radius).filter((enemy) => {
    const [x, y, z] = [Body.x[enemy], Body.y[enemy], Body.z[enemy]];
    if (y - world.terrain.heightAt(x, z) < TOWER.height || Enemy.gait[enemy] === Gait.falling) return false;
    if (length2(x - motor.x, z - motor.z) > TOWER.radius) return false;
    return world.crowdGrid.find({ x, z }, Body.radius[enemy], y - 0.3, y - 0.3).length > 0;
  });
  return high.length >= TOWER.bodies;
}
