// The files of a new show. Its Acts are its own, so that nothing put into them reaches the game's usual run.
import { valueAt, withValueAt } from '../../content/json-values';
import { ICONS } from '../../ui/icons';
import { create, type EditResult } from '../editing/operations';
import { asList } from '../editing/parsed';
import { describeThing, type FileValues, findFile, RUN_FILE } from '../editing/things';
import { makeThing } from '../workbench/new-thing';

export interface ShowPlan {
  name: string;
  actCount: number;
  mode: 'show' | 'short';
  /** The id of a venue that exists, or the name and start of a new one. */
  venue: string | { name: string; start: string };
}

const NUMERALS = ['', ' II', ' III', ' IV', ' V', ' VI', ' VII', ' VIII', ' IX'];
/** A name has 40 characters, with its numeral. */
const MAX_STEM_CHARACTERS = 35;

const listAt = (file: unknown, key: string): unknown[] => asList(valueAt(file, [key]));

/** A challenge that lists no Acts plays the run's. */
export function listBills(values: FileValues, path: string): unknown[] {
  const own = listAt(values.get(path), 'acts');
  return own.length > 0 ? own : listAt(values.get(RUN_FILE), 'acts').map((act) => ({ act }));
}

/** A copy of the run's Act in that place, which suits the build that a player has by then. It draws nothing. */
function makeOwnAct(values: FileValues, showName: string, index: number, venues: unknown[]): EditResult {
  const usual = listAt(values.get(RUN_FILE), 'acts');
  const source = findFile(values, 'acts', usual.at(index) ?? usual.at(-1));
  const name = showName.trim().slice(0, MAX_STEM_CHARACTERS) + NUMERALS[index];
  return create(values, 'acts', name, { ...source, venues, headliners: [], houseRules: [] });
}

const idOf = ({ path, changes }: EditResult): unknown => valueAt(changes.get(path), ['id']);

/** Adds an Act of its own at the end, in the venue of the one before. */
export function addOwnAct(values: FileValues, path: string): EditResult {
  const bills = listBills(values, path);
  const last = findFile(values, 'acts', valueAt(bills.at(-1), ['act']));
  const venue = valueAt(bills.at(-1), ['venue']) ?? listAt(last, 'venues').at(0);
  const act = makeOwnAct(values, describeThing(path, values.get(path)).name, bills.length, venue ? [venue] : []);
  const show = withValueAt(values.get(path), ['acts'], [...bills, { act: idOf(act) }]);
  return { path, changes: new Map([...act.changes, [path, show]]) };
}

export function makeShow(values: FileValues, { name, actCount, mode, venue }: ShowPlan): EditResult {
  const changes = new Map<string, unknown>();
  const add = (make: (soFar: FileValues) => EditResult): EditResult => {
    const made = make(new Map([...values, ...changes]));
    for (const [path, file] of made.changes) changes.set(path, file);
    return made;
  };
  // The show comes first, so that it has the plain id, which links show.
  const fields = { blurb: 'For one night only.', icon: ICONS.masks, listedUnder: 'shows', mode };
  const { path } = add((soFar) => create(soFar, 'challenges', name, fields));
  const venueId =
    typeof venue === 'string'
      ? venue
      : idOf(add((soFar) => makeThing(soFar, { kind: 'venues' }, venue.name, venue.start)));
  const acts = Array.from({ length: actCount }, (_, index) => ({
    act: idOf(add((soFar) => makeOwnAct(soFar, name, index, [venueId]))),
  }));
  changes.set(path, withValueAt(changes.get(path), ['acts'], acts));
  return { path, changes };
}
