import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NAMED_CHEATS } from '../../sim/read';
import { useServices, useUi } from '../context';
import { Icon } from '../pieces/icon';
import { Panel, SectionHeading } from '../pieces/panel';
import { ValueList } from '../pieces/value-list';

interface CheatButton {
  label: string;
  name: string;
  amount?: number;
  icon?: string;
}

const CROWD_SIZES = [0, 2500, 10_000, 20_000];
const RUN_CHEATS: CheatButton[] = [
  ...NAMED_CHEATS.map((name) => ({ name, label: name })),
  { name: 'invulnerable', amount: 0, label: 'vulnerable' },
  ...CROWD_SIZES.map((amount) => ({ name: 'crowd', amount, label: `crowd ${amount}` })),
];

export function CheatPanel(): VNode {
  const { content, actions } = useServices();
  const timings = useUi((state) => state.loadingTimings);
  const [queued, setQueued] = useState<string[]>([]);
  const buttonsFor = (things: readonly { id: string; name: string; icon: string }[]): CheatButton[] =>
    things.map(({ id, name, icon }) => ({ name: id, label: name, icon }));
  const groups = {
    'The run': RUN_CHEATS,
    Weapons: buttonsFor(content.weapons.list),
    Showstoppers: buttonsFor(content.showstoppers.list),
    Talents: buttonsFor(content.talents.list),
    Items: buttonsFor(content.items.list),
  };
  const queue = ({ name, amount, label }: CheatButton): void => {
    actions.cheat(name, amount);
    setQueued([...queued, label]);
  };
  return (
    <Panel title="Cheats" class="pause-sheet">
      <div class="cheats" data-scroll>
        {Object.entries(groups).map(([heading, cheats]) => [
          <SectionHeading key={heading}>{heading}</SectionHeading>,
          <div key={`${heading} list`} class="cheat-list">
            {cheats.map((cheat) => (
              <button key={cheat.label} type="button" class="cheat" onClick={() => queue(cheat)}>
                {cheat.icon && <Icon name={cheat.icon} />} {cheat.label}
              </button>
            ))}
          </div>,
        ])}
        <SectionHeading>Loading</SectionHeading>
        <div tabIndex={0} role="group" aria-label="Loading times">
          <ValueList
            values={timings.map(({ name, milliseconds }) => ({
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
