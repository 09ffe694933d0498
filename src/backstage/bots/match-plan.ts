// Which runs a match plays: each with the author's content, beside the nearest that the shipped game has.
import type { BotName } from '../../bots/create-bot';
import { performersInBillingOrder } from '../../content/billing';
import type { Content } from '../../content/catalog';
import type { Challenge } from '../../content/schemas/challenge';
import { challengeSetup } from '../../sim/run-terms';
import type { RunSetup } from '../../sim/state/run';

/** No id has a space in it. */
export const EACH_PERFORMER = 'each in turn';
export const SOLD_OUT = 'sold out';

export interface MatchOptions {
  bot: BotName;
  performer: string;
  /** Who plays the shipped game in place of a Performer that it does not have. */
  rival: string;
  /** A tier, counted from 1, SOLD_OUT, or the id of a challenge. */
  show: number | string;
  seeds: number;
  minutes: number;
}

export interface PlannedRun {
  setup: RunSetup;
  /** The challenge that `setup` names, where the content does not have it. */
  standIn?: Challenge;
}

export function listOwn<Thing extends { id: string }>(
  before: { has(id: string): boolean },
  things: readonly Thing[],
): Thing[] {
  return things.filter(({ id }) => !before.has(id));
}

/** What was not chosen, or is gone since, falls to the author's own Performer and show if there are any. */
export function completeOptions(before: Content, after: Content, chosen: Partial<MatchOptions>): MatchOptions {
  const { bot = 'expert', seeds = 4, minutes = 3 } = chosen;
  const tierCount = Math.min(before.config.run.tiers.length, after.config.run.tiers.length);
  const isPerformerIn = (content: Content, id: string | undefined): id is string =>
    id === EACH_PERFORMER || (id !== undefined && content.performers.has(id));
  const isShow = (show: MatchOptions['show'] | undefined): show is MatchOptions['show'] =>
    typeof show === 'string'
      ? show === SOLD_OUT || after.challenges.has(show)
      : show !== undefined && show <= tierCount;
  const show = isShow(chosen.show) ? chosen.show : (listOwn(before.challenges, after.challenges.list).at(0)?.id ?? 1);
  const performer =
    findChallenge(after, show)?.performer ??
    (isPerformerIn(after, chosen.performer) ? chosen.performer : undefined) ??
    listOwn(before.performers, performersInBillingOrder(after)).at(0)?.id ??
    EACH_PERFORMER;
  const rival = isPerformerIn(before, chosen.rival) ? chosen.rival : EACH_PERFORMER;
  return { bot, performer, rival, show, seeds, minutes };
}

export function findChallenge({ challenges }: Content, show: MatchOptions['show']): Challenge | undefined {
  return typeof show === 'string' && challenges.has(show) ? challenges.get(show) : undefined;
}

/** As many of the shipped Acts, at the same length and tier, under no house rule. */
function standInFor(before: Content, { id, name, blurb, icon, billing, mode, tier, acts, goal }: Challenge): Challenge {
  const usual = before.config.run.acts.slice(0, acts.length).map((act) => ({ act }));
  return { id, name, blurb, icon, listedUnder: 'challenges', billing, mode, tier, houseRules: [], acts: usual, goal };
}

export function planMatch(
  before: Content,
  after: Content,
  { performer, rival, show, seeds }: MatchOptions,
): { before: PlannedRun; after: PlannedRun }[] {
  const inTurn = (id: string, troupe: readonly { id: string }[], index: number): string =>
    id === EACH_PERFORMER ? troupe[index % troupe.length].id : id;
  const billed = performersInBillingOrder(after);
  // The author's own go first, so that a few seeds reach them.
  const troupe = [...new Set([...listOwn(before.performers, billed), ...billed])];
  const challenge = findChallenge(after, show);
  const standIn = challenge && !before.challenges.has(challenge.id) ? standInFor(before, challenge) : undefined;
  const pairs = Array.from({ length: seeds }, (_, index) => {
    const own = { seed: String(index + 1), performer: inTurn(performer, troupe, index) };
    const usual =
      typeof show === 'number' ? ({ tier: show, mode: 'show' } as const) : ({ tier: 1, mode: 'sold-out' } as const);
    const terms = challenge ? challengeSetup(after, challenge.id, own) : { ...own, ...usual, pool: 'full' as const };
    const setup: RunSetup = { ...terms, isInvulnerable: false };
    const isShipped = before.performers.has(setup.performer);
    const shipped: RunSetup = {
      ...setup,
      performer: isShipped ? setup.performer : inTurn(rival, performersInBillingOrder(before), index),
      tier: Math.min(setup.tier, before.config.run.tiers.length),
    };
    const itsOwn = challenge && !standIn && challengeSetup(before, challenge.id, shipped);
    return { before: { setup: { ...shipped, ...itsOwn }, standIn }, after: { setup } };
  });
  // A challenge that fixes its seed and its Performer is one run, however often it is played.
  return [...new Map(pairs.map((pair) => [JSON.stringify(pair.after), pair])).values()];
}
