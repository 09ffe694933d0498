// The game shows only what something brings on, so for its preview a thing is given a place in the game.
import type { Unchecked } from '../../../content/fields';
import { valueAt, withValueAt } from '../../../content/json-values';
import type { Kind } from '../../../content/kinds';
import { pathOf } from '../../../content/paths';
import { findThing, listThings, listUses, RUN_FILE, type Thing, type Values } from '../../editing/things';

/** The id of a Performer that only previews have. */
export const STAND_IN = 'backstage-stand-in';

type Placing = (values: Values, thing: Thing) => [path: string, value: unknown] | undefined;

const FLOURISH_EVERY_SECONDS = 1.5;

function firstOf(values: Values, kind: Kind): Thing | undefined {
  if (kind === 'acts') return findThing(values, kind, valueAt(values.get(RUN_FILE), ['acts', 0]));
  return listThings(values).find((other) => other.kind === kind && other.availability === 'available');
}

function appended(values: Values, path: string, key: string, entry: unknown): [string, unknown] {
  const file = values.get(path);
  return [path, withValueAt(file, [key], [valueAt(file, [key]) ?? [], entry].flat())];
}

const onStandIn =
  (dress: (thing: Thing) => Unchecked): Placing =>
  (values, thing) => {
    const original = values.get(firstOf(values, 'performers')?.path ?? '') as Unchecked | undefined;
    return [pathOf('performers', STAND_IN), { ...original, id: STAND_IN, billing: 999, ...dress(thing) }];
  };

const wornIfUnused =
  (kind: Kind, key: string): Placing =>
  (values, thing) => {
    const wearer = listUses(values, thing).length === 0 && firstOf(values, kind);
    return wearer ? [wearer.path, withValueAt(values.get(wearer.path), [key], thing.id)] : undefined;
  };

const isNamedIn = (values: Values, path: string, thing: Thing): boolean =>
  listUses(values, thing).some(({ user }) => user.path === path);

const inTheRun: Placing = (values, thing) =>
  isNamedIn(values, RUN_FILE, thing) ? undefined : appended(values, RUN_FILE, thing.kind, thing.id);

const PLACINGS: Partial<Record<string, Placing>> = {
  models: onStandIn(({ id }) => ({ model: id })),
  flourishes: onStandIn(({ id, name }) => {
    const rule = { on: 'time', cooldownSeconds: FLOURISH_EVERY_SECONDS, do: [{ type: 'reload' }], flourish: id };
    return { passive: { name: 'Preview', blurb: name, triggers: [rule] } };
  }),
  acts: inTheRun,
  tiers: inTheRun,
  layouts: wornIfUnused('acts', 'layout'),
  moods: wornIfUnused('acts', 'mood'),
  'weapon-looks': wornIfUnused('weapons', 'look'),
  launchers(values, thing) {
    const act = firstOf(values, 'acts');
    if (!act || isNamedIn(values, act.path, thing)) return undefined;
    return appended(values, act.path, 'launchers', { launcher: thing.id, count: 3 });
  },
} satisfies Partial<Record<Kind, Placing>>;

/** The same map if the thing has a place already. */
export function withStandIn(values: Values, thing: Thing): Values {
  const placed = PLACINGS[thing.kind]?.(values, thing);
  return placed ? new Map([...values, placed]) : values;
}
