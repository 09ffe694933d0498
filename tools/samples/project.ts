// A sample of Backstage work: a project as the browser stores it, and the pack that it exports.
import { EditingStore } from '../../src/backstage/editing/editing-store';
import { makeShow } from '../../src/backstage/shows/new-show';
import { ProjectStore } from '../../src/backstage/storage/project-store';
import { packOfEdits } from '../../src/backstage/storage/work-pack';
import { WorkStore } from '../../src/backstage/storage/work-store';
import { listStarts } from '../../src/backstage/workbench/new-thing';
import type { Content } from '../../src/content/catalog';
import { valueAt } from '../../src/content/json-values';
import { pathOf } from '../../src/content/paths';
import type { CarriedPack } from '../../src/save/carried-packs';
import { MemorySaveStore } from '../../src/save/save-store';
import { readContentFolder } from '../lib/content-folder';

const NAME = 'Late Night';
export const SHOW_ID = 'late-night';

/** The steps of a project's history hold Maps, which JSON lacks. */
const printMaps = (_: string, value: unknown): unknown => (value instanceof Map ? { $map: [...value] } : value);

/** A show of its own, a changed number, an entry added to a list, an undone step, and a second project in the bin. */
export async function makeProject(content: Content): Promise<{ storageText: string; pack: CarriedPack }> {
  const storage = new MemorySaveStore();
  const projects = new ProjectStore(storage);
  const editing = new EditingStore(readContentFolder());
  const work = new WorkStore(projects.storageOf(await projects.choose(undefined)), editing);
  await work.open();
  work.rename(NAME);

  const { values } = editing.state;
  const venue = { name: 'Barn', start: listStarts(values, 'venues').templates[0].name };
  editing.apply('New show', makeShow(values, { name: NAME, actCount: 1, mode: 'short', venue }).changes);
  const set = (path: string, field: string, value: unknown): void => {
    editing.setField(path, [field], value);
    editing.closeStep();
  };
  const [weapon, act] = [pathOf('weapons', content.weapons.list[0].id), pathOf('acts', content.config.run.acts[0])];
  const elite = { atSeconds: 7, elite: content.elites.list[0].id, affixCount: 0 };
  set(weapon, 'damage', 321);
  set(act, 'elites', [elite, ...(valueAt(values.get(act), ['elites']) as unknown[])]);
  set(weapon, 'name', 'Undone');
  editing.undo();
  await work.whenStored();
  await projects.putInBin(await projects.create('Binned'));

  return {
    storageText: `${JSON.stringify(Object.fromEntries(storage.values), printMaps)}\n`,
    pack: { name: NAME, text: `${JSON.stringify(packOfEdits(editing.state, NAME, {}), null, 1)}\n` },
  };
}
