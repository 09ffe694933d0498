import type { VNode } from 'preact';
import { useUi } from '../context';
import { formatCount } from '../format';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { Medallion } from '../pieces/medallion';
import { Meter } from '../pieces/meter';
import type { UiState } from '../store';
import './vitals.css';

const LOW_HEALTH_SHARE = 0.3;

export function isHealthLow({ vitals }: UiState): boolean {
  return vitals.health <= vitals.maxHealth * LOW_HEALTH_SHARE;
}

export function Health(): VNode {
  const { health, maxHealth } = useUi((state) => state.vitals);
  const icon = useUi((state) => state.loadout?.performer.icon ?? ICONS.star);
  return (
    <div class={`health ${useUi(isHealthLow) ? 'health-low' : ''}`}>
      <Meter label="Health" class="health-meter" share={health / maxHealth} showsLoss />
      <Medallion icon={icon} class="health-portrait" />
      <span class="health-numbers">
        <Icon name={ICONS.health} /> <b>{health}</b> / {maxHealth}
      </span>
    </div>
  );
}

function Count({ of }: { of: 'tickets' | 'kills' }): VNode {
  return <b>{formatCount(useUi((state) => state[of]))}</b>;
}

/** Singular and plural. */
const UNITS = { xpGain: ['XP', 'XP'], ticketGain: ['Ticket', 'Tickets'] };

/** The total of the current pickup streak. */
function Gain({ of }: { of: keyof typeof UNITS }): VNode | null {
  const gain = useUi((state) => state[of]);
  const unit = UNITS[of][Number(gain !== 1)];
  return gain > 0 ? <b key={gain} class={`gain gain-${of}`}>{`+${formatCount(gain)} ${unit}`}</b> : null;
}

export function Counters(): VNode {
  return (
    <div class="counters">
      <span class="stub">
        <Icon name={ICONS.tickets} />
        <Count of="tickets" />
        <span class="screen-reader-only">Tickets</span>
      </span>
      <span class="stub stub-kills">
        <Icon name={ICONS.kills} />
        <Count of="kills" />
        <span class="screen-reader-only">kills</span>
      </span>
      <Gain of="ticketGain" />
    </div>
  );
}

export function Experience(): VNode {
  const { level, share } = useUi((state) => state.experience);
  return (
    <div class="experience">
      <Meter key={level} label="XP" class="experience-meter" share={share} />
      <span key={`badge ${level}`} class="experience-level">
        <small>Level</small> <b>{level}</b>
      </span>
      <Gain of="xpGain" />
    </div>
  );
}
