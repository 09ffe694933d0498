import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { z } from 'zod';
import { Action } from '../pieces/action';
import { useBackstage } from '../shell/context';
import { inWords, singular } from '../words';
import { type Slot, useForm } from './form-context';
import { newEntry } from './new-entry';
import { isLong, Section } from './section';
import { lengthsOf, shapeOf } from './shape';

export function List(slot: Slot): VNode {
  const { editing } = useBackstage();
  const { Field, file, suggest, shows } = useForm();
  const [added, setAdded] = useState<number>();
  const list = slot.core as z.ZodArray;
  const entries: unknown[] = Array.isArray(slot.value) ? slot.value : [];
  const { min, max } = lengthsOf(list);
  const noun = singular(shapeOf(list.element).meta.title ?? (slot.label.endsWith('s') ? slot.label : 'entry'));
  const set = (changed: unknown[]): void => {
    slot.set(changed);
    editing.closeStep();
  };
  const insert = (index: number, entry: unknown): void => {
    setAdded(index);
    set(entries.toSpliced(index, 0, entry));
  };
  const swap = (first: number): void => set(entries.toSpliced(first, 2, entries[first + 1], entries[first]));
  const actionsOf = (index: number): VNode => {
    const name = `${noun} ${index + 1}`;
    return (
      <span class="bs-row bs-tight">
        {entries.length > 1 && (
          <>
            <Action
              look="bare"
              sign="up"
              label={`Move ${name} up`}
              isDisabled={index === 0}
              onPress={() => swap(index - 1)}
            />
            <Action
              look="bare"
              sign="down"
              label={`Move ${name} down`}
              isDisabled={index === entries.length - 1}
              onPress={() => swap(index)}
            />
          </>
        )}
        {entries.length < max && (
          <Action look="bare" sign="copy" label={`Copy ${name}`} onPress={() => insert(index + 1, entries[index])} />
        )}
        {entries.length > min && (
          <Action look="bare" sign="remove" label={`Remove ${name}`} onPress={() => set(entries.toSpliced(index, 1))} />
        )}
      </span>
    );
  };
  const startsFolded = isLong(entries);
  return (
    <Section slot={slot}>
      {entries.map((_, index) => (
        <Field
          key={index}
          schema={list.element}
          holder={slot}
          field={[...slot.field, index]}
          label={`${inWords(noun)} ${index + 1}`}
          actions={actionsOf(index)}
          startsFolded={startsFolded && index !== added}
        />
      ))}
      {entries.length < max && !shows && (
        <div class="bs-add">
          <Action
            sign="add"
            label={`Add ${noun}`}
            onPress={() => insert(entries.length, newEntry(list.element, entries, file, suggest))}
          />
        </div>
      )}
    </Section>
  );
}
