import type { Content } from '../content/catalog';
import type { ConfigName } from '../content/kinds';
import { hashData } from '../core/hash';
import { RULES_FINGERPRINT } from './kernel/built/rules';

/** Two games with the same fingerprints play the same commands alike. */
export interface PlayFingerprints {
  /** Of the simulation's code. */
  rules: string;
  /** Of the content that the simulation reads, with any packs. */
  content: string;
}

/** No tick reads these, so a new look or sound leaves replays playable. */
export const UNPLAYED_KINDS: readonly (keyof Content)[] = [
  'attack-looks',
  'builds',
  'costumes',
  'feats',
  'flourishes',
  'instruments',
  'models',
  'moods',
  'motions',
  'music',
  'packs',
  'shells',
  'sounds',
  'weapon-looks',
];
export const UNPLAYED_CONFIGS: readonly ConfigName[] = ['announcer', 'camera', 'cues', 'feel', 'flow', 'mix', 'rumble'];

const cache = new WeakMap<Content, PlayFingerprints>();

export function playFingerprintsOf(content: Content): PlayFingerprints {
  if (!cache.has(content)) {
    const { config, bestiary: _bestiary, arms: _arms, ...catalogs } = content;
    const kinds = Object.entries(catalogs).filter(([kind]) => !UNPLAYED_KINDS.includes(kind as keyof Content));
    const tunings = Object.entries(config).filter(([name]) => !UNPLAYED_CONFIGS.includes(name as ConfigName));
    const played = [Object.fromEntries(kinds.map(([kind, { list }]) => [kind, list])), Object.fromEntries(tunings)];
    cache.set(content, Object.freeze({ rules: RULES_FINGERPRINT, content: hashData(played) }));
  }
  return cache.get(content)!;
}
