import { RARITIES, type Rarity } from '../../content/stats';
import { pickWeighted, type Random } from '../../core/random';
import type { Card, HeldWeapon } from '../state';
import type { World } from '../world';
import { talentLevel } from './build';
import { cardChanges } from './card-changes';
import { isInPool } from './pool';
import { rollRarity } from './rarity';

type BuildCard = Extract<Card, { id: string }>;

interface Candidate {
  card: BuildCard;
  weight: number;
}

const CARD_TYPES = ['weapon', 'upgrade', 'talent'] as const;

/** Every card that could be offered now, at common rarity. None of them is a wasted pick. */
export function listCandidates(world: World): Candidate[] {
  const { weapons, upgrades, talents, config } = world.content;
  const { build, setup } = world.state;
  const { weaponSlots, maxWeaponLevel, talentSlots } = config.progression;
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
  for (const { id, performer = setup.performer, maxLevel } of talents.list) {
    const level = talentLevel(build, id);
    if (performer !== setup.performer || level >= maxLevel || (level === 0 && !hasTalentSlot)) continue;
    candidates.push({ card: { type: 'talent', id, rarity: 'common' }, weight: 1 });
  }
  return candidates.filter(({ card }) => isInPool(world, card.id) && gainsSomething(world, card));
}

function gainsSomething(world: World, card: Card): boolean {
  return cardChanges(world, card).some((change) => change.isGain);
}

export const isBuildCard = (card: Card): card is BuildCard => 'id' in card;

/**
 * Different cards, as many as the pool allows. Tickets and a heal fill the places left, so there is always a pick.
 * It begins with those `kept`, and has none of those `spurned` unless nothing else is left.
 */
export function rollOffer(world: World, kept: readonly Card[] = [], spurned: readonly Card[] = []): Card[] {
  const tuning = world.content.config.progression;
  const random = world.state.random.cards;
  const isAmong = (cards: readonly Card[], { card }: Candidate): boolean =>
    cards.some((other) => isBuildCard(other) && other.id === card.id);
  let pool = listCandidates(world).filter((candidate) => !isAmong(kept, candidate));
  const offer: Card[] = kept.filter(isBuildCard);
  while (offer.length < tuning.cardsPerOffer) {
    const fresh = pool.filter((candidate) => !isAmong(spurned, candidate));
    const ofType = (type: BuildCard['type']): Candidate[] =>
      (fresh.length > 0 ? fresh : pool).filter(({ card }) => card.type === type);
    const type = pickWeighted(random, CARD_TYPES, (each) => (ofType(each).length > 0 ? tuning.cardWeights[each] : 0));
    const picked = type && pickWeighted(random, ofType(type), ({ weight }) => weight);
    if (!picked) break;
    pool = pool.filter((candidate) => candidate !== picked);
    offer.push(withRarity(world, picked.card, random));
  }
  offer.push({ type: 'tickets' });
  if (gainsSomething(world, { type: 'heal' })) offer.push({ type: 'heal' });
  return offer.slice(0, tuning.cardsPerOffer);
}

/** A card never shines brighter than it is: a rarity that rounds down to a lower one's gains is shown as that one. */
export function withRarity<Rolled extends BuildCard>(
  world: World,
  card: Rolled,
  random: Random,
  extraLuck = 0,
): Rolled {
  if (card.type === 'weapon') return card;
  const rolled = rollRarity(random, world.stats.player.luck + extraLuck, world.content.config.progression);
  const gains = cardChanges(world, { ...card, rarity: rolled });
  const gainsAsMuch = (rarity: Rarity): boolean => {
    const own = cardChanges(world, { ...card, rarity });
    return (
      own.length === gains.length &&
      own.every(({ figure, after }, i) => figure === gains[i].figure && after === gains[i].after)
    );
  };
  return { ...card, rarity: RARITIES.find(gainsAsMuch) ?? rolled };
}
