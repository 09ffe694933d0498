import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ACTION_TABLE, ACTIONS, type BindingSet, FIXED_KEY, SLOTS_PER_ACTION } from '../../settings/bindings';
import { BINDING_FIELDS } from '../../settings/settings';
import { useServices, useSetting } from '../context';
import { Glyph } from '../pieces/glyph';
import type { SetStatus } from '../status-message';
import { useStore } from '../use-store';
import { assignControl, type Slot } from './assign-control';
import './binding-table.css';

/** Every pad button can be bound, so rebinding is cancelled by a timeout. */
const LISTENING_SECONDS = 6;

const HELP: Record<BindingSet, string> = {
  keys: 'Pick a slot, then press a key, or the right or middle mouse button.',
  pad: 'Pick a slot, then press a button or push a stick.',
  unmappedPad: 'The browser does not know this pad. Pick each Look slot and push the stick that way.',
};

export function BindingTable({ device, setStatus }: { device: 'keys' | 'pad'; setStatus: SetStatus }): VNode {
  const { settings, inputDevices } = useServices();
  // The whole state, since names change with the pad's make and the keyboard's layout.
  const { padSet } = useStore(inputDevices.devices, (devices) => devices);
  const set = device === 'keys' ? device : (padSet ?? 'pad');
  const hasDevice = device === 'keys' || padSet !== undefined;
  const help = hasDevice ? HELP[set] : 'No gamepad yet. Plug one in and press any button.';
  const bindings = useSetting(BINDING_FIELDS[set]);
  const [awaited, setAwaited] = useState<Slot>();

  useLayoutEffect(() => setStatus({ message: help }), [help, setStatus]);
  useLayoutEffect(() => {
    if (!awaited) return undefined;
    const finish = (control?: string): void => {
      setAwaited(undefined);
      if (control === undefined) return setStatus({ message: 'Nothing changed.' });
      const field = BINDING_FIELDS[set];
      const result = assignControl(set, settings.getState()[field], awaited, control, (each) =>
        inputDevices.nameOf(set, each),
      );
      if (result.bindings) settings.change({ [field]: result.bindings });
      setStatus(result);
    };
    const stopListening = inputDevices.listen(set, finish);
    const timer = setTimeout(() => finish(), LISTENING_SECONDS * 1000);
    const { label } = ACTION_TABLE[awaited.action];
    setStatus({ message: `Press something for ${label}. To leave it, ${set === 'keys' ? 'press Esc' : 'wait'}.` });
    return () => {
      stopListening();
      clearTimeout(timer);
    };
  }, [awaited, set, inputDevices, settings, setStatus]);

  function renderSlot({ action, index }: Slot): VNode {
    const control = bindings[action].at(index);
    const name = control && inputDevices.nameOf(set, control);
    const isAwaited = awaited?.action === action && awaited.index === index;
    const isFixed = control === FIXED_KEY.control;
    const press = (): void => {
      if (isFixed) setStatus({ message: 'Escape always pauses.', isWarning: true });
      else if (hasDevice) setAwaited({ action, index });
      else setStatus({ message: help, isWarning: true });
    };
    return (
      <button
        key={index}
        type="button"
        class={`binding-slot ${isAwaited ? 'binding-awaited' : ''}`}
        aria-label={`${ACTION_TABLE[action].label}, slot ${index + 1}: ${name ?? 'empty'}`}
        aria-disabled={isFixed || !hasDevice}
        onFocus={() => awaited ?? setStatus({ message: help })}
        onClick={press}
      >
        {isAwaited ? 'Press…' : name ? <Glyph label={name} device={set === 'keys' ? 'keyboard' : 'pad'} /> : '+'}
      </button>
    );
  }

  return (
    <div
      class="binding-table"
      style={{
        '--listening': `${LISTENING_SECONDS}s`,
        '--rows': Math.ceil(ACTIONS.length / 2),
        '--slots': SLOTS_PER_ACTION[set],
      }}
    >
      {ACTIONS.map((action) => (
        <div key={action} class="setting binding">
          <span class="setting-label">{ACTION_TABLE[action].label}</span>
          {Array.from({ length: SLOTS_PER_ACTION[set] }, (_, index) => renderSlot({ action, index }))}
        </div>
      ))}
    </div>
  );
}
