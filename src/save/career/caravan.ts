// Guineas, and what they buy. Each edit is pure and checks its own terms, since it may be applied to what another tab has left.
import type { Content } from '../../content/catalog';
import type { Costume } from '../../content/schemas/costume';
import type { Wagon } from '../../content/schemas/wagon';
import { type Earned, listLocked, listLockedInPool } from '../../content/unlocks';
import type { RunSetup } from '../../sim/state/run';
import type { Career } from './progress';

/** The Box Office grows far faster than a run does, so its root keeps a short run worth playing. */
export function guineasFor({ config: { caravan } }: Content, boxOffice: number): number {
  return Math.min(caravan.mostGuineas, Math.floor(Math.sqrt(boxOffice / caravan.firstGuineaAt)));
}

export function countGuineasEarned({ totals }: Career): number {
  return totals.guineas ?? 0;
}

export function countGuineasLeft(career: Career): number {
  return Math.max(0, countGuineasEarned(career) - career.guineasSpent);
}

export function earnedIn({ feats, wagons }: Career): Earned {
  return { feats: Object.keys(feats), wagons: Object.keys(wagons) };
}

export function ownsWagon(career: Career, id: string): boolean {
  return Object.hasOwn(career.wagons, id);
}

export function canBuy(career: Career, { id, price }: Wagon): boolean {
  return !ownsWagon(career, id) && price <= countGuineasLeft(career);
}

export function buyWagon(career: Career, wagon: Wagon, time: number): Career {
  if (!canBuy(career, wagon)) return career;
  return { ...career, wagons: { ...career.wagons, [wagon.id]: time }, guineasSpent: career.guineasSpent + wagon.price };
}

/** Only such a wagon is named in a run's setup, and can be parked. */
export function changesRuns({ attraction, spares }: Wagon): boolean {
  return attraction !== undefined || Object.values(spares).some((count) => count > 0);
}

export function parkWagon(career: Career, id: string, isParked: boolean): Career {
  const others = career.parked.filter((each) => each !== id);
  return { ...career, parked: isParked ? [...others, id] : others };
}

export function countShelfSpace({ wagons }: Content, career: Career): number {
  return wagons.list.reduce((sum, { id, shelfSpace }) => sum + (ownsWagon(career, id) ? shelfSpace : 0), 0);
}

/** What is gone from the game takes no space. */
export function listShelved(content: Content, career: Career): string[] {
  const present = career.shelved.filter((id) => content.weapons.has(id) || content.items.has(id));
  return present.slice(0, countShelfSpace(content, career));
}

export function shelve(content: Content, career: Career, id: string, isShelved: boolean): Career {
  const others = career.shelved.filter((each) => each !== id);
  if (!isShelved) return { ...career, shelved: others };
  const hasRoom = listShelved(content, career).length < countShelfSpace(content, career);
  return hasRoom ? { ...career, shelved: [...others, id] } : career;
}

export function listOpenCostumes(content: Content, career: Career): Costume[] {
  const locked = listLocked(content, 'costumes', earnedIn(career));
  return content.costumes.list.filter(({ id }) => !locked.includes(id));
}

/** At most one for each Performer. */
export function listWornCostumes(content: Content, career: Career): Costume[] {
  return listOpenCostumes(content, career).filter(({ id, performer }) => career.costumes[performer] === id);
}

/** With no costume, they wear their usual one. */
export function wearCostume(career: Career, performer: string, costume: string | undefined): Career {
  const { [performer]: _, ...others } = career.costumes;
  return { ...career, costumes: costume ? { ...others, [performer]: costume } : others };
}

/** All that a career brings to a run from the menus. */
export function careerTerms(content: Content, career: Career): Pick<RunSetup, 'pool' | 'locked' | 'wagons'> {
  const locked = listLockedInPool(content, earnedIn(career));
  const wagons = content.wagons.list
    .filter((wagon) => changesRuns(wagon) && ownsWagon(career, wagon.id) && !career.parked.includes(wagon.id))
    .map(({ id }) => id);
  return {
    pool: locked.length === listLockedInPool(content).length ? 'starting' : 'full',
    locked: [...new Set([...locked, ...listShelved(content, career)])].sort(),
    ...(wagons.length > 0 && { wagons }),
  };
}
