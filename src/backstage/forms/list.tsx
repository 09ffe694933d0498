import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { z } from 'zod';
import { asList } from '../editing/parsed';
import { useBackstage } from '../shell/context';
import { singular, toLabel } from '../text';
import { Button } from '../widgets/button';
import { MoveButtons } from '../widgets/move-buttons';
import { newEntry } from './fill-in';
import { type FieldBinding, useForm } from './form-context';
import { isLong, Section } from './section';
import { lengthsOf, shapeOf } from './shape';

export function List(binding: FieldBinding): VNode {
  const { editing } = useBackstage();
  const { Field, file, suggest, shows } = useForm();
  const [added, setAdded] = useState<number>();
  const list = binding.core as z.ZodArray;
  const entries = asList(binding.value);
  const { min, max } = lengthsOf(list);
  const noun = singular(shapeOf(list.element).meta.title ?? (binding.label.endsWith('s') ? binding.label : 'entry'));
  const set = (changed: unknown[]): void => {
    binding.set(changed);
    editing.closeStep();
  };
  const insert = (index: number, entry: unknown): void => {
    setAdded(index);
    set(entries.toSpliced(index, 0, entry));
  };
  const actionsOf = (index: number): VNode => {
    const name = `${noun} ${index + 1}`;
    return (
      <span class="bs-row bs-tight">
        <MoveButtons name={name} index={index} entries={entries} set={set} />
        {entries.length < max && (
          <Button look="bare" glyph="copy" label={`Copy ${name}`} onPress={() => insert(index + 1, entries[index])} />
        )}
        {entries.length > min && (
          <Button
            look="bare"
            glyph="remove"
            label={`Remove ${name}`}
            onPress={() => set(entries.toSpliced(index, 1))}
          />
        )}
      </span>
    );
  };
  const startsFolded = isLong(entries);
  return (
    <Section binding={binding}>
      {entries.map((_, index) => (
        <Field
          key={index}
          schema={list.element}
          parent={binding}
          field={[...binding.field, index]}
          label={`${toLabel(noun)} ${index + 1}`}
          actions={actionsOf(index)}
          startsFolded={startsFolded && index !== added}
        />
      ))}
      {entries.length < max && !shows && (
        <div class="bs-add">
          <Button
            glyph="add"
            label={`Add ${noun}`}
            onPress={() => insert(entries.length, newEntry(list.element, entries, file, suggest))}
          />
        </div>
      )}
    </Section>
  );
}
