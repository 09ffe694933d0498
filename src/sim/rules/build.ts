// Changing a player's build.
import type { Content } from '../../content/catalog';
import { ticksOf } from '../../core/time';
import { type Build, type Card, createHeldWeapon, NEVER } from '../state/build';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import { healthAfterMaxChange } from '../stats/formulas';
import { resolveStats } from '../stats/resolve';

/** The build as it would be after a card. The given one is left alone. */
export function buildWith(content: Content, build: Build, card: Card): Build {
  switch (card.type) {
    case 'weapon':
      return { ...build, weapons: [...build.weapons, createHeldWeapon(card.id)] };
    case 'upgrade': {
      const { weapon } = content.upgrades.get(card.id);
      const picked = { id: card.id, rarity: card.rarity };
      const weapons = build.weapons.map((held) =>
        held.id === weapon ? { ...held, upgrades: [...held.upgrades, picked] } : held,
      );
      return { ...build, weapons };
    }
    case 'talent':
      return { ...build, talents: [...build.talents, { id: card.id, rarity: card.rarity }] };
    case 'item':
      return buildWithItem(build, card.id);
    case 'tickets':
    case 'heal':
      return build;
  }
}

export function buildWithItem(build: Build, id: string): Build {
  return { ...build, items: [...build.items, id] };
}

/** With one copy fewer, if it has one. */
export function buildWithoutItem(build: Build, id: string | undefined): Build {
  const index = id === undefined ? -1 : build.items.lastIndexOf(id);
  return index < 0 ? build : { ...build, items: build.items.toSpliced(index, 1) };
}

/** The only way that a build changes, so that its stats and health always follow. */
export function setBuild({ content }: World, player: Player, build: Build): void {
  const oldMax = player.stats.maxHealth;
  player.build = build;
  player.stats = resolveStats(content, player.performer, build);
  // A boon that arrives with the last blow does not raise the dead.
  if (player.health > 0) player.health = healthAfterMaxChange(player.health, oldMax, player.stats.maxHealth);
}

/** Adds a stack, if there is room for one, and starts the boon's time afresh. Returns whether it added one. */
export function grantBoon(world: World, player: Player, id: string, strength = 1): boolean {
  const { tick } = world.state;
  const { build } = player;
  const { seconds, maxStacks } = world.content.boons.get(id);
  const held = build.boons.find((boon) => boon.id === id) ?? { id, stacks: 0, strength, grantedTick: 0, endTick: 0 };
  held.grantedTick = tick;
  held.endTick = seconds === undefined ? NEVER : tick + ticksOf(seconds);
  const hasRoom = held.stacks < maxStacks;
  if (!hasRoom && strength <= held.strength) return false;
  held.strength = Math.max(held.strength, strength);
  if (hasRoom) held.stacks++;
  setBuild(world, player, build.boons.includes(held) ? build : { ...build, boons: [...build.boons, held] });
  return hasRoom;
}

/** Whether there was a stack to take. */
export function spendBoon(world: World, player: Player, id: string): boolean {
  const held = player.build.boons.find((boon) => boon.id === id);
  if (!held || held.stacks <= 1) return endBoon(world, player, id);
  held.stacks--;
  setBuild(world, player, { ...player.build });
  return true;
}

/** Whether there was one to end. */
export function endBoon(world: World, player: Player, id: string): boolean {
  const { build } = player;
  if (!build.boons.some((boon) => boon.id === id)) return false;
  setBuild(world, player, { ...build, boons: build.boons.filter((boon) => boon.id !== id) });
  return true;
}
