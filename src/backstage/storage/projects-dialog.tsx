import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { PACK_LIMITS } from '../../content/packs/limits';
import { readPackFile } from '../../content/packs/pack-file';
import { countOf } from '../../text/format';
import { formatDateTime } from '../../ui/format';
import type { PackActions, PackReply } from '../../ui/packs/pack-actions';
import { useFilePicker } from '../../ui/use-file-picker';
import { useStore } from '../../ui/use-store';
import { useBackstage } from '../shell/context';
import { addressOf } from '../shell/router';
import { errorMessage } from '../text';
import { Button } from '../widgets/button';
import { Confirmation, Dialog } from '../widgets/dialog';
import { Glyph } from '../widgets/glyph';
import { NameField, Reply, StorageNote } from './dialog-parts';
import type { Project, ProjectStore } from './project-store';
import { recordsOfPack } from './work-pack';
import type { WorkStore } from './work-store';

export interface ProjectsProps {
  /** Of the project that this tab has open. */
  id: string;
  projects: ProjectStore;
  work: WorkStore;
  packs: PackActions;
}

const shownName = (name: string): string => name.trim() || 'Unnamed';

function Shelf({ heading, children }: { heading: string; children: VNode[] }): VNode | null {
  if (children.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h3>{heading}</h3>
      <ul>{children}</ul>
    </section>
  );
}

function Entry({ name, detail, children }: { name: string; detail: string; children: ComponentChildren }): VNode {
  return (
    <li class="bs-project bs-row">
      <span class="bs-grow">
        <b>{shownName(name)}</b> <small>{detail}</small>
      </span>
      {children}
    </li>
  );
}

function NewProject({ create, close }: { create: (name: string) => void; close: () => void }): VNode {
  const [name, setName] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    create(name.trim());
  };
  return (
    <Dialog title="New project" close={close}>
      <form onSubmit={submit}>
        <label class="bs-stack">
          Name
          <input
            type="text"
            data-autofocus
            autocomplete="off"
            maxLength={PACK_LIMITS.nameCharacters}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <p class="bs-faint">It starts from the game as it comes. Your other projects stay as they are.</p>
        <footer>
          <Button label="Cancel" onPress={close} />
          <button class="bs-button bs-button-primary" disabled={name.trim() === ''}>
            Create
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

function ProjectsDialog({ id: openId, projects, work, packs, close }: ProjectsProps & { close: () => void }): VNode {
  const { editing } = useBackstage();
  const others = useStore(projects.store, (state) => state.projects).filter(({ id }) => id !== openId);
  const installed = useStore(packs.state, (state) => state.packs);
  const [reply, say] = useState<PackReply>();
  const [isNaming, setNaming] = useState(false);
  const [toErase, setToErase] = useState<Project>();
  const isBusy = useRef(false);

  /** One request at a time, after this tab's own edits are stored. If it resolves to an id, that project is opened. */
  function run(request: () => Promise<string | void>): void {
    if (isBusy.current) return;
    isBusy.current = true;
    setNaming(false);
    setToErase(undefined);
    void work
      .whenStored()
      .then(request)
      .then(
        (project) => project && location.assign(addressOf({ backstage: 'workbench', project })),
        (error: unknown) =>
          say({ message: 'Nothing was changed. Storage may be full or blocked.', causes: [errorMessage(error)] }),
      )
      .finally(() => (isBusy.current = false));
  }

  useEffect(() => {
    // Another tab may have changed them. A failure shows when something is asked for.
    const refresh = (): void => void Promise.allSettled([projects.load(), packs.refresh()]);
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);

  const openPack = (file: Blob): void =>
    run(async () => {
      const { pack, causes } = await readPackFile(file);
      if (pack) return projects.findOrCreate(pack.name, recordsOfPack(editing.state, pack));
      return say({ message: 'It cannot be opened, and nothing was changed.', causes });
    });
  const picker = useFilePicker(openPack);

  const copyName = `${shownName(work.store.getState().name).slice(0, PACK_LIMITS.nameCharacters - 5)} copy`;
  const binOpenProject = async (): Promise<void> => {
    await projects.putInBin(openId);
    // A project in the bin is passed over, so this opens the next.
    location.replace(addressOf({ backstage: 'workbench' }));
  };
  const describe = ({ changeCount, editedAt }: Project): string =>
    `${countOf(changeCount, 'change')}, edited ${formatDateTime(editedAt)}`;
  return (
    <Dialog title="Projects" close={close} class="bs-work">
      <StorageNote work={work} />
      <div class="bs-row bs-open-project">
        <NameField label="This project" work={work} />
        <Button glyph="copy" label="Make a copy" onPress={() => run(() => projects.duplicate(openId, copyName))} />
        <Button glyph="bin" label="Move to the bin" onPress={() => run(binOpenProject)} />
      </div>
      {/* Rows move up as one goes, so the second click of a double click would take the next. */}
      <div class="bs-options bs-shelves" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
        <Shelf heading="Other projects">
          {others
            .filter(({ binnedAt }) => binnedAt === undefined)
            .map((project) => (
              <Entry key={project.id} name={project.name} detail={describe(project)}>
                <Button label="Open" onPress={() => run(async () => project.id)} />
                <Button
                  look="bare"
                  glyph="bin"
                  label={`Move ${shownName(project.name)} to the bin`}
                  onPress={() => run(() => projects.putInBin(project.id))}
                />
              </Entry>
            ))}
        </Shelf>
        <Shelf heading="Packs in your game">
          {installed.map(({ name, summary, text }) => (
            <Entry key={name} name={name} detail={summary}>
              <Button label="Open as a project" onPress={() => openPack(new Blob([text]))} />
            </Entry>
          ))}
        </Shelf>
        <Shelf heading="Bin">
          {others
            .filter(({ binnedAt }) => binnedAt !== undefined)
            .map((project) => (
              <Entry key={project.id} name={project.name} detail={describe(project)}>
                <Button label="Bring back" onPress={() => run(() => projects.bringBack(project.id))} />
                <Button
                  look="bare"
                  glyph="remove"
                  label={`Delete ${shownName(project.name)} for good`}
                  onPress={() => setToErase(project)}
                />
              </Entry>
            ))}
        </Shelf>
      </div>
      <Reply reply={reply} />
      <footer>
        <Button glyph="folder" label="Open a pack file" hint="It becomes a project of its own" onPress={picker.open} />
        {picker.input}
        <Button look="primary" glyph="add" label="New project" onPress={() => setNaming(true)} />
      </footer>
      {isNaming && <NewProject create={(name) => run(() => projects.create(name))} close={() => setNaming(false)} />}
      {toErase && (
        <Confirmation
          title="Delete this project for good?"
          cancel={() => setToErase(undefined)}
          answers={[{ label: 'Delete', look: 'danger', onPress: () => run(() => projects.erase(toErase.id)) }]}
        >
          <p>
            {shownName(toErase.name)}: {describe(toErase)}. A pack that you exported or installed stays.
          </p>
        </Confirmation>
      )}
    </Dialog>
  );
}

export function ProjectButton(props: ProjectsProps): VNode {
  const name = shownName(useStore(props.work.store, (state) => state.name));
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="bs-button bs-project-button"
        aria-label={`Project: ${name}`}
        aria-haspopup="dialog"
        title="Your projects"
        onClick={() => setOpen(true)}
      >
        <Glyph name="folder" />
        <span>{name}</span>
        <Glyph name="choose" />
      </button>
      {isOpen && <ProjectsDialog {...props} close={() => setOpen(false)} />}
    </>
  );
}
