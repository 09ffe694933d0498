// Judges a card by the numbers that it shows, so it needs no word about any particular weapon or Talent.
import type { Content } from '../content/catalog';
import { isCostlyTrigger } from '../content/costs';
import { RULE_IDS, RULES } from '../content/perk-rules';
import { RARITIES } from '../content/stats';
import type { RunView } from '../sim/read';
import { buildWith, buildWithoutItem } from '../sim/rules/build';
import type { Build, Card } from '../sim/state/build';
import type { PlayerStats, WeaponStats } from '../sim/state/stats';
import { multiplierOf } from '../sim/stats/formulas';
import { resolveStats } from '../sim/stats/resolve';

const TOUGHNESS_WEIGHT = 0.75;
const GROWTH_WEIGHT = 0.5;
/** A new weapon is also the promise of its upgrades. */
const NEW_WEAPON_BONUS = 0.3;
/** An item's triggers show in no stat, so they are judged by this much for each step of rarity. */
const ITEM_WORTH_PER_RARITY = 0.03;
/** A fight is taken to last this long, to weigh healing against health. */
const FIGHT_SECONDS = 60;
/** A wave passes twice, and over far more enemies than a blow meets. */
const WAVE_BLOWS = 8;

/** Roughly the share by which the card makes the build stronger. `tradeIn` is an item that is given up for it. */
export function worthOf(run: RunView, card: Card, tradeIn?: string): number {
  const { content, player } = run;
  const { stats } = player;
  if (card.type === 'heal') return 0.1 * (1 - player.health / stats.maxHealth);
  if (card.type === 'tickets') return 0.02;
  return (
    (card.type === 'weapon' ? NEW_WEAPON_BONUS : 0) +
    (card.type === 'item' ? worthOfTriggers(content, card.id) : 0) -
    (tradeIn === undefined ? 0 : worthOfTriggers(content, tradeIn)) +
    worthOfBuild(run, buildWith(content, buildWithoutItem(player.build, tradeIn), card))
  );
}

/** Roughly the share by which that build is stronger than the player's own. */
export function worthOfBuild({ content, player: { performer, stats } }: RunView, build: Build): number {
  const after = resolveStats(content, performer, build);
  return (
    RULE_IDS.reduce((sum, id) => sum + (after.rules[id] - stats.rules[id]) * RULES[id].worth, 0) +
    (stats.weapons.length === 0 ? 0 : firepowerOf(after.weapons) / firepowerOf(stats.weapons) - 1) +
    (toughnessOf(after) / toughnessOf(stats) - 1) * TOUGHNESS_WEIGHT +
    (growthOf(after) / growthOf(stats) - 1) * GROWTH_WEIGHT
  );
}

function worthOfTriggers(content: Content, itemId: string): number {
  const { triggers, rarity } = content.items.get(itemId);
  if (triggers.length === 0) return 0;
  const isPrice = triggers.every((rule) => isCostlyTrigger(content, rule));
  return ITEM_WORTH_PER_RARITY * (1 + RARITIES.indexOf(rarity)) * (isPrice ? -1 : 1);
}

function firepowerOf(weapons: readonly WeaponStats[]): number {
  return weapons.reduce((sum, stats) => {
    const damage = stats.damage * (1 + stats.critChance * (stats.critMultiplier - 1));
    const victims = 1 + 0.7 * (stats.bounces + stats.pierces) + 0.35 * stats.chains;
    const coverage = Math.sqrt(stats.sizeMultiplier * stats.reachMultiplier);
    return sum + (damage * blowsOf(stats) * stats.count * victims * coverage) / stats.intervalSeconds;
  }, 0);
}

/** How many blows one thing of a volley is worth, where that is not one. */
function blowsOf({ weapon: { delivery }, durationMultiplier }: WeaponStats): number {
  switch (delivery.type) {
    case 'wall':
    case 'vortex':
    case 'wire':
    case 'recruit':
      return (delivery.seconds * durationMultiplier) / delivery.pulseSeconds;
    case 'stack':
      return delivery.pieces;
    case 'catapult':
      return delivery.loads * (1 + delivery.rebounds);
    case 'wave':
      return WAVE_BLOWS;
    default:
      return 1;
  }
}

function toughnessOf(player: PlayerStats): number {
  const health = player.maxHealth + (player.regeneration + player.lifesteal) * FIGHT_SECONDS;
  return (health * multiplierOf(player.armour) * multiplierOf(player.speed)) / (1 - player.dodge / 100);
}

function growthOf(player: PlayerStats): number {
  return multiplierOf(player.xpGain) * multiplierOf(player.luck / 3) * (1 + player.magnetRadius / 12);
}
