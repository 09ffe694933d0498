import type { Measure } from '../../content/measures';
import { secondsOf } from '../../core/time';
import type { Milestone } from '../../sim/events';
import { type Build, damageBy, isOver } from '../../sim/state';
import type { World } from '../../sim/world';
import type { Counts } from './progress';

function listShowstoppers({ weapons }: Build): string[] {
  return weapons.flatMap(({ showstopper }) => showstopper ?? []);
}

function readMeasures({ state, content }: World, isDaily: boolean): Record<Measure, number | Record<string, number>> {
  const { setup, tally, build, progress, phase } = state;
  const isSoldOut = setup.mode === 'sold-out';
  const isFinished = isOver({ state });
  const seconds = Math.floor(secondsOf(state.tick));
  const times = (milestone: Milestone): number => tally.timeline.filter(({ event }) => event === milestone).length;
  const topLevel = content.config.progression.maxWeaponLevel;
  return {
    ...tally.tricks,
    runs: { [setup.performer]: Number(isFinished) },
    victories: { [setup.performer]: Number(phase === 'victory') },
    dailyRuns: Number(isFinished && isDaily),
    tier: setup.tier,
    act: isSoldOut ? 0 : state.act.index + 1,
    seconds,
    soldOutSeconds: isSoldOut ? seconds : 0,
    level: progress.level,
    kills: tally.kills,
    peakEnemies: tally.peakEnemies,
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

/** A measure that is kept by id is there both in all and for each id. What is zero is left out. */
export function measureRun(world: World, isDaily = false): Counts {
  const counts = Object.entries(readMeasures(world, isDaily)).flatMap(([name, value]): [string, number][] => {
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

/** What the Performer holds, and who has come for them. */
export function listFinds({ state, content, members, components }: World): string[] {
  const { build, setup } = state;
  const met = [...new Set(members.Enemy.map((enemy) => components.Enemy.kind[enemy]))].map(
    (kind) => content.bestiary.list[kind].id,
  );
  const finds: Record<FoundKind, string[]> = {
    performers: [setup.performer],
    weapons: build.weapons.map(({ id }) => id),
    showstoppers: listShowstoppers(build),
    talents: build.talents.map(({ id }) => id),
    items: build.items,
    enemies: met.filter((id) => content.enemies.has(id)),
    elites: met.filter((id) => content.elites.has(id)),
    headliners: met.filter((id) => content.headliners.has(id)),
  };
  return [...new Set(FOUND_KINDS.flatMap((kind) => finds[kind].map((id) => foundKey(kind, id))))];
}
