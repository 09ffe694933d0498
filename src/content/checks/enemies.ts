// Checks of enemies, elites, Headliners and affixes that need more than one field.
import { BESTIARY_KINDS } from '../kinds';
import { didYouMean, type FieldPath, type Report } from '../problem';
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

function checkLoad({ carries, phases }: BrainDefinition, report: Report): void {
  const names = Object.keys(carries?.shapes ?? {});
  if (carries && carries.leastBodies > carries.mostBodies)
    report(['brain', 'carries', 'leastBodies'], `Must not be more than mostBodies (${carries.mostBodies}).`);
  const checkName = (name: string | undefined, path: FieldPath): void => {
    if (name !== undefined && !names.includes(name))
      report(['brain', 'phases', ...path], `There is no shape "${name}" in "carries".${didYouMean(name, names)}`);
  };
  phases.forEach(({ shape, attacks }, index) => {
    checkName(shape, [index, 'shape']);
    attacks.forEach((attack, place) => {
      for (const field of ['windupShape', 'strikeShape', 'recoveryShape'] as const)
        checkName(attack[field], [index, 'attacks', place, field]);
    });
  });
}

/** Each blow of a brain or an affix, with its place. */
function listBlows(traits: Traits & Partial<BrainDefinition>, path: FieldPath): [Blow | undefined, FieldPath][] {
  return [
    [traits.habit, [...path, 'habit']],
    [traits.farewell, [...path, 'farewell']],
    ...(traits.phases ?? []).flatMap(({ attacks }, index) =>
      attacks.map((attack, place): [Blow, FieldPath] => [attack, [...path, 'phases', index, 'attacks', place]]),
    ),
  ];
}

function checkBrain(brain: BrainDefinition, report: Report): void {
  checkLoad(brain, report);
  brain.phases.forEach(({ fromHealthShare }, index) => {
    const path = ['brain', 'phases', index];
    const before = brain.phases[index - 1]?.fromHealthShare;
    const sharePath = [...path, 'fromHealthShare'];
    if (index === 0 && fromHealthShare !== 1) report(sharePath, 'Must be 1: the first phase begins at full health.');
    if (index > 0 && fromHealthShare >= before) report(sharePath, `Must be less than the one before (${before}).`);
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
  const checkBody = (id: string | undefined, path: FieldPath, report: Report): void => {
    if (id !== undefined && find(id)?.brain) report([...path, 'enemy'], 'Must be an enemy with no brain.');
  };
  const checkBlows = (traits: Traits, path: FieldPath, report: Report): void => {
    for (const [blow, place] of listBlows(traits, path)) {
      checkBlow(blow, place, report);
      checkBody(blow?.throws?.enemy, [...place, 'throws'], report);
    }
  };
  for (const { thing, report } of BESTIARY_KINDS.flatMap<Checked<'enemies'>>(thingsOf)) {
    if (thing.brain) checkBrain(thing.brain, report);
    if (thing.brain) checkBlows(thing.brain, ['brain'], report);
    checkBody(thing.brain?.carries?.enemy, ['brain', 'carries'], report);
    if (thing.splits && find(thing.splits.enemy)?.splits)
      report(['splits', 'enemy'], 'Must be one that does not split.');
  }
  thingsOf('headliners').forEach(checkHeadlinerCannotLeave);
  for (const { thing, report } of thingsOf('affixes')) checkBlows(thing, [], report);
  for (const { thing, report } of thingsOf('acts')) {
    thing.guards.forEach(({ enemy }, index) => {
      if (find(enemy) && !find(enemy)?.brain) report(['guards', index, 'enemy'], 'Must be an enemy with a brain.');
    });
  }
}
