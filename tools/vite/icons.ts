// The game-icons set is 6 MB. The site holds only the icons that content and the interface name: those that the title
// needs in `virtual:game-icons`, and the others in `virtual:later-icons`.
import { visit } from 'jsonc-parser';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { ContentFile } from '../../src/content/document';
import { didYouMean, nearestOf } from '../../src/content/problem';
import { ICONS, type IconSet, outlinesOfSet, STAT_ICONS } from '../../src/ui/icons';
import { readContentFolder, SHIPPED_CONTENT_FOLDER } from '../lib/content-folder';
import svgpath from 'svgpath';

const MODULE_ID = 'virtual:game-icons';
const LATER_ID = 'virtual:later-icons';
const NAMES_ID = 'virtual:game-icon-names';
/** Points snap to this many of an icon's 512 units. That is under a pixel on a card, and it saves over half of the bytes. */
const GRID = 2;

/** Reads on past bad syntax, which the game reports better than a failed build could. */
function listContentIcons({ text }: ContentFile, under?: string): string[] {
  const names: string[] = [];
  visit(text, {
    onLiteralValue(value: unknown, _offset, _length, _line, _column, pathTo) {
      if (typeof value !== 'string' || pathTo().at(-1) !== 'icon') return;
      if (under === undefined || pathTo().includes(under)) names.push(value);
    },
  });
  return names;
}

export function readIconSet(): Map<string, string> {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  return outlinesOfSet(JSON.parse(readFileSync(file, 'utf8')) as IconSet);
}

/** Path data by name. A name in content that is not in the set brings the nearest, for the game's checks to suggest. */
export function pickIcons(files: readonly ContentFile[]): Record<string, string> {
  const set = readIconSet();
  const known = [...set.keys()];
  const inContent = files
    .flatMap((file) => listContentIcons(file))
    .map((name) => (set.has(name) ? name : nearestOf(name, known)));
  return Object.fromEntries(
    [...Object.values(ICONS), ...Object.values(STAT_ICONS), ...inContent].map((name) => {
      const path = set.get(name);
      if (!path) throw new Error(`src/ui/icons.ts: There is no icon "${name}".${didYouMean(name, known)}`);
      return [
        name,
        svgpath(path)
          .scale(1 / GRID)
          .rel()
          .round(0)
          .scale(GRID)
          .toString(),
      ];
    }),
  );
}

/** The title has the interface's icons, and those on the scenery's posters. */
function splitIcons(files: readonly ContentFile[]): Record<'first' | 'later', Record<string, string>> {
  const onPosters = files.flatMap((file) => listContentIcons(file, 'posters'));
  const forTitle = new Set([...Object.values(ICONS), ...onPosters]);
  const icons = Object.entries(pickIcons(files));
  return {
    first: Object.fromEntries(icons.filter(([name]) => forTitle.has(name))),
    later: Object.fromEntries(icons.filter(([name]) => !forTitle.has(name))),
  };
}

export function gameIcons(contentFolder = SHIPPED_CONTENT_FOLDER): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => ([MODULE_ID, LATER_ID, NAMES_ID].includes(id) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${NAMES_ID}`) return `export default ${JSON.stringify([...readIconSet().keys()])};`;
      if (id !== `\0${MODULE_ID}` && id !== `\0${LATER_ID}`) return undefined;
      const files = readContentFolder(contentFolder);
      for (const { path } of files) this.addWatchFile(join(contentFolder, path));
      return `export default ${JSON.stringify(splitIcons(files)[id === `\0${LATER_ID}` ? 'later' : 'first'])};`;
    },
    // A file that did not exist when the icons were picked is not among those watched.
    hotUpdate({ type, modules }) {
      const icons = [MODULE_ID, LATER_ID].flatMap((id) => this.environment.moduleGraph.getModuleById(`\0${id}`) ?? []);
      return type === 'create' && icons.length > 0 ? [...modules, ...icons] : undefined;
    },
  };
}
