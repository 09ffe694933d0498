// Which things a player can come across, going by references. It tolerates invalid files.
import { MENTION_ONLY_FOLDERS, ROOT_FOLDERS } from '../../content/diagnosis/unreached';
import { type FileValues, listThings, type Thing, type Use } from '../editing/things';
import { type BillPart, isDrawn, listSlots, listStagings, type Slot, type Staging } from './bookings';

export interface Reach {
  slots: Slot[];
  stagings: Staging[];
  /** By path, each thing that appears, with the uses that bring it on. */
  uses: Map<string, Use[]>;
}

export const BILL_PARTS: Partial<Record<PropertyKey, BillPart>> = {
  venues: 'venue',
  headliner: 'headliner',
  headliners: 'headliner',
  houseRules: 'houseRule',
};

const reachByValues = new WeakMap<FileValues, Reach>();

function bringsOn({ slots, stagings }: Reach, { user, reference: { path, id, isMention } }: Use): boolean {
  if (isMention || path[0] === 'unlocks' || MENTION_ONLY_FOLDERS.includes(user.kind)) return false;
  if (user.kind !== 'acts') return true;
  const part = BILL_PARTS[path[0]];
  if (part) return isDrawn(slots, user.id, part);
  return path[0] !== 'layout' || stagings.some(({ act, layout }) => act === user.id && layout === id);
}

export function findReach(values: FileValues): Reach {
  const known = reachByValues.get(values);
  if (known) return known;
  const reach: Reach = { slots: listSlots(values), stagings: listStagings(values), uses: new Map() };
  const byName = new Map(listThings(values).map((thing) => [`${thing.kind}/${thing.id}`, thing]));
  const isAvailable = (thing: Thing | undefined): boolean => thing?.availability === 'available';
  const isInGame = (thing: Thing): boolean =>
    isAvailable(thing) &&
    thing.references.every(({ kind, id, isOwner }) => !isOwner || isAvailable(byName.get(`${kind}/${id}`)));
  const roots = [...ROOT_FOLDERS, ...MENTION_ONLY_FOLDERS];
  const reached = new Set(listThings(values).filter((thing) => roots.includes(thing.kind) && isInGame(thing)));
  for (const { path } of reached) reach.uses.set(path, []);
  // A set visits what is added to it on the way.
  for (const user of reached) {
    for (const reference of user.references) {
      const used = byName.get(`${reference.kind}/${reference.id}`);
      if (!used || used === user || !isInGame(used) || !bringsOn(reach, { user, reference })) continue;
      if (!reached.has(used)) reach.uses.set(used.path, []);
      reached.add(used);
      reach.uses.get(used.path)!.push({ user, reference });
    }
  }
  reachByValues.set(values, reach);
  return reach;
}
