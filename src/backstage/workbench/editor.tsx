import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { z } from 'zod';
import { AVAILABILITIES, availabilitySchema } from '../../content/availability';
import { type Kind, KINDS } from '../../content/kinds';
import type { Problem } from '../../content/problem';
import { countOf } from '../../text/format';
import { Icon } from '../../ui/pieces/icon';
import { isEdited } from '../editing/editing-store';
import { findOwner, type Thing } from '../editing/things';
import { helpOfChoice } from '../forms/labels';
import { shapeOf } from '../forms/shape';
import { listWays } from '../placing/ways';
import { WhereaboutsLine } from '../placing/whereabouts-line';
import { useBackstage, useCheckResult, useEditing, useRoute } from '../shell/context';
import { singular, toLabel } from '../text';
import { Button } from '../widgets/button';
import { ProblemList } from '../widgets/problem-list';
import { isKind } from './kind-groups';
import type { CreateRequest } from './new-thing';
import { DeleteDialog, RenameDialog } from './thing-dialogs';
import { chooseView, listViews, ViewTabs } from './views';

/** One request for each kind whose schema has an `owner` field that can name this thing. */
function listOwnedKinds({ kind: ownKind, id }: Thing): CreateRequest[] {
  return Object.entries(KINDS).flatMap(([kind, schema]) =>
    Object.entries<z.ZodType>(schema instanceof z.ZodObject ? schema.shape : {}).flatMap(([key, field]) => {
      const { refersTo, isOwner } = shapeOf(field).meta;
      return isOwner && refersTo === ownKind ? { kind: kind as Kind, given: { [key]: id } } : [];
    }),
  );
}

function NewOwnedButtons({ thing, create }: { thing: Thing; create: (request: CreateRequest) => void }): VNode | null {
  const requests = listOwnedKinds(thing);
  if (requests.length === 0) return null;
  return (
    <footer class="bs-row bs-wrapping">
      {requests.map((request) => (
        <Button
          key={request.kind}
          glyph="add"
          label={`New ${singular(request.kind)} for it`}
          onPress={() => create(request)}
        />
      ))}
    </footer>
  );
}

function Availability({ thing: { path, availability } }: { thing: Thing }): VNode {
  const { editing } = useBackstage();
  const { description } = availabilitySchema.shape.availability;
  return (
    <div class="bs-segments" role="group" aria-label="Availability">
      {AVAILABILITIES.map((each) => (
        <Button
          key={each}
          label={toLabel(each)}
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

/** This file's problems, and errors anywhere. It is below the form so that it never moves a field. */
function EditorProblems({ thing, viewId }: { thing: Thing; viewId: string }): VNode | null {
  const isPlaced = listWays(useBackstage().editing.state.values, thing).length > 0;
  const isToldAbove = ({ concern, path }: Problem): boolean =>
    (isPlaced && concern === 'never-met' && path === '') || (viewId === 'paint' && path.startsWith('map['));
  const problems = useCheckResult().problems.filter((problem) =>
    problem.file === thing.path ? !isToldAbove(problem) : problem.severity === 'error',
  );
  if (problems.length === 0) return null;
  return (
    <section class="bs-editor-problems bs-side bs-stack" aria-label="What the checks find">
      <h3>{countOf(problems.length, 'problem')}</h3>
      <ProblemList problems={problems} />
    </section>
  );
}

export function Editor({ thing, create }: { thing: Thing; create: (request: CreateRequest) => void }): VNode {
  const { editing } = useBackstage();
  const state = useEditing((whole) => whole);
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const { path, kind, name } = thing;
  const icon = thing.icon ?? findOwner(state.values, thing)?.icon;
  const isReadable = state.values.get(path) !== null;
  const views = listViews(state.values, thing);
  const view = chooseView(views, useRoute());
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
          <Button
            look="bare"
            glyph="undo"
            label="Revert the whole file"
            isDisabled={!state.originals.has(path) || !isEdited(state, path)}
            onPress={() => editing.revert(`Revert ${name}`, [path])}
          />
          {isKind(kind) && (
            <>
              <Button
                look="bare"
                glyph="copy"
                label="Duplicate"
                isDisabled={!isReadable}
                onPress={() => create({ kind, copyOf: thing })}
              />
              <Button
                look="bare"
                glyph="rename"
                label="Rename"
                isDisabled={!isReadable}
                onPress={() => setDialog('rename')}
              />
              <Button look="bare" glyph="bin" label="Delete" onPress={() => setDialog('delete')} />
            </>
          )}
        </div>
        {isKind(kind) && isReadable && <WhereaboutsLine thing={thing} isPlacing={view.id === 'show'} />}
        {views.length > 1 && <ViewTabs thing={thing} views={views} current={view} />}
      </header>
      <div key={view.id} class="bs-pane">
        {isReadable ? (
          <view.Component thing={thing} />
        ) : (
          <p class="bs-empty">This file cannot be read. Mend it in a text editor.</p>
        )}
      </div>
      <EditorProblems thing={thing} viewId={view.id} />
      <NewOwnedButtons thing={thing} create={create} />
      {dialog === 'rename' && <RenameDialog thing={thing} close={close} />}
      {dialog === 'delete' && <DeleteDialog thing={thing} close={close} />}
    </section>
  );
}
