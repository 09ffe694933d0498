import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { isSameValue, valueAt } from '../../content/json-values';
import { formatPath, type Problem } from '../../content/problem';
import { useBackstage } from '../shell/context';
import { Button } from '../widgets/button';
import { type FieldBinding, isWithin, useForm } from './form-context';

/** What ties a control to its label, help and problems. */
export interface ControlProps {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

export interface RowProps {
  binding: FieldBinding;
  help?: string;
  /** Why what was typed was not taken. */
  refusal?: string;
  isRevertible?: boolean;
  children: (control: ControlProps) => ComponentChildren;
}

export function Notes({ problems }: { problems: readonly Problem[] }): VNode {
  return (
    <>
      {problems.map(({ severity, message }, index) => (
        <p key={index} class={`bs-note bs-${severity}`}>
          {message}
        </p>
      ))}
    </>
  );
}

/** Shown where a field differs from the file as it was. It puts the old value back. */
export function Revert({ binding: { field, label, fallback, value } }: { binding: FieldBinding }): VNode | null {
  const { editing } = useBackstage();
  const { path, original } = useForm();
  const written = valueAt(original, field);
  const was = written ?? fallback;
  const isInNewEntry = field.some(
    (key, depth) => typeof key === 'number' && valueAt(original, field.slice(0, depth + 1)) === undefined,
  );
  if (original === undefined || isInNewEntry || isSameValue(was, value)) return null;
  const before = was === undefined ? 'left out' : typeof was === 'object' ? 'different' : JSON.stringify(was);
  return (
    <span class="bs-revert">
      <Button
        look="bare"
        glyph="undo"
        label={`Revert ${label}`}
        hint={`It was ${before}. Put that back.`}
        onPress={() => editing.setField(path, field, written)}
      />
    </span>
  );
}

/** A label, a control and its help. */
export function Row({
  binding,
  help = binding.meta.description,
  refusal,
  isRevertible = true,
  children,
}: RowProps): VNode {
  const id = useId();
  const place = formatPath(binding.field);
  const problems = useForm().problems.filter(({ path }) => isWithin(path, place));
  const isInvalid = problems.some(({ severity }) => severity === 'error');
  return (
    <div class="bs-field" data-field={place}>
      <label id={`${id}-label`} for={id}>
        {binding.label}
      </label>
      <div class="bs-control">{children({ id, 'aria-describedby': `${id}-help`, 'aria-invalid': isInvalid })}</div>
      <div class="bs-row">
        {isRevertible && <Revert binding={binding} />}
        {binding.actions}
      </div>
      <div id={`${id}-help`} class="bs-help">
        {help && <small>{help}</small>}
        {refusal && (
          <p class="bs-note bs-error" role="alert">
            {refusal} The value is unchanged.
          </p>
        )}
        <Notes problems={problems} />
      </div>
    </div>
  );
}
