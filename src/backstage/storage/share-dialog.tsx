import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PACK_LIMITS } from '../../content/packs/limits';
import { readPackFile } from '../../content/packs/pack-file';
import { createPackLink } from '../../content/packs/pack-link';
import { countOf } from '../../text/format';
import { formatCount } from '../../ui/format';
import { describeClash, type PackActions, type PackReply } from '../../ui/packs/pack-actions';
import { useNameQuestion } from '../../ui/packs/use-name-question';
import { copyText, download, isPageOnLoopback } from '../../ui/sharing';
import { useStore } from '../../ui/use-store';
import { listEdited } from '../editing/editing-store';
import { slugOf } from '../editing/operations';
import { listIconNames, listThings } from '../editing/things';
import { useBackstage, useCheckResult, useEditing } from '../shell/context';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { useAsync } from '../widgets/hooks';
import { ProblemList } from '../widgets/problem-list';
import { NameInUse } from './confirmations';
import { NameField, Reply } from './dialog-parts';
import { packOfEdits } from './work-pack';
import type { WorkStore } from './work-store';

/** Past this, some chat programs cut a message. */
const SHORT_LINK_CHARACTERS = 2000;

interface PrintedPack {
  file: Blob;
  /** Why the game would refuse it. */
  causes: string[];
  /** Undefined if it is refused, or too long. */
  link: string | undefined;
}

/** Undefined while there is nothing to share, and while the latest edit is being printed. */
function usePrintedPack(name: string): PrintedPack | undefined {
  const { checker, icons } = useBackstage();
  const state = useEditing((whole) => whole);
  const { value, isPending } = useAsync(async () => {
    const edited = listEdited(state);
    if (edited.length === 0 || name === '') return undefined;
    const things = listThings(state.values).filter(({ path }) => edited.includes(path));
    const pack = packOfEdits(state, name, await icons.outlinesOf(listIconNames(things)));
    const file = new Blob([JSON.stringify(pack, null, 1), '\n'], { type: 'application/json' });
    const errors = (await checker.checkLatest()).errors.length;
    const { causes } = await readPackFile(file);
    if (errors > 0) causes.push(`It has ${countOf(errors, 'error')}.`);
    return { file, causes, link: causes.length > 0 ? undefined : await createPackLink(location.href, file) };
  }, [state.values, state.originals, name]);
  return isPending ? undefined : value;
}

function describeLink({ link, causes }: PrintedPack): string {
  if (causes.length > 0) return `There is no link while the game would refuse the pack. ${causes.join(' ')}`;
  if (!link) return `It needs more than a link’s ${formatCount(PACK_LIMITS.linkCharacters)} characters. Send the file.`;
  return [
    'The whole pack is in the link. It shows what it holds, and asks before it installs.',
    link.length > SHORT_LINK_CHARACTERS &&
      `It has ${formatCount(link.length)} characters: if a chat cuts it, send the file.`,
    isPageOnLoopback() && 'Your game runs on this computer alone, so a friend pastes the link under Packs in theirs.',
  ]
    .filter(Boolean)
    .join(' ');
}

export interface ShareDialogProps {
  work: WorkStore;
  packs: PackActions;
  close: () => void;
}

/** The project as a pack: a link, a file, or installed in this browser. */
export function ShareDialog({ work, packs, close }: ShareDialogProps): VNode {
  const { router } = useBackstage();
  const edited = listEdited(useEditing((state) => state));
  const name = useStore(work.store, (state) => state.name).trim();
  const printed = usePrintedPack(name);
  const problems = useCheckResult().problems.filter(
    ({ file, severity }) => severity === 'error' || edited.includes(file),
  );
  const [reply, say] = useState<PackReply>();
  const [isInstalling, setInstalling] = useState(false);
  const { question, add } = useNameQuestion(packs);
  useEffect(() => router.store.subscribe(close), []);

  async function copy(link: string): Promise<void> {
    const isCopied = await copyText(link);
    say({
      message: isCopied ? 'The link is copied.' : 'The browser would not copy it. Click the link and copy it by hand.',
    });
  }

  /** Unfinished work is exported too, since the file may be its only copy. */
  function exportPack({ file, causes }: PrintedPack): void {
    const fileName = `${slugOf(name)}.pack.json`;
    download(fileName, file);
    say(
      causes.length > 0
        ? { message: `Exported as ${fileName}, but the game will refuse it as it is.`, causes }
        : { message: `Exported as ${fileName}. Players import it under Packs, on the title.` },
    );
  }

  async function install({ file }: PrintedPack): Promise<void> {
    say({ message: 'Checking…' });
    setInstalling(true);
    const added = await add(file);
    setInstalling(false);
    if (!added) return say({ message: 'Nothing was changed.' });
    if (added.causes.length > 0) return say({ message: 'The game refuses it.', causes: added.causes });
    const installed = added.renamedTo ?? name;
    const clashes = (await packs.listClashes()).filter(({ winner }) => winner === installed).map(describeClash);
    say({
      message: `${installed} is now on in this browser. Close this, and press To the game.`,
      causes: clashes.length > 0 ? clashes : undefined,
    });
  }

  const lack = edited.length === 0 ? 'There is nothing to share yet.' : name === '' ? 'Give the pack a name.' : '';
  return (
    <Dialog title="Share this project" close={close} class="bs-work">
      <NameField label="Pack name" work={work} />
      {problems.length > 0 && (
        <section class="bs-options bs-share-problems" aria-label="What the checks find" tabIndex={0}>
          <ProblemList problems={problems} />
        </section>
      )}
      <div class="bs-ways">
        <Button
          look="primary"
          glyph="link"
          label="Copy link"
          isDisabled={!printed?.link}
          onPress={() => void copy(printed!.link!)}
        />
        <div class="bs-stack">
          <input
            type="text"
            readOnly
            aria-label="The link"
            value={printed?.link ?? ''}
            onFocus={(event) => event.currentTarget.select()}
          />
          <small>{printed ? describeLink(printed) : lack || 'Packing…'}</small>
        </div>
        <Button glyph="export" label="Export the pack" isDisabled={!printed} onPress={() => exportPack(printed!)} />
        <small>One file, to send or to keep. Players import it under Packs, on the title.</small>
        <Button
          glyph="play"
          label="Add to my game"
          isDisabled={!printed || isInstalling}
          onPress={() => void install(printed!)}
        />
        <small>Installs it in this browser, to play as a friend would.</small>
      </div>
      <Reply reply={reply} />
      {question && <NameInUse question={question} />}
    </Dialog>
  );
}
