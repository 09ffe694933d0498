// Which scenes show a thing. One that has none of its own borrows those of the things that use it.
import type { Kind } from '../../../content/kinds';
import { findThing, listThings, listUses, type Thing, type Values } from '../../editing/things';
import type { Subject } from '../../preview/endowments';
import type { Turn } from '../../preview/turns';
import { inWords, singular } from '../../words';
import { isKind } from '../kind-groups';
import { STAND_IN } from './stand-ins';

/** `subject` is the thing whose own scene it is. */
export type Scene = { key: string; label: string } & (
  { turn: Turn; subject: Subject } | { scenario: string; subject?: Subject }
);

const TURN_LABELS: Record<Turn, string> = {
  fight: 'Against a crowd',
  attack: 'On the attack',
  turntable: 'Turning',
  alone: 'By itself',
};

const TURNS_BY_KIND: Partial<Record<Kind, readonly Turn[]>> = {
  performers: ['turntable', 'fight'],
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

const STAND_IN_TURNS: Partial<Record<string, Turn>> = { models: 'turntable', flourishes: 'alone' };

const MAX_BORROWED = 12;

export function canBePlayedWith({ kind }: Subject): boolean {
  return (kind in TURNS_BY_KIND && kind !== 'strikes') || ['acts', 'set-pieces', 'rewards', 'launchers'].includes(kind);
}

function turnScene(turn: Turn, subject: Subject): Scene {
  return { key: `${turn} ${subject.kind}/${subject.id}`, label: TURN_LABELS[turn], turn, subject };
}

function listOwnScenes(values: Values, scenarios: readonly string[], { kind, id }: Thing): Scene[] {
  if (!isKind(kind)) return [];
  const groups = [singular(kind).toLowerCase().replaceAll(' ', '-'), ...(OTHER_GROUPS[kind] ?? [])];
  const isOf = (name: string, owner: string): boolean =>
    groups.some((group) => `${name}-`.startsWith(`${group}-${owner}-`));
  const rankOf = (name: string): number => groups.findIndex((group) => name.startsWith(group));
  const labelOf = (name: string): string =>
    inWords(
      name.slice(`${groups[rankOf(name)]}-${id}-`.length) || (rankOf(name) === 0 ? 'close-up' : groups[rankOf(name)]),
    );
  const longerIds = listThings(values).flatMap((other) =>
    other.kind === kind && other.id.startsWith(`${id}-`) ? other.id : [],
  );
  const own = scenarios
    .filter((name) => isOf(name, id) && !longerIds.some((longer) => isOf(name, longer)))
    .sort((a, b) => rankOf(a) - rankOf(b));
  return [
    ...(TURNS_BY_KIND[kind] ?? []).map((turn) => turnScene(turn, { kind, id })),
    ...own.map((scenario) => ({ key: scenario, label: labelOf(scenario), scenario, subject: { kind, id } })),
  ];
}

/** Never empty: a thing that nothing shows gets the first Act. */
export function listScenes(
  values: Values,
  scenarios: readonly string[],
  thing: Thing,
  isInGame: (thing: Thing) => boolean,
): Scene[] {
  const scenes = listOwnScenes(values, scenarios, thing);
  const users = new Set(scenes.length > 0 && thing.kind !== 'models' ? [] : [thing]);
  const standInTurn = findThing(values, 'performers', STAND_IN) && STAND_IN_TURNS[thing.kind];
  if (standInTurn) scenes.push(turnScene(standInTurn, { kind: 'performers', id: STAND_IN }));
  // A set visits what is added to it on the way, so the nearest users come first.
  for (const used of users) {
    for (const { user } of listUses(values, used)) {
      if (users.has(user) || user.id === STAND_IN || !isInGame(user)) continue;
      const own = listOwnScenes(values, scenarios, user);
      if (own.length === 0) users.add(user);
      // One view does not show an arena.
      for (const [index, scene] of own.slice(0, user.kind === 'acts' ? undefined : 1).entries()) {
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
