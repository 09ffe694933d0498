import type { VNode } from 'preact';
import { z } from 'zod';
import { valueAt, withValueAt } from '../../content/json-values';
import { formatPath } from '../../content/problem';
import { Action } from '../pieces/action';
import { fillIn } from './fill-in';
import { type Holder, isWithin, type Slot, useForm } from './form-context';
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
function slotOfKey(holder: Holder, key: string, set: Slot['set']): Slot {
  const value = valueAt(holder.value, [key]);
  return { ...NO_SHAPE, holder, field: [...holder.field, key], label: labelOf(key), name: key, value, set };
}

/** Changing the case keeps the fields that the two cases share. */
function CaseChoice({ union, holder }: { union: z.ZodDiscriminatedUnion; holder: Holder }): VNode | null {
  const { suggest, shows } = useForm();
  const tag = union.def.discriminator;
  const slot = slotOfKey(holder, tag, (choice) =>
    holder.set(fillIn(union, withValueAt(holder.value, [tag], choice), suggest)),
  );
  if (shows && !shows(slot.field, NO_SHAPE)) return null;
  return (
    <Row slot={slot} help={groupOf(union, holder.value)?.description} isRevertible={false}>
      {(control) => <Select {...control} slot={slot} choices={[...casesOf(union).keys()]} />}
    </Row>
  );
}

function StrayKey({ holder, name }: { holder: Holder; name: string }): VNode {
  const slot = slotOfKey(holder, name, (value) => holder.set(withValueAt(holder.value, [name], value)));
  return (
    <Row slot={slot}>
      {({ id }) => (
        <>
          <output id={id}>{textOf(slot.value).slice(0, 80)}</output>
          <Action label="Remove" onPress={() => slot.set(undefined)} />
        </>
      )}
    </Row>
  );
}

/** The fields of a group, with no heading. */
export function Members({
  core,
  holder,
  omits = [],
}: {
  core: z.ZodType;
  holder: Holder;
  omits?: readonly string[];
}): VNode {
  const { Field, file, problems, target, shows, suggest } = useForm();
  const union = core instanceof z.ZodDiscriminatedUnion ? core : undefined;
  const group = groupOf(core, holder.value);
  const isOwnRow = (key: string): boolean => !omits.includes(key) && key !== union?.def.discriminator;
  const filled = group ? withFallbacks(group, holder.value) : {};
  const matters = ([key, schema]: [string, z.core.$ZodType]): boolean => {
    const { hasEffect } = shapeOf(schema).meta;
    const place = formatPath([...holder.field, key]);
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
    holder.set(withValueAt(holder.value, [key], fillIn(spare.get(key)!, undefined, suggest)));
  const strays = Object.keys(filled).filter((key) => isOwnRow(key) && !Object.hasOwn(group!.shape, key));
  return (
    <>
      {union && <CaseChoice union={union} holder={holder} />}
      {fields
        .filter(([key]) => !spare.has(key))
        .map(([key, schema]) => (
          <Field key={key} schema={schema} holder={holder} field={[...holder.field, key]} label={labelOf(key)} />
        ))}
      {spare.size > 0 && !shows && <NewKey label="this group" choices={[...spare.keys()]} taken={[]} add={add} />}
      {strays.map((key) => (
        <StrayKey key={key} holder={holder} name={key} />
      ))}
    </>
  );
}

export function Group(slot: Slot): VNode {
  const { Field } = useForm();
  const { core, field } = slot;
  return (
    <Section slot={slot}>
      {core instanceof z.ZodTuple ? (
        core.def.items.map((item, index) => (
          <Field
            key={index}
            schema={item}
            holder={slot}
            field={[...field, index]}
            label={shapeOf(item).meta.title ?? `${slot.label} ${index + 1}`}
          />
        ))
      ) : (
        <Members core={core} holder={slot} />
      )}
    </Section>
  );
}

/** A group or list that may be left out, and is. */
export function Absent(slot: Slot): VNode {
  const { suggest } = useForm();
  return (
    <Row slot={slot}>
      {() => (
        <Action
          sign="add"
          label={`Add ${slot.label.toLowerCase()}`}
          onPress={() => slot.set(fillIn(slot.core, undefined, suggest))}
        />
      )}
    </Row>
  );
}
