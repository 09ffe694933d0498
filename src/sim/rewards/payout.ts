// What a reward costs and gives. A new sort of reward is a case in the reward schema and an entry in `PAYOUTS`.
import { CHESTS_PER_CHOICE, factorOf } from '../../content/perk-rules';
import type { Payout } from '../../content/schemas/reward';
import { nextWhole } from '../../core/random';
import { PickupKind } from '../ecs/components';
import { openShop } from '../places/shop';
import { startSideshow } from '../places/sideshows';
import { gainChestItem, listFindableItems, rollItems } from '../progression/draws';
import { MAX_CHOICES } from '../progression/offer';
import { turnShowstopper } from '../progression/showstoppers';
import { claimSlot, randomOf, useReward } from '../rules/claims';
import { closenessMultiplier } from '../rules/closeness';
import { dropPickup } from '../rules/drops';
import { gainTickets } from '../rules/earnings';
import { emitAtBody, emitAtPlayer } from '../rules/emit';

import { rewardOf } from '../rules/rewards';
import { showRule } from '../rules/show-rule';
import { raise } from '../rules/triggers';
import { askPlayer, isTroupe } from '../rules/troupe';
import { endAct } from '../run/act-change';
import { voteForDoor } from '../run/doors';
import { playTwistsOnChest } from '../run/twists';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';

type PayoutOf<Type extends Payout['type']> = Extract<Payout, { type: Type }>;

interface PayoutRules<Each extends Payout> {
  /** In Tickets, taken as the hold completes. */
  price?(player: PlayerView, payout: Each): number;
  hasStock?(world: WorldView, player: PlayerView): boolean;
  /** A completed hold does not spend it. */
  isReusable?: boolean;
  /** After `heldTicks` of `holdTicks`. */
  duringHold?(world: World, player: Player, entity: number, payout: Each, heldTicks: number, holdTicks: number): void;
  /** The share of the hold that is already done; a new hold goes on from there. */
  shareDone?(world: WorldView, player: PlayerView, entity: number, payout: Each): number;
  complete?(world: World, player: Player, entity: number, payout: Each, pricePaid: number): void;
}

const PAYOUTS: { [Type in Payout['type']]: PayoutRules<PayoutOf<Type>> } = {
  tickets: {
    duringHold: payInstalments,
    shareDone: ({ components }, player, entity, { instalments }) =>
      components.Interactable.instalmentsPaid[claimSlot(entity, player)] / instalments,
  },
  treats: {
    complete(world, player, entity, { min, max }) {
      for (let left = nextWhole(randomOf(world, player, entity), min, max); left > 0; left--) {
        dropPickup(world, entity, PickupKind.treat, 1, player.index);
      }
    },
  },
  item: {
    price: ({ progress, stats }, { price, priceStep }) =>
      Math.ceil((price + priceStep * progress.chestsBought) * factorOf(stats.rules.chestPrices)),
    hasStock: (world, player) => listFindableItems(world, player).some(({ isCursed }) => !isCursed),
    complete: openChest,
  },
  shop: { isReusable: true, complete: openShop },
  sideshow: { price: (_, { price }) => price, complete: startSideshow },
  exit: {
    complete(world, player, entity) {
      if (isTroupe(world)) return voteForDoor(world, player, entity);
      emitAtPlayer(world, player, { type: 'door-used' });
      endAct(world, world.state.act.doors.indexOf(entity));
    },
  },
};

const rulesOf = (payout: Payout): PayoutRules<Payout> => PAYOUTS[payout.type];

export function priceOf(world: WorldView, player: PlayerView, entity: number): number {
  const { payout } = rewardOf(world, entity);
  return world.components.Interactable.isFree[entity] === 1 ? 0 : (rulesOf(payout).price?.(player, payout) ?? 0);
}

export function canPayOut(world: WorldView, player: PlayerView, entity: number): boolean {
  const hasStock = rulesOf(rewardOf(world, entity).payout).hasStock?.(world, player) ?? true;
  return hasStock && player.progress.tickets >= priceOf(world, player, entity);
}

export function shareAlreadyPaid(world: WorldView, player: PlayerView, entity: number): number {
  const { payout } = rewardOf(world, entity);
  return rulesOf(payout).shareDone?.(world, player, entity, payout) ?? 0;
}

export function payDuringHold(world: World, player: Player, entity: number, holdTicks: number): void {
  const { payout } = rewardOf(world, entity);
  rulesOf(payout).duringHold?.(world, player, entity, payout, player.interaction.heldTicks, holdTicks);
}

export function payOnCompletion(world: World, player: Player, entity: number): void {
  const { payout } = rewardOf(world, entity);
  const rules = rulesOf(payout);
  const price = priceOf(world, player, entity);
  const isVote = payout.type === 'exit' && isTroupe(world);
  if (!rules.isReusable && !isVote) useReward(world, player, entity);
  player.progress.tickets -= price;
  rules.complete?.(world, player, entity, payout, price);
}

export function openFreeChest(world: World, player: Player, entity: number): void {
  if (canPayOut(world, player, entity)) payOnCompletion(world, player, entity);
}

/** In even shares, the remainder first: 50 in four is 13, 13, 12, 12. */
function payInstalments(
  world: World,
  player: Player,
  entity: number,
  { min, max, instalments }: PayoutOf<'tickets'>,
  heldTicks: number,
  holdTicks: number,
): void {
  const { instalmentsPaid } = world.components.Interactable;
  const slot = claimSlot(entity, player);
  while ((instalmentsPaid[slot] + 1) * holdTicks <= heldTicks * instalments) {
    const total = nextWhole(randomOf(world, player, entity), min, max);
    const due = Math.floor(total / instalments) + (instalmentsPaid[slot]++ < total % instalments ? 1 : 0);
    const tickets = gainTickets(world, player, due, entity, closenessMultiplier(world, player));
    emitAtBody(world, player.index, entity, { type: 'hold-instalment', reward: rewardOf(world, entity).id, tickets });
    raise(world, player, 'ticket');
  }
}

/** Only a choice, or a first copy of a rare item, stops a lone player's show. In a troupe a choice waits its turn. */
function openChest(
  world: World,
  player: Player,
  entity: number,
  { luck, choices }: PayoutOf<'item'>,
  pricePaid: number,
): void {
  const { progress } = player;
  if (pricePaid > 0) progress.chestsBought++;
  const isWidened = pricePaid > 0 && progress.chestsBought % CHESTS_PER_CHOICE === 0;
  const count = Math.min(MAX_CHOICES, choices + (isWidened ? player.stats.rules.chestChoices : 0));
  const items = rollItems(world, player, randomOf(world, player, entity), luck, count);
  if (pricePaid > 0) showRule(world, player, 'chestPrices');
  if (isWidened) showRule(world, player, 'chestChoices');
  if (items.length > 1 && isTroupe(world)) {
    player.troupe.waitingPrizes.push(items.map(({ id }) => id));
  } else if (items.length > 1) {
    progress.offer = items.map(({ id }) => ({ type: 'item', id }));
  } else {
    const [{ id, rarity }] = items;
    const isRare = world.content.config.progression.rarities[rarity].isRevealed;
    const isRevealed = isRare && !player.build.items.includes(id) && !isTroupe(world);
    if (isRevealed) progress.revealedItem = id;
    gainChestItem(world, player, id, !isRevealed);
  }
  turnShowstopper(world, player);
  if (!isTroupe(world) && (items.length > 1 || progress.revealedItem !== null)) askPlayer(world, player, 'reward');
  raise(world, player, 'chest');
  playTwistsOnChest(world, player);
}
