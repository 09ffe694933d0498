// Fills in what the author has not chosen: from where the thing already is, or else with a fair first guess.
import { findParsed } from '../editing/parsed';
import type { FileValues, Thing } from '../editing/things';
import type { Appearance } from './appearances';
import type { Stretch } from './crowd-mix';
import { putIn } from './put-in';
import { findReach } from './reach';
import { type Distance, listWays, type Plan, type Way } from './ways';

const DISTANCES: readonly Distance[] = ['near', 'anywhere', 'far'];
/** When an elite or a Showtime comes, as a share of the time to the Headliner. */
const FIRST_SHARE = 0.25;
const ROUND_SECONDS = 5;
const ACT_KEYS: Partial<Record<Way['type'], string>> = {
  mix: 'schedule',
  showtime: 'showtimes',
  elite: 'elites',
  'stand-in': 'elites',
};

export function listVenuesOf(values: FileValues, act: string): string[] {
  return findReach(values).stagings.flatMap((each) => (each.act === act ? each.venue : []));
}

function guessTimes(thing: Thing, way: Way, headlinerSeconds: number, here: readonly Appearance[]): Stretch {
  const key = ACT_KEYS[way.type];
  if (!key) return { fromSeconds: thing.kind === 'headliners' ? headlinerSeconds : 0, untilSeconds: undefined };
  const stretches = here.find(({ use }) => use?.reference.path[0] === key)?.stretches;
  if (way.type === 'mix')
    return { fromSeconds: stretches?.[0].fromSeconds ?? 0, untilSeconds: stretches?.at(-1)?.untilSeconds };
  const guess = ROUND_SECONDS * Math.round((headlinerSeconds * FIRST_SHARE) / ROUND_SECONDS);
  return { fromSeconds: stretches?.[0].fromSeconds ?? guess, untilSeconds: undefined };
}

export function completePlan(
  values: FileValues,
  thing: Thing,
  appearances: readonly Appearance[],
  chosen: Partial<Plan> & Pick<Plan, 'act'>,
): Plan {
  const here = appearances.filter(({ moment }) => moment?.act === chosen.act);
  const venues = listVenuesOf(values, chosen.act);
  const wanted = [chosen.venue, here.at(0)?.moment?.venue].find((id) => id && venues.includes(id));
  const venue = thing.kind === 'venues' ? thing.id : (wanted ?? venues[0]);
  const headlinerSeconds = findParsed(values, 'acts', chosen.act)?.headlinerAtSeconds ?? 0;
  const all = listWays(values, thing);
  const ways = chosen.way && all.includes(chosen.way) ? [chosen.way] : all;
  const plans = ways.flatMap((way) =>
    (way.type === 'set-piece' ? DISTANCES : DISTANCES.slice(0, 1)).map((distance): Plan => ({
      distance,
      ...guessTimes(thing, way, headlinerSeconds, here),
      ...chosen,
      way,
      venue,
    })),
  );
  const present = here.length > 0 ? plans.filter((plan) => putIn(values, thing, plan)?.size === 0) : [];
  // A bill that has only this one also fits the weaker ways, which come before.
  return (all[0].type === 'bill' ? present.at(-1) : present.at(0)) ?? plans[0];
}
