import type { VNode } from 'preact';
import type { z } from 'zod';
import { withValueAt } from '../../content/json-values';
import { isForInputMethod } from '../../core/typed-keys';
import { useBackstage } from '../shell/context';
import { Button } from '../widgets/button';
import { fillIn } from './fill-in';
import type { FieldBinding } from './form-context';
import { unitOf } from './labels';
import { createScale, readNumber } from './numbers';
import { type ControlProps, Row } from './row';
import { lengthsOf, rangeOf } from './shape';
import { useRefusal, useTypedText } from './use-typed-text';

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
  isWhole: boolean;
  isOptional?: boolean;
  set: (value: number | undefined) => void;
  refuse: (why: string) => void;
}

function NumberBox({ value, isWhole, isOptional, set, refuse, ...control }: NumberBoxProps): VNode {
  const { editing } = useBackstage();
  const box = useTypedText(JSON.stringify(value) ?? '', (text) => {
    const read = isOptional && text.trim() === '' ? { number: undefined } : readNumber(text, isWhole);
    if ('refusal' in read) return refuse(read.refusal);
    set(read.number);
    editing.closeStep();
  });
  const pressKey = (event: KeyboardEvent): void => {
    if (isForInputMethod(event)) return;
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const read = readNumber(box.value, isWhole);
    if (!direction || 'refusal' in read) return box.onKeyDown(event);
    event.preventDefault();
    const decimals = isWhole ? 0 : (/[.,](\d*)$/.exec(box.value)?.[1].length ?? 0);
    const text = (read.number + direction * (event.shiftKey ? 10 : 1) * 10 ** -decimals).toFixed(
      Math.min(decimals, 20),
    );
    set(Number(text));
    box.showAs(text, JSON.stringify(Number(text)));
  };
  return (
    <input
      {...control}
      type="text"
      inputMode="decimal"
      class="bs-number"
      autocomplete="off"
      placeholder={isOptional ? 'none' : undefined}
      value={box.value}
      onInput={box.onInput}
      onKeyDown={pressKey}
      onBlur={box.onBlur}
    />
  );
}

export function NumberInput(binding: FieldBinding): VNode {
  const { core, name, meta, value, isOptional, label } = binding;
  const { refusal, refuse, set } = useRefusal(binding);
  const range = rangeOf(core as z.ZodNumber);
  const { min, max } = range;
  const isBounded = max - min < Number.MAX_SAFE_INTEGER;
  const scale = createScale(range);
  // The unit stands beside the box already.
  const help = /^In \S+\.$/.test(meta.description ?? '') && unitOf(name, meta.description) ? '' : meta.description;
  return (
    <Row binding={binding} help={help} refusal={refusal}>
      {(control) => (
        <>
          <NumberBox
            {...control}
            value={value}
            isWhole={range.isWhole}
            isOptional={isOptional}
            set={set}
            refuse={refuse}
          />
          <Unit unit={meta.unitIn?.(binding.parent.value) ?? unitOf(name, meta.description)} />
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
export function NumbersInput(binding: FieldBinding): VNode {
  const { core, name, meta, value, label } = binding;
  const { refusal, refuse, set } = useRefusal(binding);
  const list = core as z.ZodArray<z.ZodNumber>;
  const { min, max } = lengthsOf(list);
  const written = (
    Array.isArray(value) && value.length >= min ? value : fillIn(list, value, () => undefined)
  ) as unknown[];
  return (
    <Row binding={binding} refusal={refusal}>
      {(control) => (
        <span class="bs-row bs-wrapping">
          {written.map((number, index) => (
            <NumberBox
              key={index}
              {...(index === 0 ? control : { 'aria-label': `${label}, number ${index + 1}` })}
              value={number}
              isWhole={list.element.isInt}
              refuse={refuse}
              set={(typed) => set(withValueAt(written, [index], typed))}
            />
          ))}
          <Unit unit={unitOf(name, `${meta.description} ${list.element.description}`)} />
          {written.length < max && (
            <Button
              look="bare"
              glyph="add"
              label={`Add to ${label}`}
              onPress={() => set([...written, fillIn(list.element, written.at(-1), () => undefined)])}
            />
          )}
          {written.length > min && (
            <Button
              look="bare"
              glyph="remove"
              label={`Remove the last of ${label}`}
              onPress={() => set(written.slice(0, -1))}
            />
          )}
        </span>
      )}
    </Row>
  );
}
