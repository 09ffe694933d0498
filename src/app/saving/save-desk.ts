import type { Content } from '../../content/catalog';
import type { Archive } from '../../save/archive';
import { previewSave } from '../../save/preview';
import { printSave, printStored } from '../../save/save-file';
import type { SaveDesk } from '../../ui/career/save-desk';
import type { GameView } from '../../view/game-view';
import type { GameFlow } from '../flow/game-flow';
import { describeAsSearch } from '../launch-options';

export function createSaveDesk(
  content: Content,
  archive: Archive,
  flow: GameFlow,
  view: GameView,
  canvas: HTMLCanvasElement,
): SaveDesk {
  return {
    state: archive.state,
    discardRun: (name) => archive.discardRun(name),
    exportSave: async () => printSave(await archive.readAll()),
    exportDamaged: async () => printStored(await archive.readDamaged()),
    discardDamaged: () => archive.discardDamaged(),
    restoreReplaced: () => archive.restoreReplaced(),
    discardReplaced: () => archive.discardReplaced(),
    previewImport: (file) => previewSave(file, archive),
    linkToRun: () => new URL(describeAsSearch(flow.show!.world.state.setup, content), location.href).href,
    photograph() {
      // The canvas keeps its pixels only until the end of the task that drew them.
      view.render();
      return createImageBitmap(canvas);
    },
  };
}
