import type { Measure } from '../../content/measures';
import { secondsOf } from '../../core/time';
import type { Build } from '../../sim/state/build';
import type { Milestone } from '../../sim/state/events';
import { damageBy, type Player } from '../../sim/state/player';
import { isOver } from '../../sim/state/run';
import type { World } from '../../sim/state/world';
import { guineasFor } from './caravan';
import type { Counts } from './progress';

function listShowstoppers({ weapons }: Build): string[] {
  return weapons.flatMap(({ showstopper }) => showstopper ?? []);
}

/** What the troupe has done as a whole counts for a player only if they were there for enough of it. */
export function wasThere({ state, content }: World, { troupe }: Player): boolean {
  return state.tick - troupe.absentTicks >= state.tick * content.config.troupe.newcomer.leastShareForWin;
}

/** A latecomer is given their level, and finds the rest done. */
const SHARED_MEASURES: readonly string[] = [
  'victories',
  'act',
  'level',
  'peakEnemies',
  'headlinersDefeated',
  'showtimes',
] satisfies Measure[];

function readMeasures(
  { state, content }: World,
  player: Player,
  isDaily: boolean,
): Record<Exclude<Measure, 'challenges'>, number | Record<string, number>> {
  const { setup, phase } = state;
  const { performer, tally, build, progress } = player;
  const isSoldOut = setup.mode === 'sold-out';
  const isFinished = isOver({ state });
  const seconds = Math.floor(secondsOf(state.tick - player.troupe.absentTicks));
  const times = (milestone: Milestone): number => state.timeline.filter(({ event }) => event === milestone).length;
  const topLevel = content.config.progression.maxWeaponLevel;
  return {
    ...tally.tricks,
    longestSurfSeconds: Math.floor(tally.tricks.longestSurfSeconds),
    runs: { [performer]: Number(isFinished) },
    appearances: { [performer]: 1 },
    // A challenge can be a single short Act.
    victories: { [performer]: Number(phase === 'victory' && setup.challenge === undefined) },
    dailyRuns: Number(isFinished && isDaily),
    tier: setup.tier,
    act: isSoldOut ? 0 : state.act.index + 1,
    seconds,
    soldOutSeconds: isSoldOut ? seconds : 0,
    level: progress.level,
    kills: tally.kills,
    boxOffice: tally.boxOffice,
    guineas: { [performer]: guineasFor(content, tally.boxOffice) },
    peakEnemies: state.peakEnemies,
    headlinersDefeated: times('headliner-defeated'),
    showtimes: times('showtime'),
    damage: Object.fromEntries(build.weapons.map(({ id }) => [id, damageBy(tally, id)])),
    // As the end screen shows it, so that the total is the sum of what the player has read.
    damageTaken: Math.round(tally.damageTaken),
    tickets: tally.ticketsEarned,
    ticketsHeld: progress.tickets,
    chestsBought: progress.chestsBought,
    waresBought: tally.waresBought,
    sideshowsWon: tally.sideshowsWon,
    weapons: build.weapons.length,
    topWeapons: build.weapons.filter(({ upgrades }) => upgrades.length + 1 >= topLevel).length,
    showstoppers: Object.fromEntries(listShowstoppers(build).map((id) => [id, 1])),
    talents: new Set(build.talents.map(({ id }) => id)).size,
    items: build.items.length,
  };
}

/** A measure that is kept by id appears both as a total and for each id. Zeros are left out. */
export function measureRun(world: World, player: Player, isDaily = false): Counts {
  const counts = Object.entries(readMeasures(world, player, isDaily)).flatMap(([name, value]): [string, number][] => {
    if (SHARED_MEASURES.includes(name) && !wasThere(world, player)) return [];
    if (typeof value === 'number') return [[name, value]];
    const parts = Object.entries(value).map(([id, amount]): [string, number] => [`${name}/${id}`, amount]);
    return [[name, parts.reduce((sum, [, amount]) => sum + amount, 0)], ...parts];
  });
  return Object.fromEntries(counts.filter(([, amount]) => amount > 0));
}

export const FOUND_KINDS = [
  'performers',
  'weapons',
  'showstoppers',
  'talents',
  'items',
  'enemies',
  'elites',
  'headliners',
] as const;
export type FoundKind = (typeof FOUND_KINDS)[number];

export const foundKey = (kind: FoundKind, id: string): string => `${kind}/${id}`;

/** What the player holds, and the enemies that are in the arena. */
export function listFinds({ content, members, components }: World, { build, performer }: Player): string[] {
  const met = [...new Set(members.Enemy.map((enemy) => components.Enemy.kind[enemy]))].map(
    (kind) => content.bestiary.list[kind].id,
  );
  const finds: Record<FoundKind, string[]> = {
    performers: [performer],
    weapons: build.weapons.map(({ id }) => id),
    showstoppers: listShowstoppers(build),
    talents: build.talents.map(({ id }) => id),
    items: [...build.items],
    enemies: met.filter((id) => content.enemies.has(id)),
    elites: met.filter((id) => content.elites.has(id)),
    headliners: met.filter((id) => content.headliners.has(id)),
  };
  return [...new Set(FOUND_KINDS.flatMap((kind) => finds[kind].map((id) => foundKey(kind, id))))];
}
