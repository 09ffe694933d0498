import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import './run-pickers.css';
import type { Content } from '../../content/catalog';
import type { Tier } from '../../content/schemas/tier';
import { RUN_MODES } from '../../content/vocabulary';
import type { RunMode } from '../../sim/read';
import { describeUnlocker } from '../career/feat-card';
import { useLocks } from '../career/use-save';
import { useServices, useUi } from '../context';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';

interface Option {
  name: string;
  icon: string;
  blurb: string;
  isChosen: boolean;
  isLocked?: boolean;
  choose: () => void;
}

const THE_SHOW = { name: 'Full Show', icon: ICONS.masks, blurb: 'Every Act, and then a Curtain Call.' };

export function describeMode({ config }: Content, mode: RunMode = 'show'): Pick<Option, 'name' | 'icon' | 'blurb'> {
  return { show: THE_SHOW, short: config['short-show'], 'sold-out': config['sold-out'] }[mode];
}

function describeTier({ blurb, healthMultiplier }: Tier, index: number): string {
  if (index === 0) return blurb;
  const toughness = `Enemies are ${Math.round((healthMultiplier - 1) * 100)}% tougher`;
  return `${blurb} ${toughness}${index > 1 ? ', and the easier twists stay' : ''}.`;
}

/** The mode and the difficulty tier of the next run. One caption describes the focused option. */
export function RunPickers(): VNode {
  const { content, store } = useServices();
  const lockOf = useLocks();
  const tier = useUi((state) => state.selectedTier);
  const mode = useUi((state) => state.selectedMode);
  const [pointedAt, pointAt] = useState('');

  const modes = RUN_MODES.map((selectedMode): Option => {
    const { name, icon, blurb } = describeMode(content, selectedMode);
    return { name, icon, blurb, isChosen: selectedMode === mode, choose: () => store.setState({ selectedMode }) };
  });
  const tiers = content.config.run.tiers.map((id, index): Option => {
    const own = content.tiers.get(id);
    const lock = lockOf('tiers', id);
    return {
      name: own.name,
      icon: lock ? ICONS.locked : own.icon,
      blurb: lock ? `Locked. ${describeUnlocker(lock)}` : describeTier(own, index),
      isChosen: index + 1 === tier,
      isLocked: lock !== undefined,
      choose: () => store.setState({ selectedTier: index + 1 }),
    };
  });
  const told = [...modes, ...tiers].find(({ name }) => name === pointedAt) ?? tiers[tier - 1];

  const button = ({ name, icon, isChosen, isLocked, choose }: Option, label: string | number): VNode => (
    <button
      key={name}
      type="button"
      aria-label={label === name ? undefined : `Tier ${label}: ${name}`}
      aria-pressed={isChosen}
      aria-disabled={isLocked}
      aria-describedby="picker-caption"
      onFocus={() => pointAt(name)}
      onBlur={() => pointAt('')}
      onClick={isLocked ? undefined : choose}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <div class="run-pickers">
      <div role="group" aria-label="Mode" data-choices>
        {modes.map((option) => button(option, option.name))}
      </div>
      <div role="group" aria-label="Difficulty" data-choices>
        {tiers.map((option, index) => button(option, index + 1))}
      </div>
      <p id="picker-caption">
        <b>{told.name}.</b> {told.blurb}
      </p>
    </div>
  );
}
