// Finds feats that cannot be earned, by earning every reachable feat until nothing more unlocks.
import type { Content } from '../catalog';
import { type Measure, MEASURES } from '../measures';
import type { FieldPath, Finding } from '../problem';
import type { Feat } from '../schemas/feat';
import type { Launcher } from '../schemas/launcher';
import { maxCopiesOf } from '../stack-limits';
import { countOpenTiers, type Earned, listLocked, UNLOCKABLE_KINDS } from '../unlocks';

/** What a player has unlocked, given some feats. */
interface Unlocked {
  performers: Set<string>;
  weapons: Set<string>;
  /** The most that one run can have of a measure. Those left out have no limit. */
  ceilings: Partial<Record<Measure, number>>;
}

interface Obstacle {
  path: FieldPath;
  cause: string;
}

/** Any wagon can be saved up for. */
function withEveryWagon({ wagons }: Content, feats: readonly string[]): Earned {
  return { feats, wagons: wagons.list.map(({ id }) => id) };
}

function unlockedAfter(content: Content, feats: readonly string[]): Unlocked {
  const earned = withEveryWagon(content, feats);
  const { run, progression, tricks } = content.config;
  const openOf = (kind: 'performers' | 'weapons'): string[] => {
    const locked = new Set(listLocked(content, kind, earned));
    return content[kind].list.map(({ id }) => id).filter((id) => !locked.has(id));
  };
  const performers = openOf('performers');
  const weapons = new Set([...openOf('weapons'), ...performers.map((id) => content.performers.get(id).weapon)]);
  const held = Math.min(progression.weaponSlots, weapons.size);
  const mostUsesOf = (type: Launcher['launch']['type']): number =>
    content.launchers.list.some(({ launch }) => launch.type === type) ? Infinity : 0;
  const ceilings = {
    runs: 1,
    appearances: 1,
    challenges: Math.min(1, content.challenges.list.length),
    guineas: content.config.caravan.mostGuineas,
    victories: 1,
    dailyRuns: 1,
    act: run.acts.length,
    tier: countOpenTiers(content, earned),
    weapons: held,
    topWeapons: held,
    showstoppers: Math.min(held, content.showstoppers.list.length),
    talents: Math.min(progression.talentSlots, content.talents.list.length),
    items: content.items.list.reduce((sum, item) => sum + maxCopiesOf(content, item), 0),
    longestBounceChain: tricks.bounce.count,
    longestSurfSeconds: Math.floor(tricks.surf.seconds / tricks.victoryLap.gripShare),
    trampolineThrows: mostUsesOf('trampoline'),
    cannonShots: mostUsesOf('cannon'),
    trapezeSwings: mostUsesOf('trapeze'),
  };
  return { performers: new Set(performers), weapons, ceilings };
}

function findObstacle(content: Content, { goal, provided, mastery }: Feat, unlocked: Unlocked): Obstacle | undefined {
  const stillLocked = (path: FieldPath, id: string): Obstacle => ({
    path,
    cause: `it needs "${id}", which no feat that can be earned before it unlocks`,
  });
  if (goal.performer && !unlocked.performers.has(goal.performer))
    return stillLocked(['goal', 'performer'], goal.performer);
  if (goal.weapon && !unlocked.weapons.has(goal.weapon)) return stillLocked(['goal', 'weapon'], goal.weapon);
  if (mastery && !unlocked.performers.has(mastery)) return stillLocked(['mastery'], mastery);

  const { per } = MEASURES[goal.measure];
  const kinds = per === 'performers' || per === 'weapons' ? unlocked[per].size : per && content[per].list.length;
  const ceiling = unlocked.ceilings[goal.measure];
  // What no run can have, no career adds up to.
  const inOneRun = goal.over === 'run' || ceiling === 0 ? ceiling : undefined;
  const needs = [
    { path: ['goal'], ...goal, most: goal.counts === 'kinds' ? Math.min(kinds!, inOneRun ?? Infinity) : inOneRun },
    ...provided.map((need, index) => ({ path: ['provided', index], ...need, most: unlocked.ceilings[need.measure] })),
  ];
  const unmet = needs.find(({ atLeast = 0, most = Infinity }) => atLeast > most);
  return (
    unmet && {
      path: [...unmet.path, 'atLeast'],
      cause: `it needs ${unmet.atLeast} of "${unmet.measure}", and the most that can be had before it is ${unmet.most}`,
    }
  );
}

export function findNeverUnlocked(content: Content): Finding[] {
  const earned: string[] = [];
  let unlocked = unlockedAfter(content, earned);
  if (unlocked.performers.size === 0) {
    const { id } = content.feats.list.find(({ unlocks }) => unlocks.performers.length > 0)!;
    const message = 'Every Performer is locked by some feat, so a new player has nobody to start with.';
    return [{ concern: 'never-unlocked', folder: 'feats', id, path: ['unlocks', 'performers'], message }];
  }

  let left = content.feats.list;
  for (let count = -1; count < earned.length; unlocked = unlockedAfter(content, earned)) {
    count = earned.length;
    const blocked = new Set(left.filter((feat) => findObstacle(content, feat, unlocked)));
    earned.push(...left.filter((feat) => !blocked.has(feat)).map(({ id }) => id));
    left = [...blocked];
  }

  const locked = new Set(
    UNLOCKABLE_KINDS.flatMap((kind) =>
      listLocked(content, kind, withEveryWagon(content, earned)).map((id) => `${kind}/${id}`),
    ),
  );
  return left.map((feat) => {
    const { path, cause } = findObstacle(content, feat, unlocked)!;
    const lost = UNLOCKABLE_KINDS.flatMap((kind) => feat.unlocks[kind].filter((id) => locked.has(`${kind}/${id}`)));
    const loss = lost.length > 0 ? ` That keeps ${lost.map((id) => `"${id}"`).join(' and ')} locked.` : '';
    const message = `This feat cannot be earned: ${cause}.${loss}`;
    return { concern: 'never-unlocked', folder: 'feats', id: feat.id, path, message };
  });
}
