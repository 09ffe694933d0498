import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Content } from '../../content/catalog';
import { formatCount } from '../../ui/format';
import { useBackstage } from '../shell/context';
import { Button } from '../widgets/button';
import { Dropdown } from '../widgets/dropdown';
import { GAIT_LEGEND, Legend } from './legend';
import type { Sandbox } from './sandbox';

const CROWD_SIZES = [1, 10, 100, 500, 2000, 10_000, 20_000];

export interface CrowdPanelProps {
  content: Content;
  sandbox: Sandbox | undefined;
  onRelease: () => void;
  pickNext: () => void;
}

export function CrowdPanel({ content, sandbox, onRelease, pickNext }: CrowdPanelProps): VNode {
  const { announce } = useBackstage();
  const [chosen, choose] = useState<string>();
  const [count, setCount] = useState(100);
  const { acts, bestiary, config } = content;
  const enemy = chosen && bestiary.has(chosen) ? chosen : acts.get(config.run.acts[0]).schedule[0].mix[0].enemy;
  const release = (): void => {
    const released = sandbox!.release(enemy, count);
    if (released < count) announce(`There was room for ${formatCount(released)} of ${formatCount(count)}.`);
    onRelease();
  };
  const climb = (): void => {
    const ledge = sandbox!.findLedge();
    if (ledge) void sandbox!.standAt(ledge);
    else announce('This arena has no platform.');
  };
  return (
    <fieldset class="bs-stack" aria-label="Crowd" disabled={!sandbox}>
      <h3>Crowd</h3>
      <div class="bs-row">
        <Dropdown label="Who" value={enemy} options={bestiary.list.map(({ id, name }) => [id, name])} choose={choose} />
        <div class="bs-seed">
          <Dropdown
            label="How many"
            value={count}
            options={CROWD_SIZES.map((size) => [size, formatCount(size)])}
            choose={setCount}
          />
        </div>
      </div>
      <div class="bs-pairs">
        <Button look="primary" label="Release" onPress={release} />
        <Button label="Clear" onPress={() => void sandbox!.clear()} />
        <Button
          label="Go to a ledge"
          hint="Stands the Performer on the nearest platform, for the crowd to climb"
          onPress={climb}
        />
        <Button label="Pick an enemy" hint="The next of those at a wall, or else the nearest" onPress={pickNext} />
        <Button
          label="Build a tower"
          hint="Part of the crowd climbs itself, near the Performer"
          onPress={() => sandbox!.buildTower() || announce('Too few are free nearby, or there is no room for a tower.')}
        />
        <Button
          label="Surge"
          hint="A patch of the crowd crouches, and then charges"
          onPress={() => sandbox!.surge() || announce('No patch of the crowd at a surge’s distance is full enough.')}
        />
      </div>
      <Legend entries={GAIT_LEGEND} />
    </fieldset>
  );
}
