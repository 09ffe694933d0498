import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Pack } from '../../content/packs/pack';
import { readPackFile } from '../../content/packs/pack-file';
import type { PackReply } from '../../ui/packs/pack-actions';
import { useFilePicker } from '../../ui/use-file-picker';
import { useBackstage } from '../shell/context';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { ChangeList } from './change-list';
import { Overwrites } from './confirmations';
import { Reply, StorageNote } from './dialog-parts';
import { editsOfPack, listOverwrites } from './work-pack';
import type { WorkStore } from './work-store';

export interface ChangesDialogProps {
  work: WorkStore;
  firstReply: PackReply | undefined;
  close: () => void;
}

export function ChangesDialog({ work, firstReply, close }: ChangesDialogProps): VNode {
  const { editing, router } = useBackstage();
  const [reply, say] = useState(firstReply);
  const [toMerge, setToMerge] = useState<Pack>();
  useEffect(() => router.store.subscribe(close), []);

  function merge(pack: Pack, keepsEdits: boolean): void {
    setToMerge(undefined);
    work.keepIcons(pack.icons);
    editing.apply(`Merge in ${pack.name}`, editsOfPack(editing.state, pack, keepsEdits));
    say({ message: `${pack.name} is added to this project. Undo takes it off again.` });
  }

  async function mergeFile(file: File): Promise<void> {
    const { pack, causes } = await readPackFile(file);
    if (!pack) say({ message: 'It cannot be opened, and nothing was changed.', causes });
    else if (listOverwrites(editing.state, pack).length > 0) setToMerge(pack);
    else merge(pack, false);
  }

  const picker = useFilePicker((file) => void mergeFile(file));
  return (
    <Dialog title="Your changes" close={close} class="bs-work">
      <StorageNote work={work} />
      <ChangeList />
      <Reply reply={reply} />
      <footer>
        <Button label="Merge in a pack" hint="Add a pack's file to this project" onPress={picker.open} />
        {picker.input}
      </footer>
      {toMerge && (
        <Overwrites
          pack={toMerge}
          open={(keepsEdits) => merge(toMerge, keepsEdits)}
          cancel={() => setToMerge(undefined)}
        />
      )}
    </Dialog>
  );
}
