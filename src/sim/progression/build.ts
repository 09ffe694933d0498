import type { Content } from '../../content/catalog';
import { type Build, type Card, createHeldWeapon } from '../state';
import { resolveStats } from '../stats/resolve';
import { healthAfterMaxChange } from '../stats/rules';
import type { World } from '../world';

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
    case 'tickets':
    case 'heal':
      return build;
  }
}

export function buildWithItem(build: Build, id: string): Build {
  return { ...build, items: [...build.items, id] };
}

export function talentLevel(build: Build, id: string): number {
  return build.talents.filter((picked) => picked.id === id).length;
}

/** The only way that a run's build changes, so that its stats and health always follow. */
export function setBuild(world: World, build: Build): void {
  const { state } = world;
  const oldMax = world.stats.player.maxHealth;
  state.build = build;
  world.stats = resolveStats(world.content, state.setup.performer, build);
  // A boon that arrives with the last blow does not raise the dead.
  if (state.player.health <= 0) return;
  state.player.health = healthAfterMaxChange(state.player.health, oldMax, world.stats.player.maxHealth);
}
