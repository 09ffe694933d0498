import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { z } from 'zod';
import { isRecord, withValueAt } from '../../content/json-values';
import { toLabel } from '../text';
import { Button } from '../widgets/button';
import { fillIn } from './fill-in';
import { type FieldBinding, useForm } from './form-context';
import { NewKey } from './new-key';
import { isLong, Section } from './section';
import { shapeOf } from './shape';

/** Entries of one shape, by name. */
export function RecordGroup(binding: FieldBinding): VNode {
  const { Field, listChoices, suggest, shows } = useForm();
  const { field, label, set } = binding;
  const record = binding.core as z.ZodRecord;
  const value = isRecord(binding.value) ? binding.value : {};
  const choices = listChoices(shapeOf(record.keyType)).map(String);
  const needsAll = !record.safeParse({}).success;
  const keys = [...new Set([...(needsAll ? choices : []), ...Object.keys(value)])];
  const [added, setAdded] = useState<string>();
  const add = (key: string): void => {
    setAdded(key);
    set(withValueAt(value, [key], fillIn(record.valueType, undefined, suggest)));
  };
  const remover = (key: string): VNode | undefined =>
    needsAll && choices.includes(key) ? undefined : (
      <Button
        look="bare"
        glyph="remove"
        label={`Remove ${key}`}
        onPress={() => set(withValueAt(value, [key], undefined))}
      />
    );
  return (
    <Section binding={binding}>
      {keys.map((key) => (
        <Field
          key={key}
          schema={record.valueType}
          parent={binding}
          field={[...field, key]}
          label={choices.includes(key) ? toLabel(key) : key}
          actions={remover(key)}
          startsFolded={key !== added && isLong(value)}
        />
      ))}
      {!shows && <NewKey label={label} choices={choices} taken={keys} add={add} />}
    </Section>
  );
}
