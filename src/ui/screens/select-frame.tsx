// What the select screen and a room's lobby share.
import type { ComponentChildren, VNode } from 'preact';
import { performersInBillingOrder } from '../../content/billing';
import { isForInputMethod } from '../../core/typed-keys';
import { UnlockerCard } from '../career/feat-card';
import { MasteryStars } from '../career/mastery';
import { useLocks } from '../career/use-save';
import { useServices, useUi } from '../context';
import { LONGEST_SEED } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Valance } from '../pieces/drapes';
import { Icon } from '../pieces/icon';
import { Ribbon } from '../pieces/marquee';
import { Medallion } from '../pieces/medallion';
import type { Answer } from '../pieces/question';
import { ScreenFrame } from '../pieces/screen-frame';
import './select.css';

function PerformerTabs({ confirm }: { confirm: () => void }): VNode {
  const { content, actions } = useServices();
  const chosen = useUi((state) => state.selectedPerformer);
  const lockOf = useLocks();
  return (
    <div class="performer-tabs" role="tablist" aria-label="Performers" data-choices="wrapped">
      {performersInBillingOrder(content).map(({ id, name, icon }) => (
        <button
          key={id}
          type="button"
          role="tab"
          class={`performer-tab ${lockOf('performers', id) ? 'performer-tab-locked' : ''}`}
          aria-selected={id === chosen}
          data-autofocus={id === chosen || undefined}
          // Keys and pads choose by moving, so their press, which has no click count, means "go".
          onClick={({ detail }) => (id === chosen && detail === 0 ? confirm() : actions.previewPerformer(id))}
        >
          <Medallion icon={lockOf('performers', id) ? ICONS.locked : icon} />
          <MasteryStars performer={id} />
          <span>{name}</span>
        </button>
      ))}
    </div>
  );
}

export interface SelectFieldProps {
  label: string;
  icon: string;
  value: string;
  maxLength: number;
  placeholder: string;
  onInput: (text: string) => void;
  /** The text has changed, and the typing is done. */
  onChange?: (text: string) => void;
  onEnter?: () => void;
}

export function SelectField({ label, icon, onInput, onChange, onEnter, ...input }: SelectFieldProps): VNode {
  return (
    <label class="seed-field">
      <Icon name={icon} />
      {label}
      <input
        type="text"
        {...input}
        spellcheck={false}
        autocomplete="off"
        onInput={(event) => onInput(event.currentTarget.value)}
        onChange={(event) => onChange?.(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !isForInputMethod(event) && onEnter?.()}
      />
    </label>
  );
}

export const SEED_FIELD = {
  label: 'Seed',
  icon: ICONS.seed,
  maxLength: LONGEST_SEED,
  placeholder: 'Leave it to chance',
};

interface SelectFrameProps {
  label: string;
  title: string;
  class?: string;
  back: Answer;
  /** The mode and the tier, over the Performers. */
  terms: ComponentChildren;
  /** A key or a pad has pressed the chosen Performer. */
  confirm: () => void;
  panel: ComponentChildren;
  /** Under the panel, unless the chosen Performer is locked. */
  children: ComponentChildren;
}

export function SelectFrame(props: SelectFrameProps): VNode {
  const { label, title, class: extraClass = '', back, terms, confirm, panel, children } = props;
  const chosen = useUi((state) => state.selectedPerformer);
  const lock = useLocks()('performers', chosen);
  return (
    <ScreenFrame label={label} class={`select ${extraClass}`}>
      <Valance />
      <div class="select-stage">
        <header class="select-header">
          <Button look="quiet" icon={ICONS.back} isBack onPress={back.act}>
            {back.label}
          </Button>
          <h1>
            <Ribbon>{title}</Ribbon>
          </h1>
        </header>
        {terms}
        <PerformerTabs confirm={confirm} />
      </div>
      <div class="select-side">
        {panel}
        {lock ? (
          <div class="select-lock" role="status">
            <p>Locked. This puts them on the bill:</p>
            <UnlockerCard unlocker={lock} />
          </div>
        ) : (
          children
        )}
      </div>
    </ScreenFrame>
  );
}
