// How a bot that plans a build answers a level-up: by the numbers, leaning toward its Performer's named build.
import type { BuildPlan } from '../content/schemas/build-plan';
import type { Command } from '../sim/command';
import { canReroll } from '../sim/progression/level-up';
import type { RunView } from '../sim/read';
import { waitingOf } from '../sim/rules/troupe';
import { type Card, talentLevel } from '../sim/state/build';
import { worthOf } from './card-sense';

/** All of these are shares by which the build grows stronger, as `worthOf` gives them. */
const PLANNED_WEAPON_WORTH = 0.5;
const PLANNED_ITEM_WORTH = 0.2;
const PLANNED_TALENT_WORTH = 0.15;
/** A Talent's triggers show in no stat. */
const TRIGGERS_WORTH = 0.05;
const PARTNER_WORTH = 0.1;
/** What it costs to fill a slot that the plan has other uses for. A second weapon is worth even this. */
const SLOT_COST = { weapon: 0.9, talent: 0.2 };
/** By this level it has given up waiting for the cards of its plan. */
const PATIENCE_LEVELS = 30;
const REROLL_BELOW_WORTH = 0.02;

export function planOf({ content, player }: RunView): BuildPlan | undefined {
  return content.builds.list.find(({ performer }) => performer === player.performer);
}

function costOfSlot(run: RunView, slot: keyof typeof SLOT_COST): number {
  return planOf(run) ? SLOT_COST[slot] * Math.max(0, 1 - run.player.progress.level / PATIENCE_LEVELS) : 0;
}

function promiseOfTalent(run: RunView, id: string): number {
  const { content, player } = run;
  const ofTriggers = content.talents.get(id).triggers.length > 0 ? TRIGGERS_WORTH : 0;
  if (talentLevel(player.build, id) > 0) return ofTriggers;
  const isPartner = content.showstoppers.list.some(
    ({ weapon, talent }) => talent === id && player.build.weapons.some((held) => held.id === weapon),
  );
  const ofPlan = planOf(run)?.talents.includes(id) ? PLANNED_TALENT_WORTH : -costOfSlot(run, 'talent');
  return ofTriggers + ofPlan + (isPartner ? PARTNER_WORTH : 0);
}

/** What a card is worth beyond its numbers. */
export function promiseOf(run: RunView, card: Card): number {
  if (card.type === 'talent') return promiseOfTalent(run, card.id);
  if (card.type === 'item') return planOf(run)?.items.includes(card.id) ? PLANNED_ITEM_WORTH : 0;
  if (card.type !== 'weapon') return 0;
  return planOf(run)?.weapons.includes(card.id) ? PLANNED_WEAPON_WORTH : -costOfSlot(run, 'weapon');
}

/** `takesCurses` is false when it picks for somebody else. */
export function chooseCard(run: RunView, command: Command, takesCurses = true): void {
  const isRefused = (card: Card): boolean =>
    !takesCurses && card.type === 'item' && run.content.items.get(card.id).isCursed;
  const worths = run.player.progress.offer.map((card) =>
    isRefused(card) ? -Infinity : worthOf(run, card) + promiseOf(run, card),
  );
  const best = Math.max(...worths);
  command.choice = worths.indexOf(best);
  command.verb =
    best < REROLL_BELOW_WORTH && waitingOf(run, run.player) === 'level-up' && canReroll(run.player) ? 'reroll' : 'pick';
}
