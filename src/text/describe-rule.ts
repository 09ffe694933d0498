// A proc in words, made from the numbers that play uses, so that a card cannot disagree with the rule.
import type { Content } from '../content/catalog';
import { isCostlyChange, isCostlyTrigger } from '../content/costs';
import { RULES } from '../content/perk-rules';
import { MAX_BOON_STACKS } from '../content/schemas/boon';
import type { Conversion } from '../content/schemas/perk';
import type { RuleChange } from '../content/schemas/rule-change';
import type { Condition, Outcome, OutcomeOf, Trigger } from '../content/schemas/trigger';
import { PLAYER_STATS, type PlayerStat, unitOfStat } from '../content/stats';
import { secondsOf } from '../core/time';
import {
  amountOfRule,
  type PerkId,
  type Proc,
  procsOf,
  resolveStrike,
  scaleAmount,
  shareOfDamage,
  type Stats,
  strikePower,
} from '../sim/read';
import { countOf, formatModifier, formatNumber } from './format';

export interface Holder {
  content: Content;
  stats: Stats;
  level: number;
}

/** How it reads once, and after "Every 12". */
const OCCASIONS: Record<Exclude<Trigger, 'time'>, [once: string, counted: string]> = {
  hit: ['on a hit', 'hits'],
  crit: ['on a crit', 'crits'],
  kill: ['on a kill', 'kills'],
  bounce: ['on a head bounce', 'head bounces'],
  bowl: ['on bowling somebody over', 'bodies bowled over'],
  trick: ['on a trick', 'tricks'],
  skip: ['on skipping a level-up', 'skips'],
  purchase: ['on buying a ware at the stall', 'wares bought'],
  hurt: ['when hurt', 'hurts'],
  dodge: ['on a dodge', 'dodges'],
  knockout: ['when knocked out', 'knockouts'],
  jump: ['on a jump', 'jumps'],
  land: ['on landing', 'landings'],
  slide: ['on a slide', 'slides'],
  surf: ['on a surf', 'surfs'],
  avalanche: ['on an avalanche', 'avalanches'],
  launch: ['when launched', 'launches'],
  'near-miss': ['on a close call', 'close calls'],
  gem: ['on a gem', 'gems'],
  ticket: ['on collecting Tickets', 'finds of Tickets'],
  treat: ['on a Treat', 'Treats'],
  chest: ['on opening a chest', 'chests'],
  level: ['on a new level', 'levels'],
  ovation: ['on an Ovation', 'Ovations'],
  act: ['as an Act begins', 'Acts'],
};

const STANCES = {
  airborne: 'in the air',
  still: 'standing still',
  moving: 'on the move',
  sliding: 'while sliding',
  surfing: 'while surfing',
  'on-heads': 'on the heads',
};
const ENEMIES = {
  burning: 'burning',
  slowed: 'slowed',
  stunned: 'stunned',
  aloft: 'lofted or piled',
  notable: 'special',
};
/** A boon this brief only bridges ticks: it lasts while its condition holds. */
const BRIDGING_SECONDS = 0.25;

/** Begins the sentence that tells what a curse costs. */
export const PRICE_LABEL = 'The price: ';

export const formatShare = (share: number): string => `${Math.round(share * 1000) / 10}%`;
export const formatSeconds = (seconds: number): string =>
  `${formatNumber(seconds < 1 ? seconds : Math.round(seconds * 10) / 10)}\u00a0s`;

function describeProc(holder: Holder, proc: Proc): string {
  const { rule, chance, uses } = proc;
  const restSeconds = secondsOf(proc.cooldownTicks);
  const when = [describeOccasion(proc), ...rule.if.map(describeCondition)].filter(Boolean).join(' ') || 'always';
  const odds = chance < 1 ? `, ${formatShare(chance)} chance` : '';
  const outcomes = rule.do.map((outcome) => describeOutcome(holder, proc, outcome)).join(', ');
  const rest = rule.on !== 'time' && restSeconds > 0 ? ` At most every ${formatSeconds(restSeconds)}.` : '';
  const limit = uses === undefined ? '' : ` ${uses === 1 ? 'Once' : `${uses} times`} a run.`;
  return `${when[0].toUpperCase()}${when.slice(1)}${odds}: ${outcomes}.${rest}${limit}`;
}

