import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { envelopeSchema } from '../../content/availability';
import { AVAILABILITIES } from '../../content/entry';
import { Icon } from '../../ui/pieces/icon';
import { isEdited } from '../editing/editing-store';
import { findOwner, type Thing } from '../editing/things';
import { helpOfChoice } from '../forms/labels';
import { SchemaForm } from '../forms/schema-form';
import { Action } from '../pieces/action';
import { ProblemList } from '../pieces/problem-list';
import { useBackstage, useEditing, useEdition } from '../shell/context';
import { counted, inWords } from '../words';
import { isKind } from './kind-groups';
import { NewParts } from './new-parts';
import type { Order } from './new-thing';
import { DeleteDialog, RenameDialog } from './thing-dialogs';

function Availability({ thing: { path, availability } }: { thing: Thing }): VNode {
  const { editing } = useBackstage();
  const { description } = envelopeSchema.shape.availability;
  return (
    <div class="bs-segments" role="group" aria-label="Availability">
      {AVAILABILITIES.map((each) => (
        <Action
          key={each}
          label={inWords(each)}
          hint={helpOfChoice(description, AVAILABILITIES, each)}
          isOn={each === availability}
          onPress={() => {
            editing.setField(path, ['availability'], each === 'available' ? undefined : each);
            editing.closeStep();
          }}
        />
      ))}
    </div>
  );
}

/** Under the form, where its coming and going moves no field. It also tells of what an edit here breaks elsewhere. */
function Troubles({ path }: { path: string }): VNode | null {
  const problems = useEdition().problems.filter(({ file, severity }) => file === path || severity === 'error');
  if (problems.length === 0) return null;
  return (
    <section class="bs-troubles bs-side bs-stack" aria-label="What the checks find">
      <h3>{counted(problems.length, 'problem')}</h3>
      <ProblemList problems={problems} />
    </section>
  );
}

export function Editor({ thing, create }: { thing: Thing; create: (order: Order) => void }): VNode {
  const { editing } = useBackstage();
  const state = useEditing((whole) => whole);
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const { path, kind, name } = thing;
  const icon = thing.icon ?? findOwner(state.values, thing)?.icon;
  const isReadable = state.values.get(path) !== null;
  return (
    <section class="bs-editor" aria-label="Form">
      <header>
        {icon && <Icon name={icon} />}
        <div class="bs-grow">
          <h2>{name}</h2>
          <small>{path}</small>
        </div>
        {isKind(kind) && isReadable && <Availability thing={thing} />}
        <div class="bs-row bs-tight">
          <Action
            look="bare"
            sign="undo"
            label="Revert the whole file"
            isDisabled={!state.originals.has(path) || !isEdited(state, path)}
            onPress={() => editing.revert(`Revert ${name}`, [path])}
          />
          {isKind(kind) && (
            <>
              <Action
                look="bare"
                sign="copy"
                label="Duplicate"
                isDisabled={!isReadable}
                onPress={() => create({ kind, copyOf: thing })}
              />
              <Action
                look="bare"
                sign="rename"
                label="Rename"
                isDisabled={!isReadable}
                onPress={() => setDialog('rename')}
              />
              <Action look="bare" sign="bin" label="Delete" onPress={() => setDialog('delete')} />
            </>
          )}
        </div>
      </header>
      <div class="bs-pane">
        {isReadable ? (
          <SchemaForm path={path} />
        ) : (
          <p class="bs-empty">This file cannot be read. Mend it in a text editor.</p>
        )}
      </div>
      <Troubles path={path} />
      <NewParts thing={thing} create={create} />
      {dialog === 'rename' && <RenameDialog thing={thing} close={close} />}
      {dialog === 'delete' && <DeleteDialog thing={thing} close={close} />}
    </section>
  );
}
