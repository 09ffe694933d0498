import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { valueAt } from '../../content/json-values';
import { Icon } from '../../ui/pieces/icon';
import { useStore } from '../../ui/use-store';
import { findThing, type Thing, type Values } from '../editing/things';
import { Action } from '../pieces/action';
import { type Option, Picker } from '../pieces/picker';
import { Sign } from '../pieces/sign';
import { useBackstage, useEditing } from '../shell/context';
import { Link, placeOfField } from '../shell/link';
import { inWords, singular } from '../words';
import { type Slot, useForm } from './form-context';
import { textOf } from './inputs';
import { Row } from './row';

function optionOfThing(values: Values, { path, id, name, icon, availability }: Thing): Option {
  const blurb = textOf(valueAt(values.get(path), ['blurb']));
  return { value: id, name, icon, detail: availability === 'available' ? blurb : `${inWords(availability)}. ${blurb}` };
}

/** Another thing or an icon, chosen by its name. */
export function ReferenceInput(slot: Slot): VNode {
  const { icons, speaker } = useBackstage();
  const { listChoices } = useForm();
  const values = useEditing((state) => state.values);
  useStore(icons.store, ({ isSetLoaded }) => isSetLoaded);
  const [isOpen, setOpen] = useState(false);
  const { value, label, isOptional, set } = slot;
  const kind = slot.meta.refersTo!;
  const isIcon = kind === 'icons';
  const thing = findThing(values, kind, value);
  const icon = isIcon ? textOf(value) : thing?.icon;
  const hear = kind === 'sounds' ? (id: string): void => void speaker.play(kind, id) : undefined;

  const listOptions = (): Option[] =>
    isIcon
      ? icons.names.map((name) => ({ value: name, name: inWords(name), icon: name }))
      : listChoices(slot).map((id) => optionOfThing(values, findThing(values, kind, id)!));
  const open = (): void => {
    if (isIcon) void icons.loadSet();
    setOpen(true);
  };
  return (
    <Row slot={slot}>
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
            <span id={`${control.id}-value`}>{thing?.name ?? (inWords(textOf(value)) || 'None')}</span>
            <Sign name="choose" />
          </button>
          {thing && hear && (
            <Action look="bare" sign="sound" label={`Hear ${thing.name}`} onPress={() => hear(thing.id)} />
          )}
          {thing && (
            <Link to={placeOfField(thing.path)} class="bs-button bs-button-bare" label={`Open ${thing.name}`}>
              <Sign name="open" />
            </Link>
          )}
          {isOptional && value !== undefined && (
            <Action look="bare" sign="remove" label={`Clear ${label}`} onPress={() => set(undefined)} />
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
