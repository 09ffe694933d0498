// Lists the scenes that preview a thing. One with none of its own uses those of the things that refer to it.
import type { Kind } from '../../../content/kinds';
import { type FileValues, findThing, listThings, listUses, type Thing } from '../../editing/things';
import type { Demo } from '../../preview/demos';
import type { Subject } from '../../preview/grants';
import { singular, toLabel } from '../../text';
import { isKind } from '../kind-groups';
import { PLACEHOLDER_ID } from './placeholders';

/** `subject` is the thing whose own scene it is. */
export type Scene = { key: string; label: string } & (
  { demo: Demo; subject: Subject } | { scenario: string; subject?: Subject }
);

const DEMO_LABELS: Record<Demo, string> = {
  fight: 'Against a crowd',
  attack: 'On the attack',
  turntable: 'Turning',
  alone: 'By itself',
  parade: 'In the parade',
};

const DEMOS_BY_KIND: Partial<Record<Kind, readonly Demo[]>> = {
  performers: ['turntable', 'fight'],
  costumes: ['turntable', 'fight'],
  wagons: ['parade'],
  weapons: ['fight'],
  upgrades: ['fight'],
  showstoppers: ['fight'],
  strikes: ['fight'],
  talents: ['fight'],
  items: ['fight'],
  boons: ['fight'],
  enemies: ['attack'],
  elites: ['attack'],
  affixes: ['attack'],
  headliners: ['attack'],
};

/** A scenario is named `<group>-<id>`, and a kind's group is its singular. These kinds have more. */
const OTHER_GROUPS: Partial<Record<string, readonly string[]>> = {
  performers: ['passive', 'screen-select'],
  items: ['prize'],
  rewards: ['sideshow'],
  acts: ['scenery'],
};

const PLACEHOLDER_DEMOS: Partial<Record<string, Demo>> = {
  models: 'turntable',
  flourishes: 'alone',
};

const MAX_BORROWED = 12;

export function canBePlayedWith({ kind }: Subject): boolean {
  return (
    (kind in DEMOS_BY_KIND && kind !== 'strikes' && kind !== 'wagons') ||
    ['acts', 'venues', 'house-rules', 'challenges', 'grounds', 'set-pieces', 'rewards', 'launchers'].includes(kind)
  );
}

function demoScene(demo: Demo, subject: Subject): Scene {
  return { key: `${demo} ${subject.kind}/${subject.id}`, label: DEMO_LABELS[demo], demo, subject };
}

function listOwnScenes(values: FileValues, scenarios: readonly string[], { kind, id }: Thing): Scene[] {
  if (!isKind(kind)) return [];
  const groups = [singular(kind).toLowerCase().replaceAll(' ', '-'), ...(OTHER_GROUPS[kind] ?? [])];
  const isOf = (name: string, owner: string): boolean =>
    groups.some((group) => `${name}-`.startsWith(`${group}-${owner}-`));
  const rankOf = (name: string): number => groups.findIndex((group) => name.startsWith(group));
  const labelOf = (name: string): string =>
    toLabel(
      name.slice(`${groups[rankOf(name)]}-${id}-`.length) || (rankOf(name) === 0 ? 'close-up' : groups[rankOf(name)]),
    );
  const longerIds = listThings(values).flatMap((other) =>
    other.kind === kind && other.id.startsWith(`${id}-`) ? other.id : [],
  );
  const own = scenarios
    .filter((name) => isOf(name, id) && !longerIds.some((longer) => isOf(name, longer)))
    .sort((a, b) => rankOf(a) - rankOf(b));
  return [
    ...(DEMOS_BY_KIND[kind] ?? []).map((demo) => demoScene(demo, { kind, id })),
    ...own.map((scenario) => ({ key: scenario, label: labelOf(scenario), scenario, subject: { kind, id } })),
  ];
}

/** Never empty: a thing that nothing shows gets the first Act. */
export function listScenes(
  values: FileValues,
  scenarios: readonly string[],
  thing: Thing,
  isInGame: (thing: Thing) => boolean,
): Scene[] {
  const scenes = listOwnScenes(values, scenarios, thing);
  const users = new Set(scenes.length > 0 && thing.kind !== 'models' ? [] : [thing]);
  const placeholderDemo = findThing(values, 'performers', PLACEHOLDER_ID) && PLACEHOLDER_DEMOS[thing.kind];
  if (placeholderDemo) scenes.push(demoScene(placeholderDemo, { kind: 'performers', id: PLACEHOLDER_ID }));
  // A set visits what is added to it on the way, so the nearest users come first.
  for (const used of users) {
    for (const { user } of listUses(values, used)) {
      if (users.has(user) || user.id === PLACEHOLDER_ID || !isInGame(user)) continue;
      const own = listOwnScenes(values, scenarios, user);
      if (own.length === 0) users.add(user);
      // One view does not show an arena.
      for (const [index, scene] of own.slice(0, ['acts', 'venues'].includes(user.kind) ? undefined : 1).entries()) {
        const label = index === 0 ? `With ${user.name}` : `${user.name}: ${scene.label}`;
        if (!scenes.some(({ key }) => key === scene.key)) scenes.push({ ...scene, label });
      }
    }
    if (scenes.length >= MAX_BORROWED) break;
  }
  const anyAct = scenarios.find((name) => name.endsWith('-eye-level')) ?? scenarios[0];
  return scenes.length > 0
    ? scenes.slice(0, MAX_BORROWED)
    : [{ key: anyAct, label: 'The first Act', scenario: anyAct }];
}
