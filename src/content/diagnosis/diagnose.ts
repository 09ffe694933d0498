// Checks on the game as a whole. They need content without errors, and what they find is only ever a warning.
import type { Entry } from '../availability';
import type { Content } from '../catalog';
import { isSameValue } from '../json-values';
import { CONCERNS, type Finding, type Problem } from '../problem';
import { findIdleModifiers } from './idle-modifiers';
import { findNeverOffered } from './never-offered';
import { findNeverPlaced } from './never-placed';
import { findNeverUnlocked } from './never-unlocked';
import { findOutOfReach } from './out-of-reach';
import { findSilences } from './silences';
import { findIdleGuards, findUnreached } from './unreached';

/** A check that needs a higher layer, such as the arena generator. */
export type ExtraCheck = (content: Content) => Finding[];

/** Worst first. */
export function diagnose(
  content: Content,
  entries: readonly Entry[],
  excluded: ReadonlySet<Entry>,
  extraCheck?: ExtraCheck,
): Problem[] {
  const byName = new Map(entries.map((entry) => [`${entry.folder}/${entry.id}`, entry]));
  const findings = [
    ...findNeverUnlocked(content),
    ...findNeverOffered(content),
    ...findUnreached(byName, excluded),
    ...findNeverPlaced(content),
    ...findOutOfReach(content),
    ...findIdleGuards(content),
    ...findIdleModifiers(content),
    ...findSilences(content),
  ];
  const isNew = ({ folder, id, path }: Finding): boolean =>
    !findings.some((other) => other.folder === folder && other.id === id && isSameValue(other.path, path));
  return [...findings, ...(extraCheck?.(content).filter(isNew) ?? [])]
    .sort((a, b) => CONCERNS.indexOf(a.concern) - CONCERNS.indexOf(b.concern))
    .map(({ concern, folder, id, path, message }) => ({
      ...byName.get(`${folder}/${id}`)!.document.problemAt(path, message, 'warning'),
      concern,
    }));
}
