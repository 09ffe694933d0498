import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { z } from 'zod';
import { withValueAt } from '../../content/json-values';
import { Action } from '../pieces/action';
import { fillIn } from './fill-in';
import type { Slot } from './form-context';
import { unitOf } from './labels';
import { readNumber } from './read-number';
import { type ControlProps, Row } from './row';
import { lengthsOf, rangeOf } from './shape';
import { createScale } from './slider-scale';

const LIMITS = new Intl.NumberFormat('en', { maximumFractionDigits: 6 });

function Unit({ unit }: { unit: string }): VNode {
  return (
    <span class="bs-unit" title={unit.startsWith('u') ? 'A u is about a metre: a Performer is nearly two.' : undefined}>
      {unit}
    </span>
  );
}

interface NumberBoxProps extends Partial<ControlProps> {
  'aria-label'?: string;
  value: unknown;
  isOptional?: boolean;
  set: (value: number | undefined) => void;
}

/** What is typed stays as typed until the focus leaves, so that "0." and "-" can be on their way to a number. */
function NumberBox({ value, isOptional, set, ...control }: NumberBoxProps): VNode {
  const [typing, setTyping] = useState<{ text: string; over: unknown }>();
  const shown = typing && typing.over === value ? typing.text : (JSON.stringify(value) ?? '');
  const isUnread = shown !== '' && readNumber(shown) === undefined;
  const type = (text: string): void => {
    const number = readNumber(text);
    const isTaken = number !== undefined || (isOptional && text.trim() === '');
    setTyping({ text, over: isTaken ? number : value });
    if (isTaken) set(number);
  };
  const nudge = (event: KeyboardEvent): void => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction || typeof value !== 'number') return;
    event.preventDefault();
    const decimals = shown.split('.')[1]?.length ?? 0;
    type((value + direction * (event.shiftKey ? 10 : 1) * 10 ** -decimals).toFixed(decimals));
  };
  return (
    <input
      {...control}
      type="text"
      inputMode="decimal"
      class="bs-number"
      autocomplete="off"
      placeholder={isOptional ? 'none' : undefined}
      title={isUnread ? 'This is not a number, such as 12 or 0.5.' : undefined}
      aria-invalid={isUnread || control['aria-invalid']}
      value={shown}
      onInput={(event) => type(event.currentTarget.value)}
      onKeyDown={nudge}
      onBlur={() => setTyping(undefined)}
    />
  );
}

export function NumberInput(slot: Slot): VNode {
  const { core, name, meta, value, isOptional, set, label } = slot;
  const range = rangeOf(core as z.ZodNumber);
  const { min, max } = range;
  const isBounded = max - min < Number.MAX_SAFE_INTEGER;
  const scale = createScale(range);
  // The unit stands beside the box already.
  const help = /^In \S+\.$/.test(meta.description ?? '') && unitOf(name, meta.description) ? '' : meta.description;
  return (
    <Row slot={slot} help={help}>
      {(control) => (
        <>
          <NumberBox {...control} value={value} isOptional={isOptional} set={set} />
          <Unit unit={meta.unitIn?.(slot.holder.value) ?? unitOf(name, meta.description)} />
          {isBounded && (
            <span class="bs-slider">
              <small>{LIMITS.format(min)}</small>
              <input
                type="range"
                tabIndex={-1}
                aria-label={`Slider for ${label}`}
                min={0}
                max={1}
                step="any"
                value={scale.shareOf(typeof value === 'number' ? value : min)}
                onInput={(event) => set(scale.valueOf(event.currentTarget.valueAsNumber))}
              />
              <small>{LIMITS.format(max)}</small>
            </span>
          )}
        </>
      )}
    </Row>
  );
}

/** A list of numbers, such as a point, on one line. */
export function NumbersInput(slot: Slot): VNode {
  const { core, name, meta, value, set, label } = slot;
  const list = core as z.ZodArray<z.ZodNumber>;
  const { min, max } = lengthsOf(list);
  const written = (
    Array.isArray(value) && value.length >= min ? value : fillIn(list, value, () => undefined)
  ) as unknown[];
  return (
    <Row slot={slot}>
      {(control) => (
        <span class="bs-row bs-wrapping">
          {written.map((number, index) => (
            <NumberBox
              key={index}
              {...(index === 0 ? control : { 'aria-label': `${label}, number ${index + 1}` })}
              value={number}
              set={(typed) => set(withValueAt(written, [index], typed))}
            />
          ))}
          <Unit unit={unitOf(name, `${meta.description} ${list.element.description}`)} />
          {written.length < max && (
            <Action
              look="bare"
              sign="add"
              label={`Add to ${label}`}
              onPress={() => set([...written, fillIn(list.element, written.at(-1), () => undefined)])}
            />
          )}
          {written.length > min && (
            <Action
              look="bare"
              sign="remove"
              label={`Remove the last of ${label}`}
              onPress={() => set(written.slice(0, -1))}
            />
          )}
        </span>
      )}
    </Row>
  );
}
