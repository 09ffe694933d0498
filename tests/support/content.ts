import { parse } from 'jsonc-parser';
import { Catalog } from '../../src/content/catalog';
import { CONFIGS, KINDS } from '../../src/content/kinds';
import { deepFreeze } from '../../src/core/freeze';
import { loadContentFolder, readContentFolder } from '../../tools/lib/content-folder';

export const shippedFiles = readContentFolder();

export const shippedText = (path) => shippedFiles.find((file) => file.path === path).text;

/**
 * The shipped files with some changed, one layer of edits after another.
 * An edit is new text, null to delete, or a function that alters the value.
 */
export function filesWith(...layers) {
  const texts = new Map(shippedFiles.map(({ path, text }) => [path, text]));
  for (const [path, edit] of layers.flatMap((edits) => Object.entries(edits))) {
    if (edit === null) texts.delete(path);
    else if (typeof edit === 'string') texts.set(path, edit);
    else {
      const value = parse(texts.get(path));
      edit(value);
      texts.set(path, JSON.stringify(value, null, 2));
    }
  }
  return [...texts].map(([path, text]) => ({ path, text }));
}

export const SHIPPED = loadContentFolder();

/** The shipped content with those edits. Only the edited files are read and checked, which is far quicker. */
export function contentWith(...layers) {
  const texts = new Map(filesWith(...layers).map(({ path, text }) => [path, text]));
  const content = { ...SHIPPED };
  for (const path of new Set(layers.flatMap(Object.keys))) {
    const [folder, id] = path.replace('.json', '').split('/');
    const read = (schema) => deepFreeze(schema.parse(parse(texts.get(path))));
    if (folder === 'config') {
      content.config = { ...content.config, [id]: read(CONFIGS[id]) };
    } else {
      const others = content[folder].list.filter((thing) => thing.id !== id);
      content[folder] = new Catalog(texts.has(path) ? [...others, read(KINDS[folder])] : others);
    }
  }
  return {
    ...content,
    arms: new Catalog([...content.weapons.list, ...content.showstoppers.list, ...content.strikes.list]),
    bestiary: new Catalog([...content.enemies.list, ...content.elites.list, ...content.headliners.list]),
  };
}
