import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
// In this order, the later rules win.
import './theme.css';
import './shell.css';
import '../widgets/widgets.css';
import './lists.css';
import { describeUnknown } from '../../content/problem';
import { errorMessage } from '../text';
import { Button } from '../widgets/button';
import { useAsync } from '../widgets/hooks';
import { useRoute } from './context';
import { Link } from './link';
import type { Route } from './router';
import { type Tool, TOOLS } from './tools';
import { UndoButtons } from './undo-buttons';

/** An error boundary: if a tool crashes, the bar still offers Undo and Save. */
function OpenTool({ tool }: { tool: Tool }): VNode | null {
  const { value, error } = useAsync(async () => ({ Component: await tool.load() }), []);
  const [crash, tryAgain] = useErrorBoundary((thrown) => console.error(thrown));
  if (!error && !crash) return value ? <value.Component /> : null;
  return (
    <div class="bs-empty" role="alert">
      <p>This tool has stopped: {error ?? errorMessage(crash)}</p>
      <Button label="Try again" onPress={error ? () => location.reload() : tryAgain} />
    </div>
  );
}

/** `project` goes at the left of the bar, and `children` at the right. */
export function Shell({ project, children }: { project: VNode; children: ComponentChildren }): VNode {
  const route = useRoute();
  const lastRoutes = useRef(new Map<string, Route>()).current;
  lastRoutes.set(route.backstage, { ...route, field: undefined });
  const tool = TOOLS.find(({ id }) => id === route.backstage);
  useEffect(() => void (document.title = `${tool?.name ?? 'Backstage'} · Circussy One`), [tool]);
  return (
    <>
      <header class="bs-bar">
        <h1>Backstage</h1>
        {project}
        <nav aria-label="Tools">
          {TOOLS.map(({ id, name }) => (
            <Link key={id} to={lastRoutes.get(id) ?? { backstage: id }} isCurrent={id === tool?.id}>
              {name}
            </Link>
          ))}
        </nav>
        <UndoButtons />
        {children}
        <a class="bs-button" href={location.pathname}>
          To the game
        </a>
      </header>
      <main class="bs-tool">
        {tool ? (
          <OpenTool key={tool.id} tool={tool} />
        ) : (
          <p class="bs-empty" role="alert">
            {describeUnknown(
              'tool',
              route.backstage,
              TOOLS.map(({ id }) => id),
            )}
          </p>
        )}
      </main>
    </>
  );
}
