import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { clamp } from '../../core/maths';
import { BotPanel } from '../bots/bot-panel';
import {
  useBackstage,
  useCheckResult,
  useEditing,
  useOriginalContent,
  useRoute,
  useValidContent,
} from '../shell/context';
import { Link } from '../shell/link';
import { ProblemBadge } from '../widgets/problem-list';
import { SearchBox } from '../widgets/search-box';
import { Changes } from './changes';
import './config-hub.css';
import { Page } from './page';
import { listChanges, listPages } from './pages';
import { SearchResults } from './search-results';
import { TuningPreview } from './tuning-preview';

const LATEST_SECONDS = 4200;

function ChangeCount({ count }: { count: number }): VNode | null {
  if (count === 0) return null;
  return (
    <span class="bs-badge bs-change-count">
      {count}
      <span class="screen-reader-only"> changed</span>
    </span>
  );
}

export function ConfigHub(): VNode {
  const { router } = useBackstage();
  const route = useRoute();
  const state = useEditing((whole) => whole);
  const checked = useCheckResult();
  const before = useOriginalContent();
  const after = useValidContent();
  const changes = useMemo(() => listChanges(state), [state]);

  const groups = listPages(state.values);
  const pages = groups.flatMap(([, listed]) => listed);
  const { search = '', file = pages[0]?.path } = route;
  const page = pages.find(({ path }) => path === file);
  const view = search.trim() ? 'search' : route.view === 'changes' ? 'changes' : 'page';
  const playhead = clamp(Number(route.at) || 0, 0, LATEST_SECONDS);
  const note = (changed: Record<string, string>): void => router.update({ field: undefined, ...changed });
  return (
    <div class="bs-config">
      <nav class="bs-sidebar bs-side" aria-label="Tuning">
        <div class="bs-row">
          <SearchBox label="Search all tuning" value={search} search={(text) => note({ search: text })} />
        </div>
        <div class="bs-pane">
          <Link
            class="bs-entry"
            to={{ backstage: 'config', view: 'changes', file: route.file, at: route.at }}
            isCurrent={view === 'changes'}
          >
            <span class="bs-grow">Changed tuning</span>
            <ChangeCount count={changes.length} />
          </Link>
          {groups.map(([heading, listed]) => (
            <div key={heading}>
              <h2>{heading}</h2>
              {listed.map(({ path, name }) => (
                <Link
                  key={path}
                  class="bs-entry"
                  to={{ backstage: 'config', file: path }}
                  isCurrent={view === 'page' && path === file}
                >
                  <span class="bs-grow">{name}</span>
                  <ProblemBadge problems={checked.problems.filter((problem) => problem.file === path)} />
                  <ChangeCount count={changes.filter((change) => change.page.path === path).length} />
                </Link>
              ))}
            </div>
          ))}
        </div>
      </nav>
      {view === 'search' ? (
        <SearchResults search={search} />
      ) : view === 'changes' ? (
        <Changes changes={changes} />
      ) : page ? (
        <Page
          key={page.path}
          page={page}
          before={before}
          after={after}
          playhead={playhead}
          setPlayhead={(seconds) => note({ at: String(seconds) })}
        />
      ) : (
        <p class="bs-empty" role="alert">
          There is no tuning file “{file?.slice(0, 80)}”. Choose one on the left.
        </p>
      )}
      <aside class="bs-pane bs-side" aria-label="Trying it out">
        <TuningPreview content={after} page={page} seconds={playhead} />
        <h3>Bot runs</h3>
        <BotPanel before={before} />
      </aside>
    </div>
  );
}
