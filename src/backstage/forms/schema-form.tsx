import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { z } from 'zod';
import { isRecord, isSameValue, valueAt, withValueAt } from '../../content/json-values';
import { schemaOf } from '../../content/paths';
import type { FieldPath } from '../../content/problem';
import { createSuggester, listOffered } from '../editing/suggest';
import { useBackstage, useEditing, useCheckResult, useRoute } from '../shell/context';
import { type FieldProps, type Form, FormContext, isWithin, type FieldBinding, useForm } from './form-context';
import './form.css';
import { Absent, Group, Members } from './groups';
import { ChoiceInput, ChoicesInput, ColourInput, JsonInput, LinesInput, SwitchInput, TextInput } from './inputs';
import { List } from './list';
import { NumberInput, NumbersInput } from './number-input';
import { RecordGroup } from './record-group';
import { ReferenceInput } from './reference-input';
import { choicesOf, lengthsOf, type Shape, shapeOf, withFallbacks } from './shape';

export interface SchemaFormProps {
  /** The content file to edit. */
  path: string;
  /** Leaves out every field, group or list that fails the test. */
  shows?: (field: FieldPath, shape: Shape) => boolean;
  /** Only this group of the file. */
  within?: { field: FieldPath; schema: z.ZodType };
  /** Keys of the file that something else on the page edits. */
  omits?: readonly string[];
}

/** The loader reads these itself, and ids come from names. */
const HIDDEN_KEYS = ['$schema', 'availability', 'id'];

function editorOf({ core, meta, value, isOptional }: FieldBinding): (binding: FieldBinding) => VNode | null {
  if (meta.refersTo) return ReferenceInput;
  if (core instanceof z.ZodNumber) return NumberInput;
  if (core instanceof z.ZodBoolean) return SwitchInput;
  if (meta.isColour) return ColourInput;
  if (core instanceof z.ZodString) return meta.listChoices ? ChoiceInput : TextInput;
  if (choicesOf(core).length > 0) return ChoiceInput;
  if (isOptional && value === undefined) return Absent;
  if (core instanceof z.ZodObject || core instanceof z.ZodDiscriminatedUnion || core instanceof z.ZodTuple)
    return Group;
  if (core instanceof z.ZodRecord) return RecordGroup;
  if (!(core instanceof z.ZodArray)) return JsonInput;
  if (core.element instanceof z.ZodNumber) return NumbersInput;
  const { refersTo, isColour, listChoices } = shapeOf(core.element).meta;
  if (core.element instanceof z.ZodString && !refersTo && !isColour && !listChoices) return LinesInput;
  // A list with room for more entries than there are choices is a sequence, not a set.
  const { max } = lengthsOf(core);
  const isSet = core.element instanceof z.ZodEnum && (max === Infinity || max <= core.element.options.length);
  return isSet ? ChoicesInput : List;
}

/** Reads the value from its parent, so that the fields of a default group can be edited before the file has it. */
function Field({ schema, ...props }: FieldProps): VNode | null {
  const { editing } = useBackstage();
  const { path, original, shows } = useForm();
  const { field, parent } = props;
  const shape = shapeOf(schema);
  if (shows && !shows(field, shape)) return null;
  const set = (value: unknown): void => {
    // A default that the file left out stays left out.
    const isUnsaid = valueAt(original, field) === undefined && isSameValue(value, shape.fallback);
    const written = isUnsaid ? undefined : value;
    if (valueAt(editing.state.values.get(path), parent.field) !== undefined) editing.setField(path, field, written);
    else parent.set(withValueAt(parent.value, field.slice(-1), written));
  };
  const name = String(field.findLast((key) => typeof key === 'string'));
  const binding: FieldBinding = {
    ...props,
    ...shape,
    value: valueAt(parent.value, field.slice(-1)) ?? shape.fallback,
    set,
    name,
  };
  const Editor = editorOf(binding);
  return <Editor {...binding} />;
}

function reveal(form: HTMLElement, target: string): void {
  const holders = [...form.querySelectorAll<HTMLElement>('[data-field]')];
  const nearest = holders.findLast(({ dataset }) => isWithin(target, dataset.field!));
  nearest?.scrollIntoView({ block: 'center' });
  nearest?.querySelector<HTMLElement>('input, select, textarea, .bs-input, button')?.focus({ preventScroll: true });
  nearest?.animate({ backgroundColor: ['#f5b83d55', '#f5b83d00'] }, 1600);
}

/** The whole form of one file, made from its schema. */
export function SchemaForm({ path, shows, within, omits = [] }: SchemaFormProps): VNode | null {
  const { editing } = useBackstage();
  const values = useEditing((state) => state.values);
  const original = useEditing((state) => state.originals.get(path)?.value);
  const problems = useCheckResult().problems.filter(({ file }) => file === path);
  const route = useRoute();
  const target = route.file === path ? route.field : undefined;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (target && element.current) reveal(element.current, target);
  }, [route]);

  const schema = schemaOf(path);
  const file = values.get(path);
  if (!schema || !isRecord(file)) return null;
  const whole = schema instanceof z.ZodObject ? withFallbacks(schema, file) : file;
  const field = within?.field ?? [];
  const form: Form = {
    path,
    file,
    original,
    problems,
    target,
    shows,
    Field,
    listChoices: (shape) => listOffered(values, whole, shape),
    suggest: createSuggester(values, whole),
  };
  return (
    <div ref={element} class="bs-form" onFocusOut={() => editing.closeStep()} onChange={() => editing.closeStep()}>
      <FormContext.Provider value={form}>
        <Members
          core={within?.schema ?? schema}
          parent={{ field, value: valueAt(file, field), set: (value) => editing.setField(path, field, value) }}
          omits={[...HIDDEN_KEYS, ...omits]}
        />
      </FormContext.Provider>
    </div>
  );
}
