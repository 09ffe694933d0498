import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NAMED_CHEATS } from '../../sim/cheats';
import { useServices, useUi } from '../context';
import { Figures } from '../pieces/figures';
import { Icon } from '../pieces/icon';
import { Panel, Rubric } from '../pieces/panel';

interface Trick {
  label: string;
  name: string;
  amount?: number;
  icon?: string;
}

const CROWD_SIZES = [0, 2500, 10_000];
const TRICKS: Trick[] = [
  ...NAMED_CHEATS.map((name) => ({ name, label: name })),
  { name: 'invulnerable', amount: 0, label: 'vulnerable' },
  ...CROWD_SIZES.map((amount) => ({ name: 'crowd', amount, label: `crowd ${amount}` })),
];

export function CheatPanel(): VNode {
  const { content, actions } = useServices();
  const timings = useUi((state) => state.loadingTimings);
  const [queued, setQueued] = useState<string[]>([]);
  const gifts = (things: readonly { id: string; name: string; icon: string }[]): Trick[] =>
    things.map(({ id, name, icon }) => ({ name: id, label: name, icon }));
  const groups = {
    'The run': TRICKS,
    Weapons: gifts(content.weapons.list),
    Showstoppers: gifts(content.showstoppers.list),
    Talents: gifts(content.talents.list),
    Items: gifts(content.items.list),
  };
  const queue = ({ name, amount, label }: Trick): void => {
    actions.cheat(name, amount);
    setQueued([...queued, label]);
  };
  return (
    <Panel title="Cheats" class="pause-sheet">
      <div class="cheats" data-scroll>
        {Object.entries(groups).map(([heading, tricks]) => [
          <Rubric key={heading}>{heading}</Rubric>,
          <div key={`${heading} list`} class="cheat-list">
            {tricks.map((trick) => (
              <button key={trick.label} type="button" class="cheat" onClick={() => queue(trick)}>
                {trick.icon && <Icon name={trick.icon} />} {trick.label}
              </button>
            ))}
          </div>,
        ])}
        <Rubric>Loading</Rubric>
        <div tabIndex={0} role="group" aria-label="Loading times">
          <Figures
            figures={timings.map(({ name, milliseconds }) => ({
              label: name,
              value: `${Math.round(milliseconds)} ms`,
            }))}
          />
        </div>
      </div>
      <p class="cheat-queue" role="status">
        {queued.length > 0
          ? `${queued.length} waiting for play to resume; the last is ${queued.at(-1)}.`
          : 'Cheats take effect when play resumes.'}
      </p>
    </Panel>
  );
}
