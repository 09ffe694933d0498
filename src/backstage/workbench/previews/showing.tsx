import type { VNode } from 'preact';
import type { Thing } from '../../editing/things';
import { Preview } from '../../preview/preview';
import { useEdition } from '../../shell/context';

export function Showing({ thing }: { thing: Thing }): VNode {
  return (
    <Preview
      edition={useEdition()}
      scene={thing.path}
      stage={async ({ game }) => {
        const scenarios = await game.listScenarios();
        await game.showScenario(scenarios.find(({ name }) => name.endsWith(`-${thing.id}`))?.name ?? 'screen-title');
      }}
    />
  );
}
