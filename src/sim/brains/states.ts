// The one brain of specialists, elites and Headliners. Each state acts for a tick and names the state that follows.
import type { Attack } from '../../content/schemas/attack';
import type { BrainDefinition } from '../../content/schemas/brain';
import { ticksOf } from '../../core/time';
import { AttackPhase, BrainState } from '../ecs/components';
import type { BrainContext, Senses } from './context';

type State = (typeof BrainState)[keyof typeof BrainState];

const IDLE_TICKS = ticksOf(1.5);
/** A stroll or a flight that gets nowhere is given up after this long. */
const GIVE_UP_TICKS = ticksOf(6);

export function stepBrain(context: BrainContext): void {
  const { memory, entity } = context;
  if (memory.fleeCooldownTicks[entity] > 0) memory.fleeCooldownTicks[entity]--;
  memory.stateTicks[entity]++;
  const next = STATES[memory.state[entity] as State](context);
  if (next === memory.state[entity]) return;
  memory.state[entity] = next;
  memory.stateTicks[entity] = 0;
}

const STATES: Record<State, (context: BrainContext) => State> = {
  [BrainState.idle]: idle,
  [BrainState.patrol]: patrol,
  [BrainState.chase]: chase,
  [BrainState.attack]: attack,
  [BrainState.flee]: flee,
  [BrainState.recover]: recover,
};

function idle({ senses, actions, memory, entity }: BrainContext): State {
  actions.stand();
  if (senses.isAlert) return BrainState.chase;
  const hasPatrol = memory.patrolRadius[entity] > 0 || memory.isGuard[entity] === 1;
  if (!hasPatrol || memory.stateTicks[entity] < IDLE_TICKS) return BrainState.idle;
  actions.choosePatrolGoal();
  return BrainState.patrol;
}

function patrol({ senses, actions, memory, entity }: BrainContext): State {
  actions.strollToGoal();
  if (senses.isAlert) return BrainState.chase;
  return senses.isAtGoal || memory.stateTicks[entity] > GIVE_UP_TICKS ? BrainState.idle : BrainState.patrol;
}

function chase(context: BrainContext): State {
  const { senses, actions, memory, entity, tuning } = context;
  if (wantsToFlee(context)) return BrainState.flee;
  if (!senses.isAlert) return BrainState.idle;
  if (opensPhase(context)) return BrainState.attack;
  const due = dueAttack(context);
  if (canReach(senses, due, 1)) {
    if (!senses.mustWait) return windUp(context, due);
    actions.stand();
    return BrainState.chase;
  }
  // A short-range attack must not stall the cycle against a Performer who keeps away.
  if (memory.stateTicks[entity] % ticksOf(tuning.attackPatienceSeconds) === 0) passToNextAttack(context);
  actions.pursue();
  return BrainState.chase;
}

function attack(context: BrainContext): State {
  const { senses, actions, memory, entity, tuning } = context;
  const current = dueAttack(context);
  if (++memory.phaseTicks[entity] >= memory.phaseLengthTicks[entity]) {
    if (memory.attackPhase[entity] === AttackPhase.windup) {
      enterPhase(context, AttackPhase.active, activeSecondsOf(current));
    } else if (memory.attackPhase[entity] === AttackPhase.active) {
      enterPhase(context, AttackPhase.recovery, current.recoverySeconds);
    } else {
      if (memory.attackPhase[entity] === AttackPhase.recovery) passToNextAttack(context);
      enterPhase(context, AttackPhase.none, 0);
      if (wantsToFlee(context)) return BrainState.flee;
      if (opensPhase(context)) return BrainState.attack;
      const next = dueAttack(context);
      const isReady = !senses.mustWait && canReach(senses, next, tuning.attackLeashMultiplier);
      return isReady ? windUp(context, next) : BrainState.chase;
    }
  }
  if (memory.attackPhase[entity] === AttackPhase.active && current.dashSpeed > 0) actions.dash(current);
  else actions.stand();
  return BrainState.attack;
}

