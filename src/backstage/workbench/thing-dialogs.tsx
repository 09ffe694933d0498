import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { countOf } from '../../text/format';
import { type EditResult, idFromName, planRemoval, rename } from '../editing/operations';
import { listUses, type Thing } from '../editing/things';
import { useBackstage, useEditing } from '../shell/context';
import { singular } from '../text';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { type CreateRequest, listStarts, makeThing } from './new-thing';
import { UseList } from './used-by';

export const MAX_NAME_CHARACTERS = 40;

interface NameDialogProps {
  title: string;
  verb: string;
  kind: string;
  own?: Thing;
  firstName?: string;
  make: (name: string) => EditResult;
  close: () => void;
  children: ComponentChildren;
}

export function NameDialog({ title, verb, kind, own, firstName = '', make, close, children }: NameDialogProps): VNode {
  const { editing, router } = useBackstage();
  const [name, setName] = useState(firstName.slice(0, MAX_NAME_CHARACTERS));
  const isNamed = name.trim() !== '';
  const submit = (event: Event): void => {
    event.preventDefault();
    const { changes, path } = make(name);
    editing.apply(`${verb} ${own?.name ?? name}`, changes);
    // Challenges are listed in two tools, and everything else only in the Workbench.
    const backstage = kind === 'challenges' ? router.route.backstage : 'workbench';
    router.go({ backstage, file: path }, own ? 'replace' : 'push');
    close();
  };
  return (
    <Dialog title={title} close={close}>
      <form onSubmit={submit}>
        <label class="bs-stack">
          Name
          <input
            type="text"
            data-autofocus
            autocomplete="off"
            maxLength={MAX_NAME_CHARACTERS}
            value={name}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {children}
        <footer>
          <small class="bs-grow">
            {isNamed && `${kind}/${idFromName(editing.state.values, kind, name, own)}.json`}
          </small>
          <Button label="Cancel" onPress={close} />
          <button class="bs-button bs-button-primary" disabled={!isNamed}>
            {verb}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

export function CreateDialog({ request, close }: { request: CreateRequest; close: () => void }): VNode {
  const { kind, copyOf } = request;
  const values = useEditing((state) => state.values);
  const { templates, things: others } = listStarts(values, kind);
  const [start, setStart] = useState(copyOf?.path ?? templates[0]?.name ?? others[0]?.path ?? '');
  const make = (name: string): EditResult => makeThing(values, request, name, start);
  return (
    <NameDialog
      title={`New ${singular(kind)}`}
      verb="Create"
      kind={kind}
      firstName={copyOf && `${copyOf.name} copy`}
      make={make}
      close={close}
    >
      <label class="bs-stack">
        Start from
        <select value={start} onChange={(event) => setStart(event.currentTarget.value)}>
          {templates.length > 0 && (
            <optgroup label="A template">
              {templates.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </optgroup>
          )}
          {start === '' && <option value="">The required fields alone</option>}
          <optgroup label="A copy">
            {others.map(({ path, name }) => (
              <option key={path} value={path}>
                {name}
              </option>
            ))}
          </optgroup>
        </select>
      </label>
    </NameDialog>
  );
}

export function RenameDialog({ thing, close }: { thing: Thing; close: () => void }): VNode {
  const { values, originals } = useEditing((state) => state);
  const uses = listUses(values, thing).length;
  return (
    <NameDialog
      title={`Rename ${thing.name}`}
      verb="Rename"
      kind={thing.kind}
      own={thing}
      firstName={thing.name}
      make={(name) => rename(values, thing, name)}
      close={close}
    >
      <p>The file takes the new name{uses > 0 && `, and ${countOf(uses, 'reference')} to it will follow`}.</p>
      {originals.has(thing.path) && (
        <p class="bs-note bs-warning">
          Saves and packs know it by its file’s name. To change only what players read, edit the form instead.
        </p>
      )}
    </NameDialog>
  );
}

export function DeleteDialog({ thing, close }: { thing: Thing; close: () => void }): VNode {
  const { editing, router, announce } = useBackstage();
  const { going, blockers } = planRemoval(editing.state.values, thing);
  const owned = going.slice(1).map(({ name, kind }) => `${name} (${singular(kind)})`);
  const remove = (): void => {
    editing.apply(`Delete ${thing.name}`, new Map(going.map(({ path }) => [path, undefined])));
    router.go({ backstage: router.route.backstage });
    announce(`${thing.name} is deleted. Undo brings it back.`);
    close();
  };
  return (
    <Dialog title={`Delete ${thing.name}?`} close={close}>
      {blockers.length > 0 ? (
        <>
          <p>It cannot be deleted while these use it{owned.length > 0 && ', or something that belongs to it'}:</p>
          <div class="bs-options">
            <UseList uses={blockers} />
          </div>
        </>
      ) : (
        <p>{owned.length > 0 ? `These belong to it, and go with it: ${owned.join(', ')}.` : 'Nothing uses it.'}</p>
      )}
      <footer>
        <Button label="Cancel" onPress={close} />
        <Button look="danger" label="Delete" isDisabled={blockers.length > 0} onPress={remove} />
      </footer>
    </Dialog>
  );
}
