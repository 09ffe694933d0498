import type { Content } from '../content/catalog';
import { clamp } from '../core/maths';
import { ticksOf } from '../core/time';
import { copyPoint } from '../core/vectors';
import { sendElite } from './brains/elites';
import type { Cheat, Command } from './command';
import { chooseSide } from './crowd/formations';
import { NO_ENTITY } from './ecs/components';
import { MAX_SCHEDULED_ENEMIES } from './ecs/entities';
import { killNow } from './kills';
import { settleDeath } from './player/health';
import { gainItem } from './progression/draws';
import { takeCard } from './progression/level-up';
import { grantShowstopper } from './progression/showstoppers';
import { currentAct, headlinerDueSeconds, isSoldOut, ticksIntoEncore } from './rules/clock';
import { xpToLeave } from './rules/earnings';
import { emitAtPlayer } from './rules/emit';
import { dismiss } from './rules/enemies';
import { healPlayer, loseHealth } from './rules/health';
import { endAct } from './run/act-change';
import { bringOnHeadliner } from './run/headliner';
import { startShowtime } from './run/programme';
import { talentLevel } from './state/build';
import { MAX_COUNTER, type Player } from './state/player';
import { FULL_APPLAUSE } from './state/tricks';
import type { World } from './state/world';
import { gainApplause } from './tricks/applause';

const MAX_AMOUNT = 1e9;
const MAX_GIFTS = 100;
const MAX_LEVELS_BOUGHT = 1000;

const CHEATS: Record<string, (world: World, player: Player, amount: number | undefined) => void> = {
  xp({ content }, { progress }, amount) {
    const tuning = content.config.progression;
    let left = Math.floor(amount ?? xpToLeave(progress.level, tuning));
    progress.xp = Math.min(MAX_COUNTER, progress.xp + left);
    // The levels that it buys are asked for, so they need no rest between them.
    for (let bought = 0; left > 0 && bought < MAX_LEVELS_BOUGHT; bought++) {
      left -= xpToLeave(progress.level + bought, tuning);
      progress.recentLevels--;
    }
  },
  tickets(_, { progress }, amount = 100) {
    progress.tickets = Math.min(MAX_COUNTER, progress.tickets + Math.floor(amount));
  },
  applause: (world, player, amount = FULL_APPLAUSE) => gainApplause(world, player, amount),
  heal: (world, player, amount = MAX_AMOUNT) => healPlayer(world, player, amount),
  /** Exactly this much: it ignores armour, dodge and invulnerability. */
  damage(world, player, amount = 25) {
    const lost = Math.min(player.health, amount);
    loseHealth(world, player, lost);
    player.tally.lastHurtBy = null;
    emitAtPlayer(world, player, { type: 'player-hurt', healthLost: lost, enemy: null, from: copyPoint(player.motor) });
    settleDeath(world, player);
  },
  /** On, or off with an amount of 0. */
  invulnerable({ state }, _, amount = 1) {
    state.cheats.isInvulnerable = amount > 0;
  },
  crowd(world, _, amount = 1000) {
    const held = Math.min(Math.floor(amount), MAX_SCHEDULED_ENEMIES);
    world.state.cheats.heldCrowd = held;
    if (held === 0) return;
    const surplus = world.members.Enemy.filter((enemy) => enemy !== world.state.act.headlinerEntity).slice(held);
    for (const enemy of surplus) dismiss(world, enemy);
  },
  /** Everybody but the Headliner, in one tick. */
  'kill-all'(world, player) {
    for (const enemy of world.members.Enemy) {
      const isAlive = world.components.Enemy.health[enemy] > 0;
      if (isAlive && enemy !== world.state.act.headlinerEntity) killNow(world, player, enemy);
    }
  },
  showtime(world, player) {
    const showtime = currentAct(world).showtimes.at(0);
    if (!showtime) return;
    world.state.act.extraShowtimeTick = world.state.act.ticks;
    world.state.act.showtimeHeading = chooseSide(world, player);
    startShowtime(world, showtime);
  },
  /** The amount is how many affixes it has. */
  elite(world, player, amount = 1) {
    sendElite(world, player, undefined, Math.floor(amount));
  },
  headliner: skipToHeadliner,
  'defeat-headliner'(world, player) {
    skipToHeadliner(world);
    if (world.state.act.headlinerEntity !== NO_ENTITY) killNow(world, player, world.state.act.headlinerEntity);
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

export function applyCheats(world: World, player: Player, { cheats }: Command): void {
  for (let i = 0; i < cheats.length && !player.isDown && world.state.phase === 'playing'; i++)
    applyCheat(world, player, cheats[i]);
}

function applyCheat(world: World, player: Player, { name, amount: asked }: Cheat): void {
  const amount = asked === undefined || Number.isNaN(asked) ? undefined : clamp(asked, 0, MAX_AMOUNT);
  world.state.cheats.wereUsed = true;
  if (Object.hasOwn(CHEATS, name)) return CHEATS[name](world, player, amount);
  for (let left = Math.min(amount ?? 1, MAX_GIFTS); left >= 1; left--) give(world, player, name);
}

/** A weapon that is already held gains a level, taking its upgrades in turn. With every slot full, the last one goes. */
function give(world: World, player: Player, id: string): void {
  const { weapons, showstoppers, upgrades, talents, items, config } = world.content;
  const { build } = player;
  const held = build.weapons.find((weapon) => weapon.id === id);
  if (held) {
    const own = upgrades.list.filter((upgrade) => upgrade.weapon === id);
    if (own.length === 0 || held.upgrades.length + 1 >= config.progression.maxWeaponLevel) return;
    takeCard(world, player, { type: 'upgrade', id: own[held.upgrades.length % own.length].id, rarity: 'common' });
  } else if (weapons.has(id)) {
    build.weapons = build.weapons.slice(0, config.progression.weaponSlots - 1);
    takeCard(world, player, { type: 'weapon', id });
  } else if (showstoppers.has(id)) {
    const showstopper = showstoppers.get(id);
    for (let level = 0; level < config.progression.maxWeaponLevel; level++) give(world, player, showstopper.weapon);
    grantShowstopper(world, player, showstopper);
  } else if (talents.has(id)) {
    if (talentLevel(build, id) < talents.get(id).maxLevel)
      takeCard(world, player, { type: 'talent', id, rarity: 'common' });
  } else if (items.has(id) && (items.get(id).stacking !== 'unique' || !build.items.includes(id))) {
    gainItem(world, player, id, true);
  }
}
