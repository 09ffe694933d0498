// Where a thing appears, in words, or why it never can.
import { valueAt } from '../../content/json-values';
import type { Kind } from '../../content/kinds';
import { formatPath, type Problem } from '../../content/problem';
import type { Act } from '../../content/schemas/act';
import { formatClock } from '../../ui/format';
import { parseFile } from '../editing/parsed';
import { type FileValues, findOwner, findThing, listUses, type Thing, type Use } from '../editing/things';
import type { ActMoment } from '../preview/play-moment';
import { BILL_PARTS, findReach } from './reach';
import { listStretches, type Stretch, type WrittenCue } from './crowd-mix';

export interface Appearance {
  text: string;
  /** Where it is written. A thing that needs no reference has none. */
  use?: Use;
  /** Where to start a run so as to meet it. */
  moment?: ActMoment;
  /** For an Act's timeline. */
  stretches?: Stretch[];
}

export interface Whereabouts {
  appearances: Appearance[];
  /** Why there are none. */
  whyNever?: string;
}

/** Kinds that the game uses without a reference. */
const ROOT_PLACES: Partial<Record<string, string>> = {
  performers: 'On the select screen',
  weapons: 'On level-up cards',
  upgrades: 'On level-up cards, for whoever has its weapon',
  showstoppers: 'For whoever has its weapon at the top level, and its Talent',
  talents: 'On level-up cards',
  items: 'In chests and at the stall',
  affixes: 'On elites',
  feats: 'Among the feats',
  challenges: 'On the title',
  wagons: 'In the caravan',
  costumes: 'On its Performer',
  builds: 'In bot runs',
} satisfies Partial<Record<Kind, string>>;

export function describeStretch({ fromSeconds, untilSeconds }: Stretch): string {
  if (untilSeconds !== undefined) return `${formatClock(fromSeconds)} to ${formatClock(untilSeconds)}`;
  return fromSeconds === 0 ? 'throughout' : `from ${formatClock(fromSeconds)}`;
}

type Timed = Pick<Act, 'schedule' | 'showtimes' | 'elites'>;

/** An Act's crowd, Showtimes and elites, which Sold Out has too. */
function describeTimed(act: Timed, thing: Thing, { reference: { path } }: Use): [string, Stretch[]] | undefined {
  const [key, index] = path;
  if (key === 'schedule') {
    const stretches = listStretches(act.schedule as readonly WrittenCue[], thing.id);
    return [`in the crowd, ${stretches.map(describeStretch).join(' and ')}`, stretches];
  }
  if (key !== 'showtimes' && key !== 'elites') return undefined;
  const { atSeconds, or } = act[key][index as number];
  const formation = valueAt(act, [...path.slice(0, -1), 'formation']);
  const how = typeof formation === 'string' ? `as a ${formation} at` : 'at';
  const text = `${or.length > 0 ? 'sometimes ' : ''}${how} ${formatClock(atSeconds)}`;
  return [text, [{ fromSeconds: atSeconds, untilSeconds: atSeconds }]];
}

function describeInAct(act: Act, thing: Thing, use: Use): Appearance {
  const { path } = use.reference;
  const moment: ActMoment = { act: act.id, seconds: 0 };
  const [when, stretches] = describeTimed(act, thing, use) ?? [];
  if (stretches) {
    // One of a rare kind may be long in coming.
    const brings = path[0] === 'schedule' ? { kind: thing.kind as Kind, id: thing.id } : undefined;
    const seconds = stretches[0].fromSeconds;
    return { text: `${act.name}, ${when}`, use, stretches, moment: { ...moment, seconds, brings } };
  }
  const part = BILL_PARTS[path[0]];
  if (!part) {
    const how = { opening: ', in the opening wave', guards: ', as a guard' }[String(path[0])] ?? '';
    return { text: act.name + how, use, moment };
  }
  const pool = { venue: act.venues, headliner: [act.headliner, ...act.headliners], houseRule: act.houseRules }[part];
  const size = new Set(pool).size;
  const seconds = part === 'headliner' ? act.headlinerAtSeconds : 0;
  return {
    text: `${act.name}${seconds ? ` at ${formatClock(seconds)}` : ''}, ${size > 1 ? `as one of ${size} in the draw` : 'always'}`,
    use,
    moment: { ...moment, seconds, [part]: thing.id },
    stretches: [{ fromSeconds: seconds, untilSeconds: seconds || undefined }],
  };
}

