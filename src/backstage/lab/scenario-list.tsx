import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ScenarioSummary } from '../../app/debug/debug-api';
import { groupBy } from '../../bots/run-summaries';
import { Link } from '../shell/link';
import type { Route } from '../shell/router';
import { matches, toLabel } from '../text';
import { SearchBox } from '../widgets/search-box';

export interface ScenarioListProps {
  scenarios: readonly ScenarioSummary[];
  current: string | undefined;
  routeOf: (scenario: string) => Route;
}

const groupOf = (name: string): string => name.split('-')[0];

export function ScenarioList({ scenarios, current, routeOf }: ScenarioListProps): VNode {
  const [search, setSearch] = useState('');
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }), [current]);
  const found = scenarios.filter(({ name }) => matches(search, name));
  return (
    <nav class="bs-sidebar bs-side" aria-label="Scenarios">
      <div class="bs-row">
        <SearchBox label="Search the scenarios" value={search} search={setSearch} />
      </div>
      <div ref={list} class="bs-pane">
        {groupBy(found, ({ name }) => groupOf(name)).map(([group, members]) => (
          <details key={group} open={search !== '' || group === groupOf(current ?? '')}>
            <summary>
              {toLabel(group)} <small>{members.length}</small>
            </summary>
            {members.map(({ name, strip }) => (
              <Link key={name} class="bs-entry" to={routeOf(name)} isCurrent={name === current}>
                <span class="bs-grow">{toLabel(name.slice(group.length + 1) || name)}</span>
                {strip && <span class="bs-tag">motion</span>}
              </Link>
            ))}
          </details>
        ))}
        {found.length === 0 && <p class="bs-faint">Nothing matches.</p>}
      </div>
    </nav>
  );
}
