import { RARITIES, type Rarity } from '../../content/stats';
import { clamp } from '../../core/maths';
import { pickWeighted, type Random } from '../../core/random';
import { type Card, type HeldWeapon, talentLevel } from '../state/build';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';
import { cardChanges } from './card-changes';
import { isInPool, listFindableItems, rollRarity } from './draws';

type BuildCard = Extract<Card, { type: 'weapon' | 'upgrade' | 'talent' }>;

interface Candidate {
  card: BuildCard;
  weight: number;
}

/** No screen has room, or keys, for more. */
export const MAX_CHOICES = 4;

const CARD_TYPES = ['weapon', 'upgrade', 'talent'] as const;

/** Every card that could be offered now, at common rarity. None of them is a wasted pick. */
export function listCandidates(world: WorldView, player: PlayerView): Candidate[] {
  return listFitting(world, player).filter(({ card }) => gainsSomething(world, player, card));
}

/** The cards of the pool for which the build has room. */
function listFitting(world: WorldView, player: PlayerView): Candidate[] {
  const { weapons, upgrades, talents, config } = world.content;
  const { build } = player;
  const { weaponSlots, maxWeaponLevel } = config.progression;
  const talentSlots = config.progression.talentSlots + player.stats.rules.talentSlots;
  const heldWeapon = (id: string): HeldWeapon | undefined => build.weapons.find((held) => held.id === id);
  const hasTalentSlot = new Set(build.talents.map((picked) => picked.id)).size < talentSlots;
  const candidates: Candidate[] = [];
  for (const { id } of weapons.list) {
    if (build.weapons.length < weaponSlots && !heldWeapon(id))
      candidates.push({ card: { type: 'weapon', id }, weight: 1 });
  }
  for (const { id, weapon, weight } of upgrades.list) {
    const level = (heldWeapon(weapon)?.upgrades.length ?? Infinity) + 1;
    if (level < maxWeaponLevel) candidates.push({ card: { type: 'upgrade', id, rarity: 'common' }, weight });
  }
  for (const { id, performer = player.performer, maxLevel } of talents.list) {
    const level = talentLevel(build, id);
    if (performer !== player.performer || level >= maxLevel || (level === 0 && !hasTalentSlot)) continue;
    candidates.push({ card: { type: 'talent', id, rarity: 'common' }, weight: 1 });
  }
  return candidates.filter(({ card }) => isInPool(world, player, card.id));
}

/** False for what the build has outgrown since it was dealt or stocked: a weapon with no slot, a unique item already held. */
export function isOfUse(world: WorldView, player: PlayerView, goods: Extract<Card, { id: string }>): boolean {
  if (goods.type === 'item') return listFindableItems(world, player).some(({ id }) => id === goods.id);
  return listFitting(world, player).some(
    ({ card }) => card.type === goods.type && card.id === goods.id && gainsSomething(world, player, card),
  );
}

function gainsSomething(world: WorldView, player: PlayerView, card: Card): boolean {
  return cardChanges(world, player, card).some((change) => change.isGain);
}

export const isBuildCard = (card: Card): card is BuildCard => 'id' in card && card.type !== 'item';

/**
 * Different cards, as many as the pool allows. Tickets and a heal fill the places left, so there is always a pick.
 * It begins with those `kept`, and has none of those `spurned` unless nothing else is left.
 */
export function rollOffer(
  world: World,
  player: Player,
  kept: readonly Card[] = [],
  spurned: readonly Card[] = [],
): Card[] {
  const tuning = world.content.config.progression;
  const random = player.cardRandom;
  const { rules } = player.stats;
  const size = clamp(tuning.cardsPerOffer + rules.cards, 1, MAX_CHOICES);
  const steps = spurned.length > 0 ? rules.rerollRarity : 0;
  const isAmong = (cards: readonly Card[], { card }: Candidate): boolean =>
    cards.some((other) => isBuildCard(other) && other.id === card.id);
  let pool = listCandidates(world, player).filter((candidate) => !isAmong(kept, candidate));
  const offer: Card[] = kept.filter(isBuildCard);
  while (offer.length < size) {
    if (offer.length === size - 1) pool = withoutRunOfUpgrades(world, offer, pool);
    const fresh = pool.filter((candidate) => !isAmong(spurned, candidate));
    const ofType = (type: BuildCard['type']): Candidate[] =>
      (fresh.length > 0 ? fresh : pool).filter(({ card }) => card.type === type);
    const type = pickWeighted(random, CARD_TYPES, (each) => (ofType(each).length > 0 ? tuning.cardWeights[each] : 0));
    const picked = type && pickWeighted(random, ofType(type), ({ weight }) => weight);
    if (!picked) break;
    pool = pool.filter((candidate) => candidate !== picked);
    offer.push(withRarity(world, player, picked.card, random, 0, steps));
  }
  offer.push({ type: 'tickets' });
  if (gainsSomething(world, player, { type: 'heal' })) offer.push({ type: 'heal' });
  return offer.slice(0, size);
}

/** An offer is never all upgrades of one weapon, if it has three cards or more. */
function withoutRunOfUpgrades({ content }: WorldView, offer: readonly Card[], pool: Candidate[]): Candidate[] {
  const weaponOf = (card: Card): string | undefined =>
    card.type === 'upgrade' ? content.upgrades.get(card.id).weapon : undefined;
  const weapon = offer.length > 1 ? weaponOf(offer[0]) : undefined;
  const isRun = weapon !== undefined && offer.every((card) => weaponOf(card) === weapon);
  return isRun ? pool.filter(({ card }) => weaponOf(card) !== weapon) : pool;
}

/** A card never shines brighter than it is: a rarity that rounds down to a lower one's gains is shown as that one. */
export function withRarity<Rolled extends BuildCard>(
  world: WorldView,
  player: PlayerView,
  card: Rolled,
  random: Random,
  extraLuck = 0,
  extraSteps = 0,
): Rolled {
  if (card.type === 'weapon') return card;
  const drawn = rollRarity(random, player.stats.luck + extraLuck, world.content.config.progression);
  const step = RARITIES.indexOf(drawn) + player.stats.rules.cardRarity + extraSteps;
  const rolled = RARITIES[Math.min(step, RARITIES.length - 1)];
  const gains = cardChanges(world, player, { ...card, rarity: rolled });
  const gainsAsMuch = (rarity: Rarity): boolean => {
    const own = cardChanges(world, player, { ...card, rarity });
    return (
      own.length === gains.length &&
      own.every(({ figure, after }, i) => figure === gains[i].figure && after === gains[i].after)
    );
  };
  return { ...card, rarity: RARITIES.find(gainsAsMuch) ?? rolled };
}
