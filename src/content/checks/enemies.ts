// Checks of enemies, elites, Headliners and affixes that need more than one field.
import { BESTIARY_KINDS } from '../kinds';
import type { FieldPath, Report } from '../problem';
import type { Blow } from '../schemas/attack';
import type { BrainDefinition, Traits } from '../schemas/brain';
import type { Checked, ThingsOf } from './relationships';

function checkBlow(blow: Blow | undefined, path: FieldPath, report: Report): void {
  if (!blow) return;
  const { hitbox, volley, windupSeconds, activeSeconds } = blow;
  if (hitbox.shape === 'circle' && hitbox.holeRadius >= hitbox.radius) {
    report([...path, 'hitbox', 'holeRadius'], `Must be less than the radius (${hitbox.radius}).`);
  }
  if (blow.travel && blow.lingerSeconds > 0) report([...path, 'lingerSeconds'], 'A blow that travels cannot linger.');
  if (volley && volley.gapSeconds > windupSeconds + activeSeconds) {
    report([...path, 'volley', 'gapSeconds'], 'Must be no longer than the windup and the active time together.');
  }
}

function checkTraits({ habit, farewell }: Traits, path: FieldPath, report: Report): void {
  checkBlow(habit, [...path, 'habit'], report);
  checkBlow(farewell, [...path, 'farewell'], report);
}

function checkBrain(brain: BrainDefinition, report: Report): void {
  checkTraits(brain, ['brain'], report);
  brain.phases.forEach(({ fromHealthShare, attacks }, index) => {
    const path = ['brain', 'phases', index];
    const before = brain.phases[index - 1]?.fromHealthShare;
    const sharePath = [...path, 'fromHealthShare'];
    if (index === 0 && fromHealthShare !== 1) report(sharePath, 'Must be 1: the first phase begins at full health.');
    if (index > 0 && fromHealthShare >= before) report(sharePath, `Must be less than the one before (${before}).`);
    attacks.forEach((attack, place) => checkBlow(attack, [...path, 'attacks', place], report));
  });
}

/** The Stage Door waits for the Headliner's death. */
function checkHeadlinerCannotLeave({ thing: { brain }, report }: Checked<'headliners'>): void {
  brain.phases.forEach(({ attacks }, index) =>
    attacks.forEach(({ endsAttacker, stealsShare }, place) => {
      if (!endsAttacker && !(stealsShare > 0 && brain.flees)) return;
      const path = ['brain', 'phases', index, 'attacks', place, endsAttacker ? 'endsAttacker' : 'stealsShare'];
      report(path, 'This would take the Headliner off the stage undefeated, and the Act could never end.');
    }),
  );
}

export function checkEnemies(thingsOf: ThingsOf): void {
  const find = (id: string): Checked<'enemies'>['thing'] | undefined =>
    thingsOf('enemies').find(({ thing }) => thing.id === id)?.thing;
  for (const { thing, report } of BESTIARY_KINDS.flatMap<Checked<'enemies'>>(thingsOf)) {
    if (thing.brain) checkBrain(thing.brain, report);
    if (thing.splits && find(thing.splits.enemy)?.splits)
      report(['splits', 'enemy'], 'Must be one that does not split.');
  }
  thingsOf('headliners').forEach(checkHeadlinerCannotLeave);
  for (const { thing, report } of thingsOf('affixes')) checkTraits(thing, [], report);
  for (const { thing, report } of thingsOf('acts')) {
    thing.guards.forEach(({ enemy }, index) => {
      if (find(enemy) && !find(enemy)?.brain) report(['guards', index, 'enemy'], 'Must be an enemy with a brain.');
    });
  }
}
