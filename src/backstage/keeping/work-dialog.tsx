import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readPackFile } from '../../content/packs/pack-file';
import { addIcons } from '../../ui/add-icons';
import { download } from '../../ui/download';
import type { PackDesk, PackReply } from '../../ui/packs/pack-desk';
import { useFilePicker } from '../../ui/use-file-picker';
import { useStore } from '../../ui/use-store';
import { listEdited } from '../editing/editing-store';
import { slugOf } from '../editing/operations';
import { listIconNames, listThings } from '../editing/things';
import { Action } from '../pieces/action';
import { Dialog } from '../pieces/dialog';
import { useBackstage, useEditing } from '../shell/context';
import { counted } from '../words';
import { ChangeList } from './change-list';
import type { KeptWork } from './kept-work';
import { editsOfPack, packOfEdits } from './work-pack';

export interface WorkDialogProps {
  work: KeptWork;
  packs: PackDesk;
  firstRemark: PackReply | undefined;
  close: () => void;
}

/** All the edits, and what can be done with them as a pack. */
export function WorkDialog({ work, packs, firstRemark, close }: WorkDialogProps): VNode {
  const { editing, checker, icons, router } = useBackstage();
  const edited = listEdited(useEditing((state) => state));
  const { name, isAtRisk } = useStore(work.store, (state) => state);
  const [remark, say] = useState(firstRemark);
  useEffect(() => router.store.subscribe(close), []);

  async function printPack(): Promise<Blob> {
    const things = listThings(editing.state.values).filter(({ path }) => edited.includes(path));
    const pack = packOfEdits(editing.state, name.trim(), await icons.outlinesOf(listIconNames(things)));
    return new Blob([JSON.stringify(pack, null, 1), '\n'], { type: 'application/json' });
  }

  /** Unfinished work is exported too, since the file may be its only copy. */
  async function exportPack(): Promise<void> {
    const file = await printPack();
    const fileName = `${slugOf(name)}.pack.json`;
    download(fileName, file);
    const errors = (await checker.catchUp()).errors.length;
    const causes = [
      ...(await readPackFile(file)).causes,
      ...(errors > 0 ? [`It has ${counted(errors, 'error')}.`] : []),
    ];
    const message = `Exported as ${fileName}`;
    say(
      causes.length > 0
        ? { message: `${message}, but the game will refuse it as it is.`, causes }
        : { message: `${message}. Players import it under Packs, on the title.` },
    );
  }

  async function install(): Promise<void> {
    say({ message: 'Checking…' });
    const causes = await packs.add(await printPack());
    say(
      causes.length > 0
        ? { message: 'The game refuses it.', causes }
        : { message: `${name} is now on in this browser’s game.` },
    );
  }

  async function openPack(file: File): Promise<void> {
    const { pack, causes } = await readPackFile(file);
    if (!pack) return say({ message: 'It cannot be opened, and nothing was changed.', causes });
    addIcons(pack.icons);
    work.keepIcons(pack.icons);
    if (edited.length === 0) work.rename(pack.name);
    editing.apply(`Open ${pack.name}`, editsOfPack(editing.state, pack));
    say({ message: `${pack.name} is laid over your work. Undo takes it off again.` });
  }

  const picker = useFilePicker((file) => void openPack(file));
  const isEmpty = edited.length === 0 || name.trim() === '';
  return (
    <Dialog title="Your changes" close={close} class="bs-work">
      <p class={isAtRisk ? 'bs-note bs-error' : 'bs-faint'}>
        {isAtRisk
          ? 'This browser will not store them. Export them before you close the tab.'
          : 'This browser keeps them as you go.'}
      </p>
      <ChangeList />
      <label class="bs-row">
        Pack name
        <input
          type="text"
          class="bs-grow"
          maxLength={40}
          value={name}
          onInput={(event) => work.rename(event.currentTarget.value)}
        />
      </label>
      <div role="status">
        {remark && (
          <div class={`bs-note ${remark.causes ? 'bs-error' : ''}`}>
            {[remark.message, ...(remark.causes ?? [])].map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
        )}
      </div>
      <footer>
        <Action
          look="danger"
          label="Discard all"
          isDisabled={edited.length === 0}
          onPress={() => editing.revert('Discard all changes', edited)}
        />
        <span class="bs-grow" />
        <Action label="Open a pack" onPress={picker.open} />
        {picker.input}
        <Action label="Add to my game" isDisabled={isEmpty} onPress={() => void install()} />
        <Action
          look="primary"
          sign="export"
          label="Export the pack"
          isDisabled={isEmpty}
          onPress={() => void exportPack()}
        />
      </footer>
    </Dialog>
  );
}
