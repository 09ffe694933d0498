// The content that a saved run depends on: where each piece came from, and which of them today's game lacks.
import { z } from 'zod';
import type { Catalog, Content } from '../../content/catalog';
import type { Kind } from '../../content/kinds';
import { hashData } from '../../core/hash';
import type { Snapshot } from '../../sim/snapshot';
import type { RunState } from '../../sim/state/run';
import { anyId, listReferences, type Reference, type ReferenceKind } from './content-ids';
import { ENTITY_CATALOGS, listEntityReferences } from './fit-entities';
import { arenaSchema, playersSchema, stateSchema } from './snapshot-schema';

const label = z.string().max(100);

export const dependenciesSchema = z.object({
  /** Everything that the run names. The pack is null for the game's own content. */
  things: z.array(z.object({ kind: anyId, id: anyId, name: label, pack: label.nullable() })),
  /** Those that were on. */
  packs: z.array(z.object({ name: label, hasEdits: z.boolean() })).max(100),
  /** The state goes by places in these two lists. They are empty in a save that does not know them. */
  acts: z.array(anyId),
  tiers: z.array(anyId),
});

export type Dependencies = z.output<typeof dependenciesSchema>;

/** As much of the content as it takes to list a run's dependencies. */
export type ContentNames = Record<ReferenceKind, Catalog<{ readonly id: string; readonly name?: string }>> &
  Pick<Content, 'packs'> & { config: Pick<Content['config'], 'run'> };

/** The name and the pack are unknown to a save of format 1. */
export interface MissingThing extends Reference {
  name?: string;
  pack?: string | null;
}

export interface Missing {
  things: MissingThing[];
  /** Packs that changed the game when the run was saved, and are not on now. */
  packs: string[];
}

/** Written out, since the table of kinds would bring every schema to the main thread. */
const JOINT_KINDS: Partial<Record<ReferenceKind, readonly Kind[]>> = {
  bestiary: ['enemies', 'elites', 'headliners'],
  arms: ['weapons', 'showstoppers', 'strikes'],
};

const kindsWithin = (kind: ReferenceKind): readonly ReferenceKind[] => JOINT_KINDS[kind] ?? [kind];

/** An Act or a tier is in the game only while it is in the running order. */
export function isInGame(content: Content, { kind, id }: Reference): boolean {
  return kind === 'acts' || kind === 'tiers' ? content.config.run[kind].includes(id) : content[kind].has(id);
}

/** The Acts and known bills from here on, and every tier whose twists apply. A challenge stands for its Acts. */
function listRunningOrder(
  { act, setup }: RunState,
  order: Pick<Content['config']['run'], 'acts' | 'tiers'>,
): Reference[] {
  const acts = setup.challenge
    ? []
    : order.acts.slice(act.index, setup.mode === 'sold-out' ? act.index + 1 : undefined);
  const present = { ...act.bill, ...(act.headlinerDefeat && { headliner: '' }) };
  const billed = [present, ...(setup.bills?.slice(act.index + 1) ?? [])].flatMap(
    ({ venue = '', headliner = '', houseRule }): Reference[] => [
      { kind: 'venues', id: venue },
      { kind: 'headliners', id: headliner },
      { kind: 'house-rules', id: houseRule ?? '' },
    ],
  );
  return [
    ...billed.filter(({ id }) => id !== ''),
    ...acts.map((id) => ({ kind: 'acts', id }) as const),
    ...order.tiers.slice(0, setup.tier).map((id) => ({ kind: 'tiers', id }) as const),
  ];
}

/** The moments share one arena. */
function listRunReferences(moments: readonly Snapshot[], order: Parameters<typeof listRunningOrder>[1]): Reference[] {
  return distinct([
    ...moments.flatMap(({ state, players, entities }) => [
      ...listEntityReferences(entities),
      ...listReferences(playersSchema, players),
      ...listReferences(stateSchema, state),
      ...listRunningOrder(state, order),
    ]),
    ...listReferences(arenaSchema, moments[0].arena),
  ]);
}

function distinct<Each extends Reference>(references: readonly Each[]): Each[] {
  return [...new Map(references.map((each) => [`${each.kind}/${each.id}`, each])).values()];
}

/** `acts` is the run's running order. */
export function listDependencies(
  content: ContentNames,
  moments: readonly Snapshot[],
  acts: readonly string[],
): Dependencies {
  const { tiers } = content.config.run;
  const things = listRunReferences(moments, { acts, tiers }).flatMap(({ kind: jointKind, id }) => {
    const kind = kindsWithin(jointKind).find((each) => content[each].has(id));
    if (!kind) return [];
    const pack = content.packs.list.find(({ added }) => added.includes(`${kind}/${id}`));
    return { kind, id, name: content[kind].get(id).name ?? id, pack: pack?.id ?? null };
  });
  return {
    things: distinct(things),
    packs: content.packs.list.map(({ id, hasEdits }) => ({ name: id, hasEdits })),
    acts: [...acts],
    tiers: [...tiers],
  };
}

/** What is missing follows from the snapshots themselves. `known` only says more about it. */
export function findMissing(content: Content, moments: readonly Snapshot[], known: Dependencies): Missing {
  const knownThings = new Map(known.things.map((thing) => [`${thing.kind}/${thing.id}`, thing]));
  const things = listRunReferences(moments, known)
    .filter((reference) => !isInGame(content, reference))
    .map(({ kind, id }): MissingThing => {
      const exactKind = kindsWithin(kind).find((each) => knownThings.has(`${each}/${id}`)) ?? kind;
      return { ...knownThings.get(`${exactKind}/${id}`), kind: exactKind, id };
    });
  const { tier } = moments[0].state.setup;
  if (tier > Math.max(known.tiers.length, content.config.run.tiers.length))
    things.push({ kind: 'tiers', id: `${tier}` });
  return {
    things: distinct(things),
    packs: known.packs.filter(({ name, hasEdits }) => hasEdits && !content.packs.has(name)).map(({ name }) => name),
  };
}

/** Hashes that tell whether the content has changed in a way that affects saved entities. */
export interface Fingerprints {
  /** Of everything that an entity can be made of. */
  cast: string;
  /** Of everything else that decides how tough, strong and fast an enemy is. */
  difficulty: string;
}

const fingerprintCache = new WeakMap<Content, Fingerprints>();

export function fingerprintsOf(content: Content): Fingerprints {
  if (!fingerprintCache.has(content)) {
    const { acts, tiers, config } = content;
    fingerprintCache.set(content, {
      cast: hashData(ENTITY_CATALOGS.map((catalog) => content[catalog].list)),
      difficulty: hashData([
        acts.list,
        tiers.list,
        config.run,
        config['sold-out'],
        config['short-show'],
        content['house-rules'].list,
        config.crowd.paceSpread,
      ]),
    });
  }
  return fingerprintCache.get(content)!;
}