function describeConversion({ stat, amount, per, of }: Conversion, share: number): string {
  const { label } = PLAYER_STATS[of];
  const points = `${formatNumber(per)}${unitOfStat(PLAYER_STATS[of])}`;
  return `${describeModifier(stat, amount * share)} for every ${points} ${label.toLowerCase()}.`;
}

function describeRuleChange(change: RuleChange, share: number): string {
  const amount = amountOfRule(change, share);
  const figure = formatNumber(amount);
  return RULES[change.type].says.replace('#', figure).replace('±', amount < 0 ? figure : `+${figure}`);
}

function describeModifier(stat: PlayerStat, amount: number): string {
  return `${formatModifier({ stat, amount })} ${PLAYER_STATS[stat].label.toLowerCase()}`;
}

function describeOccasion({ rule: { on }, every, cooldownTicks }: Proc): string {
  if (on !== 'time') return every > 1 ? `every ${every} ${OCCASIONS[on][1]}` : OCCASIONS[on][0];
  const ticks = Math.max(1, cooldownTicks) + every - 1;
  return ticks > 1 ? `every ${formatSeconds(secondsOf(ticks))}` : '';
}

function describeCondition(condition: Condition): string {
  switch (condition.type) {
    case 'stance':
      return STANCES[condition.is];
    case 'health-below':
      return `below ${formatShare(condition.share)} health`;
    case 'health-above':
      return `above ${formatShare(condition.share)} health`;
    case 'unhurt':
      return `after ${formatSeconds(condition.seconds)} unhurt`;
    case 'tickets':
      return `with ${condition.atLeast} Tickets or more`;
    case 'multiplier':
      return `at ×${formatNumber(condition.atLeast)} or more`;
    case 'zone':
      return `${condition.is} the lit circle`;
    case 'freeze':
      return 'while the music has stopped';
    case 'ovation':
      return 'during an Ovation';
    case 'fall':
      return 'from a height';
    case 'enemy':
      return `against a ${ENEMIES[condition.is]} enemy`;
    case 'enemy-beyond':
      return 'from afar';
  }
}

function describeOutcome(holder: Holder, proc: Proc, outcome: Outcome): string {
  const { strength } = proc;
  switch (outcome.type) {
    case 'strike':
      return describeStrike(holder, proc, outcome);
    case 'boon':
      return describeBoon(holder, proc, outcome);
    case 'end-boon':
      return `lose all ${holder.content.boons.get(outcome.boon).name}`;
    case 'heal':
      return outcome.share * strength >= 1 ? 'heal fully' : `heal ${formatShare(outcome.share * strength)}`;
    case 'revive':
      return `get up with ${formatShare(Math.min(1, outcome.share * strength))} health`;
    case 'bleed':
      return `hurts you for ${formatShare(outcome.share)}`;
    case 'guard':
      return `untouchable for ${formatSeconds(outcome.seconds * strength)}`;
    case 'tickets':
      return outcome.amount > 0
        ? gain(outcome.amount * strength, 'Ticket')
        : `lose ${countOf(-outcome.amount, 'Ticket')}`;
    case 'xp':
      return `+${Math.round(outcome.amount * strength)} XP`;
    case 'rerolls':
      return gain(outcome.amount * strength, 'reroll');
    case 'magnet':
      return `pull in loot from ${Math.round(outcome.radius * strength)} paces`;
    case 'unleash':
      return `spend one ${holder.content.boons.get(outcome.boon).name} to fire every weapon`;
    case 'fling':
      return `fly forward, up to ${formatNumber(outcome.height)} paces high`;
    case 'reload':
      return 'every weapon is ready';
    case 'applause':
      return `+${formatNumber(outcome.amount * strength)} Applause`;
    case 'interest':
      return `${formatShare(outcome.share * strength)} interest on your Tickets, up to ${Math.floor(outcome.most * strength)}`;
    case 'refresh':
      return 'your slide and mid-air jumps are ready again';
    case 'loosen':
      return `the crowd's grip loosens by ${formatShare(Math.min(1, outcome.share * strength))}`;
    case 'tower':
      return 'the crowd builds a tower ahead';
    case 'topple':
      return 'any pile there comes down in an avalanche';
    case 'herd':
      return `spectators within ${outcome.radius} paces ${outcome.way === 'away' ? 'flee' : 'rush to the spot'} for ${formatSeconds(outcome.seconds)}`;
  }
}