/** One for each venue that has the layout. */
function describeInLayout(values: FileValues, thing: Thing, use: Use): Appearance[] {
  const stagings = findReach(values).stagings.filter(({ layout }) => layout === use.user.id);
  const group = parseFile('layouts', values.get(use.user.path))?.setPieces[use.reference.path[1] as number];
  const how = group && group.count < group.pool.length ? 'sometimes' : 'always';
  const nameOf = (kind: string, id: string): string => findThing(values, kind, id)?.name ?? id;
  return [...new Set(stagings.map(({ venue }) => venue))].map((venue) => {
    const acts = stagings.filter((staging) => staging.venue === venue).map(({ act }) => act);
    return {
      text: `${nameOf('venues', venue)} (${acts.map((act) => nameOf('acts', act)).join(', ')}), ${how}`,
      use,
      moment: { act: acts[0], seconds: 0, venue, setPiece: thing.id },
    };
  });
}

function describeUse(values: FileValues, thing: Thing, use: Use): Appearance[] {
  const { user, reference } = use;
  const act = user.kind === 'acts' && parseFile('acts', values.get(user.path));
  if (act) return [describeInAct(act, thing, use)];
  if (user.kind === 'layouts' && reference.path[0] === 'setPieces') return describeInLayout(values, thing, use);
  if (user.id === 'run' && user.kind === 'config') return [{ text: 'In the full show', use }];
  const isPlace = ['challenges', 'config', 'acts', 'venues', 'layouts', 'set-pieces'].includes(user.kind);
  return [{ text: `${isPlace ? 'In' : 'With'} ${user.name}`, use }];
}

function explainAbsence(values: FileValues, thing: Thing): string {
  if (thing.availability !== 'available') return thing.availability === 'draft' ? 'It is a draft.' : 'It is disabled.';
  const owner = findOwner(values, thing);
  if (owner && owner.availability !== 'available') return `${owner.name} is out of the game.`;
  const use = listUses(values, thing).find(({ reference }) => !reference.isMention && reference.path[0] !== 'unlocks');
  if (!use) return 'Nothing brings it on.';
  return findReach(values).uses.has(use.user.path)
    ? `${use.user.name} names it, but is always played with another.`
    : `It comes with ${use.user.name}, which never appears.`;
}

/** `problems` are those of the latest check, whose findings about cards, unlocks and room count too. */
export function findWhereabouts(values: FileValues, thing: Thing, problems: readonly Problem[]): Whereabouts {
  const uses = findReach(values).uses.get(thing.path);
  if (!uses) return { appearances: [], whyNever: explainAbsence(values, thing) };
  const findings = problems.filter(({ concern }) => concern === 'never-met' || concern === 'never-unlocked');
  const rootPlace = ROOT_PLACES[thing.kind];
  if (rootPlace) {
    const finding = findings.find(({ file }) => file === thing.path);
    if (finding) return { appearances: [], whyNever: finding.message };
    const unlocker = listUses(values, thing).find(({ reference }) => reference.path[0] === 'unlocks')?.user;
    return { appearances: [{ text: unlocker ? `${rootPlace}, once “${unlocker.name}” unlocks it` : rootPlace }] };
  }
  const findingAt = ({ user, reference }: Use): Problem | undefined =>
    findings.find(({ file, path }) => file === user.path && path === formatPath(reference.path));
  const all = uses.filter((use) => !findingAt(use)).flatMap((use) => describeUse(values, thing, use));
  const appearances = all.filter(({ text }, index) => all.findIndex((other) => other.text === text) === index);
  if (appearances.length > 0) return { appearances };
  return { appearances, whyNever: uses.map(findingAt).find(Boolean)?.message ?? 'Nothing brings it on.' };
}
