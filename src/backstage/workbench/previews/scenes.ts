// Which scenes show a thing. One that has none of its own borrows those of the things that use it.
import type { Kind } from '../../../content/kinds';
import { pathOf } from '../../../content/paths';
import { listThings, listUses, type Thing, type Values } from '../../editing/things';
import type { Subject } from '../../preview/endowments';
import type { Turn } from '../../preview/turns';
import { inWords, singular } from '../../words';
import { isKind } from '../kind-groups';

/** `subject` is the thing whose own scene it is. */
export type Scene = { key: string; label: string } & (
  { turn: Turn; subject: Subject } | { scenario: string; subject?: Subject }
);

const TURN_LABELS: Record<Turn, string> = { fight: 'Against a crowd', attack: 'On the attack', turntable: 'Turning' };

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

const MAX_BORROWED = 12;
const STAND_IN = 'backstage-stand-in';

export function canBePlayedWith({ kind }: Subject): boolean {
  return (kind in TURNS_BY_KIND && kind !== 'strikes') || ['acts', 'set-pieces', 'rewards', 'launchers'].includes(kind);
}

function turnScene(turn: Turn, subject: Subject): Scene {
  return { key: `${turn} ${subject.kind}/${subject.id}`, label: TURN_LABELS[turn], turn, subject };
}

function listOwnScenes(values: Values, scenarios: readonly string[], { kind, id }: Thing): Scene[] {
  if (!isKind(kind)) return [];
  const groups = [singular(kind).replaceAll(' ', '-'), ...(OTHER_GROUPS[kind] ?? [])];
  const isOf = (name: string, owner: string): boolean =>
    groups.some((group) => `${name}-`.startsWith(`${group}-${owner}-`));
  const rankOf = (name: string): number => groups.findIndex((group) => name.startsWith(group));
  const longerIds = listThings(values).flatMap((other) =>
    other.kind === kind && other.id.startsWith(`${id}-`) ? other.id : [],
  );
  const own = scenarios
    .filter((name) => isOf(name, id) && !longerIds.some((longer) => isOf(name, longer)))
    .sort((a, b) => rankOf(a) - rankOf(b));
  return [
    ...(TURNS_BY_KIND[kind] ?? []).map((turn) => turnScene(turn, { kind, id })),
    ...own.map((scenario) => ({ key: scenario, label: inWords(scenario), scenario, subject: { kind, id } })),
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
  if (thing.kind === 'models') scenes.push(turnScene('turntable', { kind: 'performers', id: STAND_IN }));
  const users = new Set(scenes.length > 0 && thing.kind !== 'models' ? [] : [thing]);
  // A set visits what is added to it on the way, so the nearest users come first.
  for (const used of users) {
    for (const { user } of listUses(values, used)) {
      const first = users.has(user) || !isInGame(user) ? null : listOwnScenes(values, scenarios, user).at(0);
      if (first === undefined) users.add(user);
      else if (first && !scenes.some(({ key }) => key === first.key))
        scenes.push({ ...first, label: `With ${user.name}` });
    }
    if (scenes.length >= MAX_BORROWED) break;
  }
  const anyAct = scenarios.find((name) => name.endsWith('-eye-level')) ?? scenarios[0];
  return scenes.length > 0
    ? scenes.slice(0, MAX_BORROWED)
    : [{ key: anyAct, label: 'The first Act', scenario: anyAct }];
}

/** The game draws only models that somebody wears, so a model is shown on a copy of a Performer. */
export function withStandIn(values: Values, { kind, id }: Thing): Values {
  const performer = listThings(values).find(
    (other) => other.kind === 'performers' && other.availability === 'available',
  );
  if (kind !== 'models' || !performer) return values;
  const standIn = { ...(values.get(performer.path) as object), id: STAND_IN, billing: 999, model: id };
  return new Map([...values, [pathOf('performers', STAND_IN), standIn]]);
}