const gain = (count: number, thing: string): string => `+${countOf(Math.round(count), thing)}`;

function describeStrike({ content, stats, level }: Holder, proc: Proc, { strike }: OutcomeOf<'strike'>): string {
  const { weapon, count, chains, durationMultiplier, ...resolved } = resolveStrike(content, strike, stats);
  const damage = resolved.damage * strikePower(proc, level, content.config.progression);
  const details = weapon.effects.flatMap((effect) => {
    switch (effect.type) {
      case 'damage':
        return `${count > 1 ? `${count}\u00a0×\u00a0` : ''}${Math.round(damage)} damage`;
      case 'burn':
        return `burns ${shareOfDamage(damage, effect.damageShare)} a second`;
      case 'slow':
        return `slows ${formatShare(effect.share)}`;
      case 'stun':
        return `${effect.chance < 1 ? 'may stun' : 'stuns'} ${formatSeconds(effect.seconds * durationMultiplier)}`;
      case 'chain':
        return `jumps ${countOf(chains, 'time')}`;
      default:
        return [];
    }
  });
  const { delivery } = weapon;
  if (delivery.type === 'recruit') {
    details.push(`for ${formatSeconds(delivery.seconds * durationMultiplier)}`, `${delivery.most} at most`);
  }
  return details.length > 0 ? `${weapon.name} (${details.join(', ')})` : weapon.name;
}

function describeBoon({ content }: Holder, { boonStrength }: Proc, { boon }: OutcomeOf<'boon'>): string {
  const { name, modifiers, rules, seconds = 0, maxStacks } = content.boons.get(boon);
  const gifts = modifiers.map(({ stat, amount }) =>
    describeModifier(stat, scaleAmount(amount, boonStrength, PLAYER_STATS[stat])),
  );
  for (const change of rules) {
    const sentence = describeRuleChange(change, boonStrength);
    gifts.push(sentence[0].toLowerCase() + sentence.slice(1, -1));
  }
  const lasts = seconds > BRIDGING_SECONDS ? ` for ${formatSeconds(seconds)}` : '';
  const stacks = maxStacks > 1 && maxStacks < MAX_BOON_STACKS ? `, up to ${maxStacks} times` : '';
  return `${gifts.join(' and ') || name}${lasts}${stacks}`;
}

/** One sentence for each changed rule, conversion and trigger, as it stands for this holder. */
export function describePerk(holder: Holder, name: PerkId): string[] {
  const perk = holder.stats.perks.find(({ kind, id }) => kind === name.kind && id === name.id);
  if (!perk) return [];
  const isCursed = name.kind === 'items' && holder.content.items.get(name.id).isCursed;
  const mark = (sentence: string, isCost: boolean): string =>
    isCursed && isCost ? `${PRICE_LABEL}${sentence}` : sentence;
  return [
    ...perk.rules.map((change) => mark(describeRuleChange(change, perk.share), isCostlyChange(change))),
    ...perk.conversions.map((conversion) => describeConversion(conversion, perk.share)),
    ...procsOf(holder.stats, name).map((proc) =>
      mark(describeProc(holder, proc), isCostlyTrigger(holder.content, proc.rule)),
    ),
  ];
}
