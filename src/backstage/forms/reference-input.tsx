import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { valueAt } from '../../content/json-values';
import { Icon } from '../../ui/pieces/icon';
import { useStore } from '../../ui/use-store';
import { type FileValues, findThing, type Thing } from '../editing/things';
import { useBackstage, useEditing } from '../shell/context';
import { Link, routeToField } from '../shell/link';
import { singular, toLabel } from '../text';
import { Button } from '../widgets/button';
import { Glyph } from '../widgets/glyph';
import { type Option, Picker } from '../widgets/picker';
import { type FieldBinding, useForm } from './form-context';
import { textOf } from './inputs';
import { Row } from './row';

function optionOfThing(values: FileValues, { path, id, name, icon, availability }: Thing): Option {
  const blurb = textOf(valueAt(values.get(path), ['blurb']));
  return { value: id, name, icon, detail: availability === 'available' ? blurb : `${toLabel(availability)}. ${blurb}` };
}

/** Another thing or an icon, chosen by its name. */
export function ReferenceInput(binding: FieldBinding): VNode {
  const { icons, audioPreview } = useBackstage();
  const { listChoices } = useForm();
  const values = useEditing((state) => state.values);
  useStore(icons.store, ({ isSetLoaded }) => isSetLoaded);
  const [isOpen, setOpen] = useState(false);
  const { value, label, isOptional, set } = binding;
  const kind = binding.meta.refersTo!;
  const isIcon = kind === 'icons';
  const thing = findThing(values, kind, value);
  const icon = isIcon ? textOf(value) : thing?.icon;
  const hear = kind === 'sounds' ? (id: string): void => void audioPreview.play(kind, id) : undefined;

  const listOptions = (): Option[] =>
    isIcon
      ? icons.names.map((name) => ({ value: name, name: toLabel(name), icon: name }))
      : listChoices(binding).map((id) => optionOfThing(values, findThing(values, kind, id)!));
  const open = (): void => {
    if (isIcon) void icons.loadSet();
    setOpen(true);
  };
  return (
    <Row binding={binding}>
      {(control) => (
        <>
          <button
            {...control}
            type="button"
            class="bs-input bs-reference"
            aria-haspopup="dialog"
            aria-describedby={`${control.id}-value ${control['aria-describedby']}`}
            onClick={open}
          >
            {icon && <Icon name={icon} />}
            <span id={`${control.id}-value`}>{thing?.name ?? (toLabel(textOf(value)) || 'None')}</span>
            <Glyph name="choose" />
          </button>
          {thing && hear && (
            <Button look="bare" glyph="sound" label={`Hear ${thing.name}`} onPress={() => hear(thing.id)} />
          )}
          {thing && (
            <Link to={routeToField(thing.path)} class="bs-button bs-button-bare" label={`Open ${thing.name}`}>
              <Glyph name="open" />
            </Link>
          )}
          {isOptional && value !== undefined && (
            <Button look="bare" glyph="remove" label={`Clear ${label}`} onPress={() => set(undefined)} />
          )}
          {isOpen && (
            <Picker
              title={`Choose the ${singular(kind)}`}
              options={listOptions()}
              current={value}
              isGrid={isIcon}
              pick={set}
              sample={hear}
              close={() => setOpen(false)}
            />
          )}
        </>
      )}
    </Row>
  );
}