/** A charge at somebody on a ledge would only end at its wall. */
function canReach(senses: Senses, { range, dashSpeed }: Attack, rangeMultiplier: number): boolean {
  if (dashSpeed > 0 && !senses.isLevelWithPlayer) return false;
  return senses.seesPlayer && senses.playerDistance <= range * rangeMultiplier;
}

/** It recovers only out of sight: one that cannot get away turns and fights. */
function flee(context: BrainContext): State {
  const { senses, actions, memory, entity } = context;
  actions.runAway();
  if (!senses.seesPlayer) return BrainState.recover;
  if (memory.stateTicks[entity] < GIVE_UP_TICKS) return BrainState.flee;
  startFleeCooldown(context);
  return BrainState.chase;
}

/** It ignores the Performer until it is done. */
function recover(context: BrainContext): State {
  const { senses, actions, memory, entity } = context;
  const { flees } = context.definition;
  actions.stand();
  if (!flees) return BrainState.idle;
  if (memory.stateTicks[entity] < ticksOf(flees.recoverSeconds)) return BrainState.recover;
  if (senses.hasLoot) actions.getAway();
  else actions.heal(flees.healShare);
  startFleeCooldown(context);
  return BrainState.idle;
}

function startFleeCooldown({ definition, memory, entity }: BrainContext): void {
  memory.fleeCooldownTicks[entity] = ticksOf(definition.flees?.cooldownSeconds ?? 0);
}

function wantsToFlee({ definition: { flees }, senses, memory, entity }: BrainContext): boolean {
  if (!flees || memory.fleeCooldownTicks[entity] > 0) return false;
  return senses.hasLoot || senses.healthShare <= flees.belowHealthShare;
}

/** The last phase whose threshold its health has reached. */
function phaseAt({ phases }: BrainDefinition, healthShare: number): number {
  let found = 0;
  for (let i = 1; i < phases.length; i++) if (healthShare <= phases[i].fromHealthShare) found = i;
  return found;
}

/** Phases change only between attacks, and never back. True when the new one begins with a pose. */
function opensPhase(context: BrainContext): boolean {
  const { definition, senses, actions, memory, entity } = context;
  const index = phaseAt(definition, senses.healthShare);
  if (index < memory.phasesBegun[entity]) return false;
  const phase = definition.phases[index];
  memory.phasesBegun[entity] = index + 1;
  memory.phaseIndex[entity] = index;
  memory.attackIndex[entity] = 0;
  actions.beginPhase(phase);
  if (!phase.opening) return false;
  enterPhase(context, AttackPhase.opening, phase.opening.seconds);
  actions.stand();
  return true;
}

function dueAttack({ definition, memory, entity }: BrainContext): Attack {
  return definition.phases[memory.phaseIndex[entity]].attacks[memory.attackIndex[entity]];
}

/** Until the last beat of a volley is over. */
function activeSecondsOf({ activeSeconds, volley }: Attack): number {
  return activeSeconds + (volley ? (volley.count - 1) * volley.gapSeconds : 0);
}

function passToNextAttack({ definition, memory, entity }: BrainContext): void {
  const { attacks } = definition.phases[memory.phaseIndex[entity]];
  memory.attackIndex[entity] = (memory.attackIndex[entity] + 1) % attacks.length;
}

function windUp(context: BrainContext, next: Attack): State {
  enterPhase(context, AttackPhase.windup, next.windupSeconds);
  context.actions.stand();
  context.actions.beginAttack(next);
  return BrainState.attack;
}

function enterPhase({ memory, entity }: BrainContext, phase: number, seconds: number): void {
  memory.attackPhase[entity] = phase;
  memory.phaseTicks[entity] = 0;
  memory.phaseLengthTicks[entity] = ticksOf(seconds);
}
