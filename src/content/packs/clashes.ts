// Finds the fields where one pack overrides another.
import { ContentDocument, type ContentFile } from '../document';
import { formatPath } from '../problem';
import { listOverridden } from './merge';
import { fileWithPack, type Pack, pathsOfPack, readPack } from './pack';

export interface Clash {
  /** Indexes into the packs. The winner is the later one. */
  loser: number;
  winner: number;
  file: string;
  /** Such as `schedule[2].cap`. An empty one is the whole file. */
  places: string[];
}

/** The packs are in the order in which they are applied. One that cannot be read clashes with nothing. */
export function findClashes(files: readonly ContentFile[], packTexts: readonly string[]): Clash[] {
  const packs = packTexts.map((text) => readPack(text).pack);
  return packs.flatMap((earlier, loser) =>
    packs.flatMap((later, winner) =>
      earlier && later && loser < winner
        ? clashesOfPair(files, earlier, later).map((clash) => ({ loser, winner, ...clash }))
        : [],
    ),
  );
}

function clashesOfPair(files: readonly ContentFile[], earlier: Pack, later: Pack): Pick<Clash, 'file' | 'places'>[] {
  const laterPaths = new Set(pathsOfPack(later));
  return pathsOfPack(earlier)
    .filter((file) => laterPaths.has(file))
    .flatMap((file) => {
      const shipped = files.find(({ path }) => path === file);
      // A change to another pack's new file builds on that pack.
      if (!shipped && file in earlier.added && file in later.changed) return [];
      const base = shipped && new ContentDocument(shipped).value;
      const lost = listOverridden(base, fileWithPack(base, earlier, file), (value) => fileWithPack(value, later, file));
      return lost.length > 0 ? { file, places: lost.map(formatPath) } : [];
    });
}
