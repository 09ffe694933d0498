import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { RANGES } from '../../settings/settings';
import { useServices, useSetting } from '../context';
import type { SetStatus } from '../status-message';
import { asPercent, type ChoiceRow, type SliderRow, type SwitchRow, type Wording } from './pages';
import './rows.css';

interface RowProps<Row> {
  row: Row;
  setStatus: SetStatus;
}

function Line({
  row,
  setStatus,
  children,
}: {
  row: Wording;
  setStatus: SetStatus;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="setting" onFocusIn={() => setStatus({ message: row.help })}>
      <span class="setting-label">{row.label}</span>
      {children}
    </div>
  );
}

export function Slider({ row, setStatus }: RowProps<SliderRow>): VNode {
  const { actions, settings } = useServices();
  const value = useSetting(row.name);
  const { min, max, step } = RANGES[row.name];
  const reading = (row.format ?? asPercent)(value);
  return (
    <Line row={row} setStatus={setStatus}>
      <div class="setting-slider">
        <input
          type="range"
          min={min}
          max={max}
          step={step}
          value={value}
          aria-label={row.label}
          aria-valuetext={reading}
          style={{ '--filled': (value - min) / (max - min) }}
          onPointerMove={({ buttons, currentTarget }) => buttons === 0 && currentTarget.focus({ preventScroll: true })}
          onInput={({ currentTarget }) => {
            settings.change({ [row.name]: currentTarget.valueAsNumber });
            actions.playCue('focus');
          }}
        />
        <b aria-hidden="true">{reading}</b>
      </div>
    </Line>
  );
}

function Toggle({ label, isOn, onFlip }: { label: string; isOn: boolean; onFlip: () => void }): VNode {
  return (
    <button type="button" class="setting-switch" role="switch" aria-checked={isOn} aria-label={label} onClick={onFlip}>
      <i />
      <b>{isOn ? 'On' : 'Off'}</b>
    </button>
  );
}

export function Switch({ row, setStatus }: RowProps<SwitchRow>): VNode {
  const { settings } = useServices();
  const isOn = useSetting(row.name);
  return (
    <Line row={row} setStatus={setStatus}>
      <Toggle label={row.label} isOn={isOn} onFlip={() => settings.change({ [row.name]: !isOn })} />
    </Line>
  );
}

/** The browser owns this one, and may end it or refuse it. */
export function FullscreenSwitch({ row, setStatus }: RowProps<Wording>): VNode {
  const [isOn, setOn] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = (): void => setOn(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  // Async, so that a browser with no such call refuses like any other.
  const ask = async (): Promise<void> =>
    isOn ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const flip = (): void => {
    ask().catch(() => setStatus({ message: 'The browser refused. Click the switch, or press F11.', isWarning: true }));
  };
  return (
    <Line row={row} setStatus={setStatus}>
      <Toggle label={row.label} isOn={isOn} onFlip={flip} />
    </Line>
  );
}

export function BenchmarkButton({ row, setStatus }: RowProps<Wording>): VNode {
  const { openBenchmark, store } = useServices();
  const open = (): void => {
    if (store.getState().roomMenu) return setStatus({ message: 'Leave the room first.', isWarning: true });
    openBenchmark().catch(() => setStatus({ message: 'The benchmark could not be downloaded.', isWarning: true }));
  };
  return (
    <Line row={row} setStatus={setStatus}>
      <div class="setting-choices">
        <button type="button" onClick={open}>
          Run the benchmark (30 s)
        </button>
      </div>
    </Line>
  );
}

export function Choice({ row, setStatus }: RowProps<ChoiceRow>): VNode {
  const { settings } = useServices();
  const chosen = useSetting(row.name);
  return (
    <Line row={row} setStatus={setStatus}>
      <div class="setting-choices" role="group" aria-label={row.label} data-choices>
        {row.options.map(([value, label]) => (
          <button
            key={value}
            type="button"
            aria-pressed={value === chosen}
            onClick={() => settings.change({ [row.name]: value })}
          >
            {row.hasSwatches && <i style={{ background: value }} />}
            {label}
          </button>
        ))}
      </div>
    </Line>
  );
}
