import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PACK_LIMITS } from '../../content/packs/limits';
import type { Pack } from '../../content/packs/pack';
import { readPackFile } from '../../content/packs/pack-file';
import { download } from '../../ui/download';
import { describeClash, type PackActions, type PackReply } from '../../ui/packs/pack-actions';
import { useNameQuestion } from '../../ui/packs/use-name-question';
import { useFilePicker } from '../../ui/use-file-picker';
import { useStore } from '../../ui/use-store';
import { listEdited } from '../editing/editing-store';
import { slugOf } from '../editing/operations';
import { listIconNames, listThings } from '../editing/things';
import { useBackstage, useEditing } from '../shell/context';
import { countOf } from '../text';
import { Button } from '../widgets/button';
import { Confirmation, Dialog } from '../widgets/dialog';
import { Bin } from './bin';
import { ChangeList } from './change-list';
import { NameInUse, Overwrites } from './confirmations';
import { editsOfPack, listOverwrites, packOfEdits } from './work-pack';
import type { WorkStore } from './work-store';

export interface WorkDialogProps {
  work: WorkStore;
  packs: PackActions;
  firstReply: PackReply | undefined;
  close: () => void;
}

/** All the edits, and what can be done with them as a pack. */
export function WorkDialog({ work, packs, firstReply, close }: WorkDialogProps): VNode {
  const { editing, checker, icons, router } = useBackstage();
  const edited = listEdited(useEditing((state) => state));
  const { name, hasStorageFailed } = useStore(work.store, (state) => state);
  const [reply, say] = useState(firstReply);
  const [isDiscarding, setDiscarding] = useState(false);
  const [toOpen, setToOpen] = useState<Pack>();
  const { question, add } = useNameQuestion(packs);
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
    const errors = (await checker.checkLatest()).errors.length;
    const causes = [
      ...(await readPackFile(file)).causes,
      ...(errors > 0 ? [`It has ${countOf(errors, 'error')}.`] : []),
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
    const added = await add(await printPack());
    if (!added) return say({ message: 'Nothing was changed.' });
    if (added.causes.length > 0) return say({ message: 'The game refuses it.', causes: added.causes });
    const installed = added.renamedTo ?? name.trim();
    const clashes = (await packs.listClashes()).filter(({ winner }) => winner === installed).map(describeClash);
    say({
      message: `${installed} is now on in this browser’s game.`,
      causes: clashes.length > 0 ? clashes : undefined,
    });
  }

  function openPack(pack: Pack, keepsEdits: boolean): void {
    setToOpen(undefined);
    work.keepIcons(pack.icons);
    if (edited.length === 0) work.rename(pack.name);
    editing.apply(`Open ${pack.name}`, editsOfPack(editing.state, pack, keepsEdits));
    say({ message: `${pack.name} is added to your work. Undo takes it off again.` });
  }

  function offerPack(pack: Pack): void {
    if (listOverwrites(editing.state, pack).length > 0) setToOpen(pack);
    else openPack(pack, false);
  }

  async function openFile(file: File): Promise<void> {
    const { pack, causes } = await readPackFile(file);
    if (pack) offerPack(pack);
    else say({ message: 'It cannot be opened, and nothing was changed.', causes });
  }

  function discardAll(): void {
    setDiscarding(false);
    // Icons stay in the work store, so the bin needs none.
    work.putInBin(packOfEdits(editing.state, name, {}));
    editing.revert('Discard all changes', edited);
    say(undefined);
  }

  const picker = useFilePicker((file) => void openFile(file));
  const isEmpty = edited.length === 0 || name.trim() === '';
  return (
    <Dialog title="Your changes" close={close} class="bs-work">
      <p class={hasStorageFailed ? 'bs-note bs-error' : 'bs-faint'}>
        {hasStorageFailed
          ? 'This browser will not store them. Export them before you close the tab.'
          : 'This browser keeps them as you go.'}
      </p>
      <ChangeList />
      <Bin work={work} restore={offerPack} />
      <label class="bs-row">
        Pack name
        <input
          type="text"
          class="bs-grow"
          maxLength={PACK_LIMITS.nameCharacters}
          value={name}
          onInput={(event) => work.rename(event.currentTarget.value)}
        />
      </label>
      <div role="status">
        {reply && (
          <div class={`bs-note ${reply.causes ? 'bs-error' : ''}`}>
            {[reply.message, ...(reply.causes ?? [])].map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
        )}
      </div>
      <footer>
        <Button
          look="danger"
          label="Discard all"
          isDisabled={edited.length === 0}
          onPress={() => setDiscarding(true)}
        />
        <span class="bs-grow" />
        <Button label="Open a pack" onPress={picker.open} />
        {picker.input}
        <Button label="Add to my game" isDisabled={isEmpty} onPress={() => void install()} />
        <Button
          look="primary"
          glyph="export"
          label="Export the pack"
          isDisabled={isEmpty}
          onPress={() => void exportPack()}
        />
      </footer>
      {question && <NameInUse question={question} />}
      {toOpen && (
        <Overwrites
          pack={toOpen}
          open={(keepsEdits) => openPack(toOpen, keepsEdits)}
          cancel={() => setToOpen(undefined)}
        />
      )}
      {isDiscarding && (
        <Confirmation
          title="Discard all changes?"
          cancel={() => setDiscarding(false)}
          answers={[{ label: 'Discard', look: 'danger', onPress: discardAll }]}
        >
          <p>Your work on {countOf(edited.length, 'file')} goes into the bin, from which it can be brought back.</p>
        </Confirmation>
      )}
    </Dialog>
  );
}
