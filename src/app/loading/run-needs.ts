// Which models and sounds a run can call for before its next Act or its next choice.
import type { Kind } from '../../content/kinds';
import type { NamedThing, Needs, ReferenceGraph } from '../../content/needs';
import { billedHeadliner, currentAct, listAttractions, type RunView } from '../../sim/read';

/** Content lists these as candidates. Only the run's state says which of them are in play. */
const CHOSEN_KINDS: readonly Kind[] = [
  'acts',
  'tiers',
  'venues',
  'house-rules',
  'headliners',
  'performers',
  'weapons',
  'items',
];

function collectStrings(value: unknown, strings = new Set<string>()): Set<string> {
  if (typeof value === 'string') strings.add(value);
  else if (typeof value === 'object' && value !== null)
    for (const inner of Object.values(value)) collectStrings(inner, strings);
  return strings;
}

/** What the Act's state holds, the caravan's attractions, and what the players hold or are offered. */
function listIdsInState({ content, state, players }: RunView): string[] {
  const held = players.map(({ performer, build, progress }) => [performer, build, progress.offer]);
  return [...collectStrings([state.act, held]), ...listAttractions(content, state.setup)];
}

/** `extraIds` are of things that the state does not name yet. */
export function findRunNeeds(run: RunView, graph: ReferenceGraph, extraIds: readonly string[] = []): Needs {
  const { config } = run.content;
  const tiers = config.run.tiers.slice(0, run.state.setup.tier);
  const standing: NamedThing[] = [
    // In Sold Out, the Act holds that mode's schedule.
    ...graph.listReferences('config', { ...config, 'sold-out': undefined }),
    ...graph.listReferences('acts', currentAct(run)),
  ].filter(({ kind }) => !CHOSEN_KINDS.includes(kind));
  const chosen = graph.findByIds([...tiers, billedHeadliner(run), ...listIdsInState(run), ...extraIds]);
  return graph.findNeeds([...standing, ...chosen], CHOSEN_KINDS);
}
