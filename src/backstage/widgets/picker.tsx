import type { VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { isForInputMethod } from '../../core/typed-keys';
import { Icon } from '../../ui/pieces/icon';
import { matches } from '../text';
import { Dialog } from './dialog';

export interface Option {
  value: string;
  name: string;
  detail?: string;
  icon?: string;
}

export interface PickerProps {
  title: string;
  options: readonly Option[];
  current?: unknown;
  isGrid?: boolean;
  pick: (value: string) => void;
  close: () => void;
  /** Called as the arrow keys or the mouse pass over an option. */
  sample?: (value: string) => void;
}

const MAX_SHOWN = 240;
const GRID_COLUMNS = 8;

/** Exact matches rank first, then prefixes, then substrings. */
function rank(search: string, { name }: Option): number {
  const [typed, lowered] = [search.trim().toLowerCase(), name.toLowerCase()];
  return Number(lowered === typed) + Number(lowered.startsWith(typed)) + Number(lowered.includes(typed));
}

/** A list to search and choose from, by mouse, or by typing, arrows and Enter. */
export function Picker({ title, options, current, isGrid, pick, close, sample }: PickerProps): VNode {
  const listId = useId();
  const [search, setSearch] = useState('');
  const [wanted, setWanted] = useState(current);
  const found = options
    .filter(({ name, value, detail = '' }) => matches(search, `${name} ${value} ${detail}`))
    .sort((a, b) => rank(search, b) - rank(search, a));
  const shown = found.slice(0, MAX_SHOWN);
  const active = Math.max(
    0,
    shown.findIndex(({ value }) => value === wanted),
  );
  const activeId = `${listId}-${active}`;
  useLayoutEffect(() => {
    // The dialog opens after this, and until then nothing can scroll.
    queueMicrotask(() => document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' }));
  }, [activeId]);

  const pointAt = (option: Option | undefined): void => {
    if (!option || option.value === wanted) return;
    setWanted(option.value);
    sample?.(option.value);
  };
  const choose = (option: Option | undefined): void => {
    if (!option) return;
    pick(option.value);
    close();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isForInputMethod(event)) return;
    const steps: Record<string, number> = isGrid
      ? { ArrowUp: -GRID_COLUMNS, ArrowDown: GRID_COLUMNS, ArrowLeft: -1, ArrowRight: 1 }
      : { ArrowUp: -1, ArrowDown: 1 };
    if (event.key === 'Enter') choose(shown[active]);
    else if (event.key in steps) pointAt(shown[active + steps[event.key]]);
    else return;
    event.preventDefault();
  };

  return (
    <Dialog title={title} close={close} class={isGrid ? 'bs-picker-grid' : ''}>
      <input
        type="text"
        role="combobox"
        aria-label="Search"
        placeholder="Search"
        aria-expanded="true"
        aria-controls={listId}
        aria-activedescendant={shown.length > 0 ? activeId : undefined}
        data-autofocus
        value={search}
        onInput={(event) => {
          setSearch(event.currentTarget.value);
          setWanted(undefined);
        }}
        onKeyDown={onKeyDown}
      />
      <div id={listId} class="bs-options" role="listbox" aria-label={title}>
        {shown.map((option, index) => (
          <div
            key={option.value}
            id={`${listId}-${index}`}
            class="bs-option"
            role="option"
            aria-selected={index === active}
            onMouseMove={() => pointAt(option)}
            onClick={() => choose(option)}
          >
            {option.icon && <Icon name={option.icon} />}
            <span>
              {option.name}
              {option.detail && <small>{option.detail}</small>}
            </span>
          </div>
        ))}
      </div>
      {found.length === 0 && <p class="bs-faint">Nothing matches.</p>}
      {found.length > MAX_SHOWN && <p class="bs-faint">{found.length - MAX_SHOWN} more. Type to narrow them down.</p>}
    </Dialog>
  );
}
