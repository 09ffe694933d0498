// Which Acts a run plays, and how its mode changes them.
import type { Content } from '../../content/catalog';
import type { Act } from '../../content/schemas/act';
import type { Challenge } from '../../content/schemas/challenge';
import type { ActCut } from '../../content/schemas/config/short-show';
import type { RunSetup } from '../state/run';
import type { WorldView } from '../state/world';

export type ShowTerms = Pick<RunSetup, 'mode' | 'challenge'>;

export function challengeOf({ challenges }: Content, { challenge }: ShowTerms): Challenge | undefined {
  return challenge === undefined ? undefined : challenges.get(challenge);
}

/** Ids, in the order played. */
export function runningOrderOf(content: Content, terms: ShowTerms): readonly string[] {
  const own = terms.mode === 'sold-out' ? [] : (challengeOf(content, terms)?.acts ?? []);
  return own.length > 0 ? own.map(({ act }) => act) : content.config.run.acts;
}

/** Sold Out stands in for the Act whose arena it borrows, so whatever goes by an Act's index serves every mode. */
export function firstActIndex({ config }: Content, { mode }: ShowTerms): number {
  if (mode !== 'sold-out') return 0;
  const index = config.run.acts.indexOf(config['sold-out'].act);
  return index < 0 ? config.run.acts.length - 1 : index;
}

/** By index. */
export function actsOf(content: Content, terms: ShowTerms): Act[] {
  const acts = runningOrderOf(content, terms).map((id) => content.acts.get(id));
  if (terms.mode === 'short') return acts.map((act, index) => cutDown(act, cutAt(content, index)));
  if (terms.mode !== 'sold-out') return acts;
  const { name, blurb, icon, schedule, opening, showtimes, elites, headlinerEverySeconds } = content.config['sold-out'];
  const index = firstActIndex(content, terms);
  const own = { name, blurb, icon, schedule, opening, showtimes, elites };
  return acts.with(index, { ...acts[index], ...own, headlinerAtSeconds: headlinerEverySeconds, damageMultiplier: 1 });
}

/** Undefined outside the short show. */
export function currentCut({ content, state }: WorldView): ActCut | undefined {
  return state.setup.mode === 'short' ? cutAt(content, state.act.index) : undefined;
}

function cutAt({ config }: Content, actIndex: number): ActCut {
  const { cuts } = config['short-show'];
  return cuts[Math.min(actIndex, cuts.length - 1)];
}

/** An Act that is short already keeps its clock. */
function cutDown(act: Act, cut: ActCut): Act {
  const headlinerAtSeconds = Math.min(act.headlinerAtSeconds, cut.headlinerAtSeconds);
  const share = act.headlinerAtSeconds > 0 ? headlinerAtSeconds / act.headlinerAtSeconds : 1;
  const squeeze = <Entry extends { atSeconds: number }>(entries: readonly Entry[]): Entry[] =>
    entries.map((entry) => ({ ...entry, atSeconds: entry.atSeconds * share }));
  return {
    ...act,
    headlinerAtSeconds,
    damageMultiplier: act.damageMultiplier * cut.damageMultiplier,
    schedule: squeeze(act.schedule).map((cue) => ({
      ...cue,
      healthMultiplier: cue.healthMultiplier * cut.crowdHealthMultiplier,
    })),
    showtimes: squeeze(act.showtimes.slice(0, cut.mostShowtimes)),
    elites: squeeze(act.elites),
  };
}
