import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { checkModel } from '../../content/checks/models';
import { withValueAt } from '../../content/json-values';
import type { Model } from '../../content/schemas/model';
import { partSchema } from '../../content/schemas/model-part';
import { parseFile } from '../editing/parsed';
import type { Thing } from '../editing/things';
import { SchemaForm } from '../forms/schema-form';
import { useBackstage, useEditing } from '../shell/context';
import { toLabel } from '../text';
import { Button } from '../widgets/button';
import { Segments } from '../widgets/segments';
import type { Tool } from './gizmo';
import {
  type Added,
  colourOf,
  countPainted,
  fieldOf,
  listParts,
  NEW_PARTS,
  partAt,
  type PartPlace,
  withCopiedPart,
  withNewPart,
  withPaintColour,
  withPartColour,
  withPlacing,
} from './model-edits';
import { listCopies, type Picked } from './model-scene';
import './sculpting.css';
import { boundsOf } from './transforms';
import { Viewport } from './viewport';

const TOOLS: readonly [Tool, string, string][] = [
  ['move', 'Move', 'Drag the part, or an arrow (1)'],
  ['turn', 'Turn', 'Drag the part, or a ring (2)'],
  ['scale', 'Scale', 'Drag the part to resize it, or a square to stretch it (3)'],
];

/** The first reason why a file is not a model that can be drawn. */
function faultOf(file: unknown): string | undefined {
  const model = parseFile('models', file);
  const faults = model ? [] : ['A field is out of its range.'];
  if (model) checkModel(model, (_, message) => faults.push(message));
  return faults.at(0);
}

function nameOf(model: Model, place: PartPlace): string {
  const { role, name = role } = model.joints[place.joint];
  const { shape, paint } = partAt(model, place)!;
  return `${toLabel(name)} ${place.part + 1}: ${toLabel(paint).toLowerCase()} ${shape}`;
}

/** Of the parts that are not one of a pair, the one that reaches highest. */
function topmostOf(model: Model, places: readonly PartPlace[]): PartPlace {
  const topOf = (place: PartPlace): number => {
    const copies = listCopies(model, place);
    return copies.length > 1 ? -Infinity : boundsOf(copies[0].part).applyMatrix4(copies[0].placement).max.y;
  };
  return places.reduce((best, place) => (topOf(place) > topOf(best) ? place : best));
}

function Colour({ label, value, set }: { label: string; value: string; set: (colour: string) => void }): VNode {
  const { editing } = useBackstage();
  return (
    <label class="bs-row">
      <input
        type="color"
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
        onChange={() => editing.closeStep()}
      />
      {label}
    </label>
  );
}

export interface SculptorProps {
  /** The model. */
  thing: Thing;
  /** It can only be looked at. */
  isLocked: boolean;
  /** The variant that is shown. */
  look: number;
  setLook: (look: number) => void;
}

