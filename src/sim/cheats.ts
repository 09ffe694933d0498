import type { Content } from '../content/catalog';
import { clamp } from '../core/maths';
import { ticksOf } from '../core/time';
import { sendElite } from './brains/elites';
import { dismiss } from './brains/roster';
import type { Cheat, Command } from './command';
import { NO_ENTITY } from './components';
import { emitAtPlayer } from './emit';
import { killNow } from './kills';
import { healPlayer, loseHealth, settleDeath } from './player/health';
import { talentLevel } from './progression/build';
import { takeCard } from './progression/level-up';
import { grantShowstopper } from './progression/showstoppers';
import { xpToLeave } from './progression/xp';
import { canBeHeld, gainItem } from './rewards/items';
import { endAct } from './run/act-change';
import { currentAct, headlinerDueSeconds, isSoldOut, ticksIntoEncore } from './run/clock';
import { MAX_SCHEDULED_ENEMIES } from './ecs/entities';
import { bringOnHeadliner, startShowtime } from './run/programme';
import { MAX_COUNTER } from './state';
import { FULL_APPLAUSE, gainApplause } from './tricks/applause';
import type { World } from './world';

const MAX_AMOUNT = 1e9;
const MAX_GIFTS = 100;
const MAX_LEVELS_BOUGHT = 1000;

const CHEATS: Record<string, (world: World, amount: number | undefined) => void> = {
  xp({ state: { progress }, content }, amount) {
    const tuning = content.config.progression;
    let left = Math.floor(amount ?? xpToLeave(progress.level, tuning));
    progress.xp = Math.min(MAX_COUNTER, progress.xp + left);
    // The levels that it buys are asked for, so they need no rest between them.
    for (let bought = 0; left > 0 && bought < MAX_LEVELS_BOUGHT; bought++) {
      left -= xpToLeave(progress.level + bought, tuning);
      progress.recentLevels--;
    }
  },
  tickets({ state }, amount = 100) {
    state.progress.tickets = Math.min(MAX_COUNTER, state.progress.tickets + Math.floor(amount));
  },
  applause: (world, amount = FULL_APPLAUSE) => gainApplause(world, amount),
  heal: (world, amount = MAX_AMOUNT) => healPlayer(world, amount),
  /** Exactly this much: it ignores armour, dodge and invulnerability. */
  damage(world, amount = 25) {
    const { player, tally } = world.state;
    const lost = Math.min(player.health, amount);
    loseHealth(world, lost);
    tally.lastHurtBy = null;
    emitAtPlayer(world, 'player-hurt').amount = lost;
    settleDeath(world);
  },
  /** On, or off with an amount of 0. */
  invulnerable({ state }, amount = 1) {
    state.cheats.isInvulnerable = amount > 0;
  },
  crowd(world, amount = 1000) {
    const held = Math.min(Math.floor(amount), MAX_SCHEDULED_ENEMIES);
    world.state.cheats.heldCrowd = held;
    if (held === 0) return;
    const surplus = world.members.Enemy.filter((enemy) => enemy !== world.state.act.headlinerEntity).slice(held);
    for (const enemy of surplus) dismiss(world, enemy);
  },
  /** Everybody but the Headliner, in one tick. */
  'kill-all'(world) {
    for (const enemy of world.members.Enemy) {
      const isAlive = world.components.Enemy.health[enemy] > 0;
      if (isAlive && enemy !== world.state.act.headlinerEntity) killNow(world, enemy);
    }
  },
  showtime(world) {
    const showtime = currentAct(world).showtimes.at(0);
    if (!showtime) return;
    world.state.act.extraShowtimeTick = world.state.act.ticks;
    startShowtime(world, showtime);
  },
  /** The amount is how many affixes it has. */
  elite(world, amount = 1) {
    sendElite(world, undefined, Math.floor(amount));
  },
  headliner: skipToHeadliner,
  'defeat-headliner'(world) {
    skipToHeadliner(world);
    if (world.state.act.headlinerEntity !== NO_ENTITY) killNow(world, world.state.act.headlinerEntity);
  },
  encore(world) {
    if (isSoldOut(world)) return;
    skipToHeadliner(world);
    const { act } = world.state;
    act.ticks -= Math.min(0, ticksIntoEncore(act, world.content.config.run));
  },
  'next-act'(world) {
    if (!isSoldOut(world)) endAct(world);
  },
};

function skipToHeadliner(world: World): void {
  const { act } = world.state;
  if (act.headlinerEntity !== NO_ENTITY) return;
  act.ticks = Math.max(act.ticks, ticksOf(headlinerDueSeconds(world)));
  bringOnHeadliner(world);
}

export const NAMED_CHEATS: readonly string[] = Object.keys(CHEATS);

/** The named cheats, and the id of everything that can be given. */
export function listCheats({ weapons, showstoppers, talents, items }: Content): string[] {
  return [
    ...NAMED_CHEATS,
    ...[weapons, showstoppers, talents, items].flatMap((catalog) => catalog.list.map(({ id }) => id)),
  ];
}

export function applyCheats(world: World, { cheats }: Command): void {
  for (let i = 0; i < cheats.length && world.state.phase === 'playing'; i++) applyCheat(world, cheats[i]);
}

function applyCheat(world: World, { name, amount: asked }: Cheat): void {
  const amount = asked === undefined || Number.isNaN(asked) ? undefined : clamp(asked, 0, MAX_AMOUNT);
  world.state.cheats.wereUsed = true;
  if (Object.hasOwn(CHEATS, name)) return CHEATS[name](world, amount);
  for (let left = Math.min(amount ?? 1, MAX_GIFTS); left >= 1; left--) give(world, name);
}

/** A weapon that is already held gains a level, taking its upgrades in turn. With every slot full, the last one goes. */
function give(world: World, id: string): void {
  const { weapons, showstoppers, upgrades, talents, items, config } = world.content;
  const { build } = world.state;
  const held = build.weapons.find((weapon) => weapon.id === id);
  if (held) {
    const own = upgrades.list.filter((upgrade) => upgrade.weapon === id);
    if (own.length === 0 || held.upgrades.length + 1 >= config.progression.maxWeaponLevel) return;
    takeCard(world, { type: 'upgrade', id: own[held.upgrades.length % own.length].id, rarity: 'common' });
  } else if (weapons.has(id)) {
    build.weapons = build.weapons.slice(0, config.progression.weaponSlots - 1);
    takeCard(world, { type: 'weapon', id });
  } else if (showstoppers.has(id)) {
    const showstopper = showstoppers.get(id);
    for (let level = 0; level < config.progression.maxWeaponLevel; level++) give(world, showstopper.weapon);
    grantShowstopper(world, showstopper);
  } else if (talents.has(id)) {
    if (talentLevel(build, id) < talents.get(id).maxLevel) takeCard(world, { type: 'talent', id, rarity: 'common' });
  } else if (items.has(id) && canBeHeld(world, items.get(id))) {
    gainItem(world, id);
  }
}
