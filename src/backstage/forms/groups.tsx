import type { VNode } from 'preact';
import { z } from 'zod';
import { valueAt, withValueAt } from '../../content/json-values';
import { formatPath } from '../../content/problem';
import { Button } from '../widgets/button';
import { fillIn } from './fill-in';
import { type FieldBinding, isWithin, type ParentField, useForm } from './form-context';
import { Select, textOf } from './inputs';
import { labelOf } from './labels';
import { NewKey } from './new-key';
import { Row } from './row';
import { Section } from './section';
import { casesOf, groupOf, shapeOf, withFallbacks } from './shape';

const NO_SHAPE = shapeOf(z.unknown());

/** Past this many groups that are left out, one menu offers them all. */
const MAX_ABSENT_ROWS = 5;

function isOptionalGroup(schema: z.core.$ZodType): boolean {
  const { core, isOptional } = shapeOf(schema);
  return isOptional && [z.ZodObject, z.ZodArray, z.ZodRecord].some((type) => core instanceof type);
}

/** A row for a key that has no field of its own in the schema. */
function bindKey(parent: ParentField, key: string, set: FieldBinding['set']): FieldBinding {
  const value = valueAt(parent.value, [key]);
  return { ...NO_SHAPE, parent, field: [...parent.field, key], label: labelOf(key), name: key, value, set };
}

/** Changing the case keeps the fields that the two cases share. */
function CaseChoice({ union, parent }: { union: z.ZodDiscriminatedUnion; parent: ParentField }): VNode | null {
  const { suggest, shows } = useForm();
  const tag = union.def.discriminator;
  const binding = bindKey(parent, tag, (choice) =>
    parent.set(fillIn(union, withValueAt(parent.value, [tag], choice), suggest)),
  );
  if (shows && !shows(binding.field, NO_SHAPE)) return null;
  return (
    <Row binding={binding} help={groupOf(union, parent.value)?.description} isRevertible={false}>
      {(control) => <Select {...control} binding={binding} choices={[...casesOf(union).keys()]} />}
    </Row>
  );
}

function UnknownKey({ parent, name }: { parent: ParentField; name: string }): VNode {
  const binding = bindKey(parent, name, (value) => parent.set(withValueAt(parent.value, [name], value)));
  return (
    <Row binding={binding}>
      {({ id }) => (
        <>
          <output id={id}>{textOf(binding.value).slice(0, 80)}</output>
          <Button label="Remove" onPress={() => binding.set(undefined)} />
        </>
      )}
    </Row>
  );
}

/** The fields of a group, with no heading. */
export function Members({
  core,
  parent,
  omits = [],
}: {
  core: z.ZodType;
  parent: ParentField;
  omits?: readonly string[];
}): VNode {
  const { Field, file, problems, target, shows, suggest } = useForm();
  const union = core instanceof z.ZodDiscriminatedUnion ? core : undefined;
  const group = groupOf(core, parent.value);
  const isOwnRow = (key: string): boolean => !omits.includes(key) && key !== union?.def.discriminator;
  const filled = group ? withFallbacks(group, parent.value) : {};
  const matters = ([key, schema]: [string, z.core.$ZodType]): boolean => {
    const { hasEffect } = shapeOf(schema).meta;
    const place = formatPath([...parent.field, key]);
    return (
      !hasEffect ||
      Boolean(hasEffect(filled, file)) ||
      target === place ||
      problems.some(({ path }) => isWithin(path, place))
    );
  };
  const fields = Object.entries(group?.shape ?? {}).filter((entry) => isOwnRow(entry[0]) && matters(entry));
  const absent = fields.filter(([key, schema]) => filled[key] === undefined && isOptionalGroup(schema));
  const spare = absent.length > MAX_ABSENT_ROWS ? new Map(absent) : new Map<string, z.core.$ZodType>();
  const add = (key: string): void =>
    parent.set(withValueAt(parent.value, [key], fillIn(spare.get(key)!, undefined, suggest)));
  const unknownKeys = Object.keys(filled).filter((key) => isOwnRow(key) && !Object.hasOwn(group!.shape, key));
  return (
    <>
      {union && <CaseChoice union={union} parent={parent} />}
      {fields
        .filter(([key]) => !spare.has(key))
        .map(([key, schema]) => (
          <Field key={key} schema={schema} parent={parent} field={[...parent.field, key]} label={labelOf(key)} />
        ))}
      {spare.size > 0 && !shows && <NewKey label="this group" choices={[...spare.keys()]} taken={[]} add={add} />}
      {unknownKeys.map((key) => (
        <UnknownKey key={key} parent={parent} name={key} />
      ))}
    </>
  );
}

export function Group(binding: FieldBinding): VNode {
  const { Field } = useForm();
  const { core, field } = binding;
  return (
    <Section binding={binding}>
      {core instanceof z.ZodTuple ? (
        core.def.items.map((item, index) => (
          <Field
            key={index}
            schema={item}
            parent={binding}
            field={[...field, index]}
            label={shapeOf(item).meta.title ?? `${binding.label} ${index + 1}`}
          />
        ))
      ) : (
        <Members core={core} parent={binding} />
      )}
    </Section>
  );
}

/** A group or list that may be left out, and is. */
export function Absent(binding: FieldBinding): VNode {
  const { suggest } = useForm();
  return (
    <Row binding={binding}>
      {() => (
        <Button
          glyph="add"
          label={`Add ${binding.label.toLowerCase()}`}
          onPress={() => binding.set(fillIn(binding.core, undefined, suggest))}
        />
      )}
    </Row>
  );
}
