// Tells whether today's content is, for the entities of a save, what it was when they were saved.
import type { Content } from '../../content/catalog';
import { hashData } from '../../core/hash';
import { ENTITY_CATALOGS } from './fit-entities';

export interface Fingerprints {
  /** Of everything that an entity can be made of. */
  cast: string;
  /** Of everything else that decides how tough, strong and fast an enemy is. */
  difficulty: string;
}

const known = new WeakMap<Content, Fingerprints>();

export function fingerprintsOf(content: Content): Fingerprints {
  if (!known.has(content)) {
    const { acts, tiers, config } = content;
    known.set(content, {
      cast: hashData(ENTITY_CATALOGS.map((catalog) => content[catalog].list)),
      difficulty: hashData([acts.list, tiers.list, config.run, config['sold-out'], config.crowd.paceSpread]),
    });
  }
  return known.get(content)!;
}
