import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Unchecked } from '../../content/fields';
import type { Kind } from '../../content/kinds';
import { create, idFromName, type Outcome, planRemoval, rename } from '../editing/operations';
import { listThings, listUses, type Thing } from '../editing/things';
import { Action } from '../pieces/action';
import { Dialog } from '../pieces/dialog';
import { useBackstage, useEditing } from '../shell/context';
import { counted, singular } from '../words';
import { completeTemplate, TEMPLATES } from './templates';
import { UseList } from './use-list';

const MAX_NAME_CHARACTERS = 40;

interface NameDialogProps {
  title: string;
  verb: string;
  kind: string;
  own?: Thing;
  firstName?: string;
  make: (name: string) => Outcome;
  close: () => void;
  children: ComponentChildren;
}

function NameDialog({ title, verb, kind, own, firstName = '', make, close, children }: NameDialogProps): VNode {
  const { editing, router } = useBackstage();
  const [name, setName] = useState(firstName.slice(0, MAX_NAME_CHARACTERS));
  const isNamed = name.trim() !== '';
  const submit = (event: Event): void => {
    event.preventDefault();
    const { changes, path } = make(name);
    editing.apply(`${verb} ${own?.name ?? name}`, changes);
    router.go({ backstage: 'workbench', file: path }, own ? 'replace' : 'push');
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
          <Action label="Cancel" onPress={close} />
          <button class="bs-button bs-button-primary" disabled={!isNamed}>
            {verb}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

export interface Order {
  kind: Kind;
  /** Fields that are already decided, such as the weapon of an upgrade. */
  given?: Unchecked;
  copyOf?: Thing;
}

export function CreateDialog({ order: { kind, given, copyOf }, close }: { order: Order; close: () => void }): VNode {
  const values = useEditing((state) => state.values);
  const templates = TEMPLATES[kind] ?? [];
  const others = listThings(values).filter((thing) => thing.kind === kind);
  const [start, setStart] = useState(copyOf?.path ?? templates[0]?.name ?? others[0]?.path ?? '');
  const make = (name: string): Outcome => {
    const template = templates.find((each) => each.name === start);
    const copied = values.get(start);
    return create(
      values,
      kind,
      name,
      copied ? { ...copied, ...given } : completeTemplate(values, kind, template, given),
    );
  };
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
          <optgroup label="A template">
            {templates.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
            <option value="">The required fields alone</option>
          </optgroup>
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
      <p>The file takes the new name{uses > 0 && `, and ${counted(uses, 'reference')} to it will follow`}.</p>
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
  const parts = going.slice(1).map(({ name }) => name);
  const remove = (): void => {
    editing.apply(`Delete ${thing.name}`, new Map(going.map(({ path }) => [path, undefined])));
    router.go({ backstage: 'workbench' });
    announce(`${thing.name} is deleted. Undo brings it back.`);
    close();
  };
  return (
    <Dialog title={`Delete ${thing.name}?`} close={close}>
      {blockers.length > 0 ? (
        <>
          <p>It cannot be deleted while these use it{parts.length > 0 && ', or something that belongs to it'}:</p>
          <div class="bs-options">
            <UseList uses={blockers} />
          </div>
        </>
      ) : (
        <p>{parts.length > 0 ? `These belong to it, and go with it: ${parts.join(', ')}.` : 'Nothing uses it.'}</p>
      )}
      <footer>
        <Action label="Cancel" onPress={close} />
        <Action look="danger" label="Delete" isDisabled={blockers.length > 0} onPress={remove} />
      </footer>
    </Dialog>
  );
}
