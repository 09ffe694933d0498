import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { z } from 'zod';
import { ContentDocument } from '../../content/document';
import { asList } from '../editing/parsed';
import { type FieldBinding, useForm } from './form-context';
import { helpOfChoice, labelOfChoice } from './labels';
import { type ControlProps, Row } from './row';
import { choicesOf, shapeOf } from './shape';
import { useRefusal, useTypedText } from './use-typed-text';

const LONGEST_LINE_CHARACTERS = 80;

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

export function TextInput(binding: FieldBinding): VNode {
  const { core, value, isOptional, set } = binding;
  const isLong = ((core as z.ZodString).maxLength ?? 0) > LONGEST_LINE_CHARACTERS;
  const field = {
    class: 'bs-grow',
    value: textOf(value),
    placeholder: isOptional ? 'none' : undefined,
    onInput: ({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void => {
      set(isOptional && text === '' ? undefined : text.replaceAll('\n', ' '));
    },
  };
  return (
    <Row binding={binding}>
      {(control) =>
        isLong ? (
          <textarea {...control} {...field} rows={1} />
        ) : (
          <input {...control} {...field} type="text" autocomplete="off" />
        )
      }
    </Row>
  );
}

export function ColourInput(binding: FieldBinding): VNode {
  const { core, value, isOptional, label } = binding;
  const { refusal, refuse, set } = useRefusal(binding);
  const box = useTypedText(textOf(value), (text) => {
    const colour = text.trim().replace(/^#?/, '#');
    if (isOptional && colour === '#') set(undefined);
    else if (core.safeParse(colour).success) set(colour);
    else refuse(`“${text.slice(0, 24)}” is not a colour, such as #f5b83d.`);
  });
  return (
    <Row binding={binding} refusal={refusal}>
      {(control) => (
        <>
          <input
            type="color"
            aria-label={`Swatch for ${label}`}
            value={textOf(value) || '#000000'}
            onInput={(event) => set(event.currentTarget.value)}
          />
          <input
            {...control}
            type="text"
            class="bs-grow"
            autocomplete="off"
            placeholder={isOptional ? 'none' : undefined}
            value={box.value}
            onInput={box.onInput}
            onKeyDown={box.onKeyDown}
            onBlur={box.onBlur}
          />
        </>
      )}
    </Row>
  );
}

/** A list of texts, one to a line, in letters of one width so that a map keeps its shape. */
export function LinesInput(binding: FieldBinding): VNode {
  const stored = asList(binding.value).map(textOf).join('\n');
  // Blank lines and spaces at the ends are not stored, but stay in the box while it has the focus.
  const [typing, setTyping] = useState<{ text: string; over: string }>();
  const type = (text: string): void => {
    const lines = text.split('\n').flatMap((line) => line.trim() || []);
    setTyping({ text, over: lines.join('\n') });
    binding.set(lines);
  };
  return (
    <Row binding={binding}>
      {(control) => (
        <textarea
          {...control}
          class="bs-grow bs-lines"
          wrap="off"
          spellcheck={false}
          value={typing?.over === stored ? typing.text : stored}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => setTyping(undefined)}
        />
      )}
    </Row>
  );
}

export function SwitchInput(binding: FieldBinding): VNode {
  return (
    <Row binding={binding}>
      {(control) => (
        <input
          {...control}
          type="checkbox"
          checked={binding.value === true}
          onChange={(event) => binding.set(event.currentTarget.checked)}
        />
      )}
    </Row>
  );
}

interface SelectProps extends ControlProps {
  binding: Pick<FieldBinding, 'name' | 'value' | 'isOptional' | 'set'>;
  choices: readonly unknown[];
}

/** A value that is not among the choices is shown as it is, so that its problem makes sense. */
export function Select({ binding: { name, value, isOptional, set }, choices, ...control }: SelectProps): VNode {
  const shown = [...new Set([...(isOptional ? [undefined] : []), ...choices, value])];
  return (
    <select
      {...control}
      value={shown.indexOf(value)}
      onChange={(event) => set(shown[Number(event.currentTarget.value)])}
    >
      {shown.map((choice, index) => (
        <option
          key={textOf(choice)}
          value={index}
          disabled={!choices.includes(choice) && !(isOptional && choice === undefined)}
        >
          {choice === undefined ? 'None' : labelOfChoice(choice, name)}
        </option>
      ))}
    </select>
  );
}

export function ChoiceInput(binding: FieldBinding): VNode {
  const choices = useForm().listChoices(binding);
  return (
    <Row binding={binding} help={helpOfChoice(binding.meta.description, choicesOf(binding.core), binding.value)}>
      {(control) => <Select {...control} binding={binding} choices={choices} />}
    </Row>
  );
}

/** Any number of one set of choices. */
export function ChoicesInput(binding: FieldBinding): VNode {
  const { core, name, value, set } = binding;
  const chosen = asList(value);
  const choices = [...new Set([...useForm().listChoices(shapeOf((core as z.ZodArray).element)), ...chosen])];
  const toggle = (choice: unknown): void =>
    set(chosen.includes(choice) ? chosen.filter((each) => each !== choice) : [...chosen, choice]);
  return (
    <Row binding={binding}>
      {({ id }) => (
        <div class="bs-chips" role="group" aria-labelledby={`${id}-label`}>
          {choices.map((choice) => (
            <label key={textOf(choice)} class="bs-chip">
              <input type="checkbox" checked={chosen.includes(choice)} onChange={() => toggle(choice)} />
              {labelOfChoice(choice, name)}
            </label>
          ))}
        </div>
      )}
    </Row>
  );
}

/** For a field that no other control fits. */
export function JsonInput(binding: FieldBinding): VNode {
  const [mistake, setMistake] = useState<{ text: string; message: string }>();
  const read = (text: string): void => {
    const { value, problems } = new ContentDocument({ path: '', text });
    setMistake(problems.length > 0 ? { text, message: problems[0].message } : undefined);
    if (problems.length === 0) binding.set(value);
  };
  return (
    <Row binding={binding} help={mistake?.message}>
      {(control) => (
        <textarea
          {...control}
          class="bs-grow bs-json"
          value={mistake?.text ?? JSON.stringify(binding.value)}
          onChange={(event) => read(event.currentTarget.value)}
        />
      )}
    </Row>
  );
}
