// The game-icons set is 6 MB. `virtual:game-icons` holds only the icons that content and the interface name.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { visit } from 'jsonc-parser';
import type { Plugin } from 'vite';
import type { ContentFile } from '../../src/content/document';
import { didYouMean } from '../../src/content/problem';
import { ICONS } from '../../src/ui/icons';
import { readContentFolder, SHIPPED_CONTENT_FOLDER } from '../lib/content-folder';

const MODULE_ID = 'virtual:game-icons';
const RESOLVED_ID = `\0${MODULE_ID}`;

interface IconUse {
  name: string;
  place: string;
}

/** Reads on past bad syntax, which the game reports better than a failed build could. */
function listContentIcons({ path, text }: ContentFile): IconUse[] {
  const uses: IconUse[] = [];
  visit(text, {
    onLiteralValue(value: unknown, _offset, _length, line, _column, pathTo) {
      if (typeof value === 'string' && pathTo().at(-1) === 'icon') {
        uses.push({ name: value, place: `content/${path}:${line + 1}` });
      }
    },
  });
  return uses;
}

export function readIconSet(): Map<string, string> {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const { icons } = JSON.parse(readFileSync(file, 'utf8')) as { icons: Record<string, { body: string }> };
  // Every icon of this set is a single path.
  return new Map(Object.entries(icons).map(([name, { body }]) => [name, body.split(' d="')[1].split('"')[0]]));
}

/** Path data by name. Throws one error that lists every unknown name. */
export function pickIcons(files: readonly ContentFile[]): Record<string, string> {
  const set = readIconSet();
  const uses = [
    ...Object.values(ICONS).map((name) => ({ name, place: 'src/ui/icons.ts' })),
    ...files.flatMap(listContentIcons),
  ];
  const picked: Record<string, string> = {};
  const complaints: string[] = [];
  for (const { name, place } of uses) {
    const path = set.get(name);
    if (path) picked[name] = path;
    else complaints.push(`${place}: There is no icon "${name}" in game-icons.${didYouMean(name, [...set.keys()])}`);
  }
  if (complaints.length > 0) throw new Error(complaints.join('\n'));
  return picked;
}

export function gameIcons(contentFolder = SHIPPED_CONTENT_FOLDER): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : undefined),
    load(id) {
      if (id !== RESOLVED_ID) return undefined;
      const files = readContentFolder(contentFolder);
      for (const { path } of files) this.addWatchFile(join(contentFolder, path));
      return `export default ${JSON.stringify(pickIcons(files))};`;
    },
    // A file that did not exist when the icons were picked is not among those watched.
    hotUpdate({ type, modules }) {
      const icons = this.environment.moduleGraph.getModuleById(RESOLVED_ID);
      return type === 'create' && icons ? [...modules, icons] : undefined;
    },
  };
}
