import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { z } from 'zod';
import { ContentDocument } from '../../content/document';
import { type Slot, useForm } from './form-context';
import { helpOfChoice, labelOfChoice } from './labels';
import { type ControlProps, Row } from './row';
import { choicesOf, shapeOf } from './shape';
import { useRefusal, useTypedText } from './use-typed-text';

const LONGEST_LINE_CHARACTERS = 80;

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

export function TextInput(slot: Slot): VNode {
  const { core, value, isOptional, set } = slot;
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
    <Row slot={slot}>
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

export function ColourInput(slot: Slot): VNode {
  const { core, value, isOptional, label } = slot;
  const { refusal, refuse, set } = useRefusal(slot);
  const box = useTypedText(textOf(value), (text) => {
    const colour = text.trim().replace(/^#?/, '#');
    if (isOptional && colour === '#') set(undefined);
    else if (core.safeParse(colour).success) set(colour);
    else refuse(`“${text.slice(0, 24)}” is not a colour, such as #f5b83d.`);
  });
  return (
    <Row slot={slot} refusal={refusal}>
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
export function LinesInput(slot: Slot): VNode {
  const stored = (Array.isArray(slot.value) ? slot.value.map(textOf) : []).join('\n');
  // Blank lines and spaces at the ends are not stored, but stay in the box while it has the focus.
  const [typing, setTyping] = useState<{ text: string; over: string }>();
  const type = (text: string): void => {
    const lines = text.split('\n').flatMap((line) => line.trim() || []);
    setTyping({ text, over: lines.join('\n') });
    slot.set(lines);
  };
  return (
    <Row slot={slot}>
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

export function SwitchInput(slot: Slot): VNode {
  return (
    <Row slot={slot}>
      {(control) => (
        <input
          {...control}
          type="checkbox"
          checked={slot.value === true}
          onChange={(event) => slot.set(event.currentTarget.checked)}
        />
      )}
    </Row>
  );
}

interface SelectProps extends ControlProps {
  slot: Pick<Slot, 'name' | 'value' | 'isOptional' | 'set'>;
  choices: readonly unknown[];
}

/** A value that is not among the choices is shown as it is, so that its problem makes sense. */
export function Select({ slot: { name, value, isOptional, set }, choices, ...control }: SelectProps): VNode {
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

export function ChoiceInput(slot: Slot): VNode {
  const choices = useForm().listChoices(slot);
  return (
    <Row slot={slot} help={helpOfChoice(slot.meta.description, choicesOf(slot.core), slot.value)}>
      {(control) => <Select {...control} slot={slot} choices={choices} />}
    </Row>
  );
}

/** Any number of one set of choices. */
export function ChoicesInput(slot: Slot): VNode {
  const { core, name, value, set } = slot;
  const chosen: unknown[] = Array.isArray(value) ? value : [];
  const choices = [...new Set([...useForm().listChoices(shapeOf((core as z.ZodArray).element)), ...chosen])];
  const toggle = (choice: unknown): void =>
    set(chosen.includes(choice) ? chosen.filter((each) => each !== choice) : [...chosen, choice]);
  return (
    <Row slot={slot}>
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
export function JsonInput(slot: Slot): VNode {
  const [mistake, setMistake] = useState<{ text: string; message: string }>();
  const read = (text: string): void => {
    const { value, problems } = new ContentDocument({ path: '', text });
    setMistake(problems.length > 0 ? { text, message: problems[0].message } : undefined);
    if (problems.length === 0) slot.set(value);
  };
  return (
    <Row slot={slot} help={mistake?.message}>
      {(control) => (
        <textarea
          {...control}
          class="bs-grow bs-json"
          value={mistake?.text ?? JSON.stringify(slot.value)}
          onChange={(event) => read(event.currentTarget.value)}
        />
      )}
    </Row>
  );
}
