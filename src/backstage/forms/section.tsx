import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatPath } from '../../content/problem';
import { Button } from '../widgets/button';
import { Glyph } from '../widgets/glyph';
import { ProblemBadge } from '../widgets/problem-list';
import { type FieldBinding, isWithin, useForm } from './form-context';
import { summarise } from './labels';
import { Notes, Revert } from './row';

/** A group or a list, under a heading that folds it. A link to a field inside unfolds it. */
export function Section({ binding, children }: { binding: FieldBinding; children: ComponentChildren }): VNode {
  const { problems, target, shows } = useForm();
  const { field, label, meta, value, isOptional, actions, startsFolded, set } = binding;
  const place = formatPath(field);
  const isWanted = target !== undefined && isWithin(target, place);
  const [choice, setChoice] = useState({ isOpen: !startsFolded || isWanted, target });
  if (choice.target !== target) setChoice({ isOpen: choice.isOpen || isWanted, target });
  const isOpen = choice.isOpen || shows !== undefined;
  return (
    <section class="bs-section" role="group" aria-label={label} data-field={place}>
      <header>
        <button
          type="button"
          class="bs-fold"
          aria-expanded={isOpen}
          onClick={() => setChoice({ isOpen: !isOpen, target })}
        >
          <Glyph name="unfold" />
          <b>{label}</b>
          <small>{isOpen ? meta.description : summarise(value)}</small>
        </button>
        {!isOpen && <ProblemBadge problems={problems.filter(({ path }) => isWithin(path, place))} />}
        <Revert binding={binding} />
        {actions}
        {isOptional && <Button look="bare" glyph="remove" label={`Remove ${label}`} onPress={() => set(undefined)} />}
      </header>
      {isOpen && (
        <div class="bs-section-body">
          <Notes problems={problems.filter(({ path }) => path === place)} />
          {children}
        </div>
      )}
    </section>
  );
}

const MAX_UNFOLDED_CHARACTERS = 450;

/** The entries of a long list start folded, so that it can be seen whole. */
export function isLong(value: unknown): boolean {
  return (JSON.stringify(value) ?? '').length > MAX_UNFOLDED_CHARACTERS;
}
