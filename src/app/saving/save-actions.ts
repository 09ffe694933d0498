import type { Content } from '../../content/catalog';
import { editCareer } from '../../save/career/pack-careers';
import type { SaveRepository } from '../../save/save-repository';
import type { SaveActions } from '../../ui/career/save-actions';
import type { GameView } from '../../view/game-view';
import type { GameFlow } from '../flow/game-flow';
import { describeAsSearch } from '../launch-options';
import type { PackManager } from '../packs/pack-manager';

/** It brings a parser that few visits need. */
const importSaveFile = (): Promise<typeof import('../../save/save-file')> => import('../../save/save-file');

export function createSaveActions(
  content: Content,
  repository: SaveRepository,
  packs: PackManager,
  rulePacks: readonly string[],
  flow: GameFlow,
  view: GameView,
  canvas: HTMLCanvasElement,
): SaveActions {
  return {
    state: repository.state,
    editCareer: (edit) => void repository.editProgress((progress) => editCareer(progress, rulePacks, edit)),
    discardRun: (name) => repository.discardRun(name),
    async exportSave() {
      await packs.refresh();
      // A pack that has been removed or replaced since this visit began is still the one that is being played.
      const others = packs.state.getState().packs.filter(({ name }) => !packs.running.some((on) => on.name === name));
      const known = [...packs.running, ...others].sort((a, b) => a.addedAt - b.addedAt);
      return (await importSaveFile()).printExport(await repository.readAll(), known);
    },
    exportDamaged: async () => (await importSaveFile()).printStored(await repository.readDamaged()),
    discardDamaged: () => repository.discardDamaged(),
    restoreReplaced: () => repository.restoreReplaced(),
    discardReplaced: () => repository.discardReplaced(),
    previewImport: async (file) => (await import('../../save/import-preview')).previewSave(file, repository),
    addPacks: (carried) => packs.addAll(carried),
    linkToRun() {
      const { world, player } = flow.scene!;
      const search = describeAsSearch({ ...world.state.setup, performer: player.performer }, content);
      return new URL(search, location.href).href;
    },
    photograph() {
      // The canvas keeps its pixels only until the end of the task that drew them.
      view.render();
      return createImageBitmap(canvas);
    },
  };
}
