import type { Content } from '../../content/catalog';
import { editCareer } from '../../save/career/pack-careers';
import type { ReplayLibrary } from '../../save/replay/replay-library';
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
  library: ReplayLibrary,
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
      const [{ printExport }, { exportReplays }, { HostPacks }] = await Promise.all([
        importSaveFile(),
        import('../../save/replay/replay-transfer'),
        import('../packs/host-packs'),
      ]);
      const records = await repository.readAll();
      const rooms = repository.state.getState().runs.flatMap(({ room }) => room ?? []);
      const lent = await Promise.all(rooms.map((room) => new HostPacks().find(room)));
      // Storage that is blocked holds none, and an export is then the only way to keep the save.
      const replays = await exportReplays(library).catch(() => undefined);
      return printExport(records, [...known, ...lent.flat()], replays);
    },
    exportDamaged: async () => (await importSaveFile()).printStored(await repository.readDamaged()),
    discardDamaged: () => repository.discardDamaged(),
    restoreReplaced: (setAsideAt) => repository.restoreReplaced(setAsideAt),
    discardReplaced: (setAsideAt) => repository.discardReplaced(setAsideAt),
    previewImport: async (file) => (await import('../../save/import-preview')).previewSave(file, repository, library),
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
