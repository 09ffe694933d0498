import type { Content } from '../../content/catalog';
import type { Archive } from '../../save/archive';
import { previewSave } from '../../save/preview';
import { printExport, printStored } from '../../save/save-file';
import type { SaveDesk } from '../../ui/career/save-desk';
import type { PackDesk } from '../../ui/packs/pack-desk';
import type { GameView } from '../../view/game-view';
import type { GameFlow } from '../flow/game-flow';
import { describeAsSearch } from '../launch-options';
import { addCarriedPacks } from './add-carried-packs';

export function createSaveDesk(
  content: Content,
  archive: Archive,
  packs: PackDesk,
  flow: GameFlow,
  view: GameView,
  canvas: HTMLCanvasElement,
): SaveDesk {
  return {
    state: archive.state,
    discardRun: (name) => archive.discardRun(name),
    async exportSave() {
      await packs.refresh();
      // A pack that has been removed or replaced since this visit began is still the one that is being played.
      const others = packs.state.getState().packs.filter(({ name }) => !packs.running.some((on) => on.name === name));
      const known = [...packs.running, ...others].sort((a, b) => a.addedAt - b.addedAt);
      return printExport(await archive.readAll(), known);
    },
    exportDamaged: async () => printStored(await archive.readDamaged()),
    discardDamaged: () => archive.discardDamaged(),
    restoreReplaced: () => archive.restoreReplaced(),
    discardReplaced: () => archive.discardReplaced(),
    previewImport: (file) => previewSave(file, archive),
    addPacks: (carried) => addCarriedPacks(packs, carried),
    linkToRun: () => new URL(describeAsSearch(flow.show!.world.state.setup, content), location.href).href,
    photograph() {
      // The canvas keeps its pixels only until the end of the task that drew them.
      view.render();
      return createImageBitmap(canvas);
    },
  };
}
