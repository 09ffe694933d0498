import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { z } from 'zod';
import { isRecord, withValueAt } from '../../content/json-values';
import { Action } from '../pieces/action';
import { inWords } from '../words';
import { fillIn } from './fill-in';
import { type Slot, useForm } from './form-context';
import { NewKey } from './new-key';
import { isLong, Section } from './section';
import { choicesOf } from './shape';

/** Entries of one shape, by name. */
export function RecordGroup(slot: Slot): VNode {
  const { Field, suggest, shows } = useForm();
  const { field, label, set } = slot;
  const record = slot.core as z.ZodRecord;
  const value = isRecord(slot.value) ? slot.value : {};
  const choices = choicesOf(record.keyType as z.ZodType).map(String);
  const needsAll = !record.safeParse({}).success;
  const keys = [...new Set([...(needsAll ? choices : []), ...Object.keys(value)])];
  const [added, setAdded] = useState<string>();
  const add = (key: string): void => {
    setAdded(key);
    set(withValueAt(value, [key], fillIn(record.valueType, undefined, suggest)));
  };
  const remover = (key: string): VNode | undefined =>
    needsAll && choices.includes(key) ? undefined : (
      <Action
        look="bare"
        sign="remove"
        label={`Remove ${key}`}
        onPress={() => set(withValueAt(value, [key], undefined))}
      />
    );
  return (
    <Section slot={slot}>
      {keys.map((key) => (
        <Field
          key={key}
          schema={record.valueType}
          holder={slot}
          field={[...field, key]}
          label={choices.includes(key) ? inWords(key) : key}
          actions={remover(key)}
          startsFolded={key !== added && isLong(value)}
        />
      ))}
      {!shows && <NewKey label={label} choices={choices} taken={keys} add={add} />}
    </Section>
  );
}