/** A model's parts, to pick, move, turn, scale, colour, add and remove. */
export function Sculptor({ thing, isLocked, look: chosenLook, setLook }: SculptorProps): VNode {
  const { editing, announce } = useBackstage();
  const { path } = thing;
  const file = useEditing((state) => state.values.get(path));
  const fault = useMemo(() => faultOf(file), [file]);
  const lastValid = useRef<Model>(undefined);
  if (!fault) lastValid.current = parseFile('models', file);
  const model = lastValid.current;
  const [tool, setTool] = useState<Tool>('move');
  const [wanted, setPicked] = useState<Picked>();
  if (!model) return <p class="bs-empty">Mend the model’s errors first. {fault}</p>;
  const look = Math.min(chosenLook, model.looks - 1);
  const shown = listParts(model).filter((place) => partAt(model, place)!.looks?.includes(look) ?? true);
  const index = shown.findIndex(({ joint, part }) => joint === wanted?.joint && part === wanted.part);
  const picked = index >= 0 ? wanted : undefined;
  const part = partAt(model, picked);
  const canEdit = !isLocked && !fault;

  const pick = (place: (PartPlace & { copy?: number }) | undefined): void => {
    editing.closeStep();
    setPicked(place && { copy: 0, ...place });
  };
  /** Returns whether the model could take the change. */
  const apply = (verb: string, changed: unknown): boolean => {
    const refusal = faultOf(changed);
    if (refusal) announce(refusal);
    else editing.apply(`${verb} a part of ${thing.name}`, new Map([[path, changed]]));
    return !refusal;
  };
  const add = (verb: string, added: Added): void => {
    if (apply(verb, added.file)) pick(added.place);
  };
  const addNew = (name: string): void => {
    const base = picked ?? topmostOf(model, shown.length > 0 ? shown : listParts(model));
    add('Add', withNewPart(file, model, name, { ...base, ...listCopies(model, base)[0] }));
  };
  const remove = (): void => {
    if (picked && apply('Remove', withValueAt(file, fieldOf(picked), undefined))) pick(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { '[': -1, ']': 1 }[event.key];
    const chosenTool = TOOLS.find((_, at) => event.key === String(at + 1));
    if (step) pick(shown.at((Math.max(index, step > 0 ? -1 : 0) + step) % shown.length));
    else if (chosenTool) setTool(chosenTool[0]);
    else if (event.key === 'Delete' || event.key === 'Backspace') remove();
    else if (event.key === 'Escape') pick(undefined);
  };
  const sharers = part ? countPainted(model, part.paint) : 0;
  return (
    <div class="bs-stack bs-sculptor" onFocusOut={() => editing.closeStep()}>
      <div class="bs-row">
        <fieldset class="bs-row bs-grow bs-toolbar" disabled={!canEdit}>
          <Segments label="Tool" value={tool} options={TOOLS} choose={setTool} />
          <select aria-label="Add a part" value="" onChange={(event) => addNew(event.currentTarget.value)}>
            <option value="">Add a part…</option>
            {Object.keys(NEW_PARTS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <select
            class="bs-grow"
            aria-label="Part"
            value={index}
            onChange={(event) => pick(shown[Number(event.currentTarget.value)])}
          >
            <option value={-1}>No part picked</option>
            {shown.map((place, at) => (
              <option key={at} value={at}>
                {nameOf(model, place)}
              </option>
            ))}
          </select>
        </fieldset>
        {model.looks > 1 && (
          <select aria-label="Variant" value={look} onChange={(event) => setLook(Number(event.currentTarget.value))}>
            {Array.from({ length: model.looks }, (_, each) => (
              <option key={each} value={each}>
                Variant {each + 1}
              </option>
            ))}
          </select>
        )}
      </div>
      <Viewport
        model={model}
        look={look}
        tool={tool}
        picked={canEdit ? picked : undefined}
        edit={
          canEdit
            ? {
                pick,
                onKeyDown,
                place(place, placing, isNudge) {
                  const changed = withPlacing(file, model, place, placing);
                  if (isNudge) editing.setField(path, [], changed);
                  else apply(toLabel(tool), changed);
                },
              }
            : undefined
        }
      />
      <fieldset class="bs-row bs-wrapping bs-part-bar" disabled={!canEdit}>
        {picked && part ? (
          <>
            <Colour
              label="Its colour"
              value={colourOf(model, part.paint)}
              set={(colour) => editing.setField(path, [], withPartColour(file, model, picked, colour))}
            />
            {sharers > 1 && (
              <Colour
                label={`All ${sharers} like it`}
                value={colourOf(model, part.paint)}
                set={(colour) => editing.setField(path, [], withPaintColour(file, part.paint, colour))}
              />
            )}
            <span class="bs-grow" />
            <Button
              label="Mirror"
              hint="Also on the other side"
              isOn={part.mirror}
              onPress={() =>
                apply('Mirror', withValueAt(file, [...fieldOf(picked), 'mirror'], !part.mirror || undefined))
              }
            />
            <Button glyph="copy" label="Copy" onPress={() => add('Copy', withCopiedPart(file, model, picked))} />
            <Button glyph="bin" label="Remove" onPress={remove} />
          </>
        ) : (
          <p class="bs-faint">
            {!isLocked && 'Click a part to pick it, and drag it. '}Drag the background to look round.
          </p>
        )}
      </fieldset>
      {fault && <p class="bs-note bs-error">This is the model as it last was. {fault}</p>}
      {picked && !isLocked && (
        <SchemaForm key={index} path={path} within={{ field: fieldOf(picked), schema: partSchema }} />
      )}
    </div>
  );
}
