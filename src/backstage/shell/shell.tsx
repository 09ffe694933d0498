import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { describeUnknown } from '../../app/launch-options';
import type { Step } from '../editing/editing-store';
import { Action } from '../pieces/action';
import { messageOf, useAnswer } from '../pieces/use-answer';
import { useShortcut } from '../pieces/use-shortcut';
import { useBackstage, useEditing, usePlace } from './context';
import { Link } from './link';
import type { Place } from './place';
import './shell.css';
import './lists.css';
import { type Tool, TOOLS } from './tools';

function History(): VNode {
  const { editing, router, announce } = useBackstage();
  const last = useEditing(({ past }) => past.at(-1));
  const next = useEditing(({ future }) => future.at(-1));
  const show = (verb: string, step: Step | undefined): void => {
    if (!step) return;
    announce(`${verb}: ${step.label}`);
    const { file } = router.place;
    const { values } = editing.state;
    // The open file may have gone back to another name.
    const successor = [...step.after.keys()].find((path) => values.has(path));
    if (file && !values.has(file)) router.go({ ...router.place, file: successor, field: undefined }, 'replace');
  };
  const undo = (): void => show('Undone', editing.undo());
  const redo = (): void => show('Redone', editing.redo());
  useShortcut('z', ({ shiftKey }) => (shiftKey ? redo() : undo()));
  useShortcut('y', redo);
  return (
    <div class="bs-row">
      <Action
        look="bare"
        sign="undo"
        label="Undo"
        hint={last && `Undo: ${last.label} (Ctrl+Z)`}
        isDisabled={!last}
        onPress={undo}
      />
      <Action
        look="bare"
        sign="redo"
        label="Redo"
        hint={next && `Redo: ${next.label} (Ctrl+Y)`}
        isDisabled={!next}
        onPress={redo}
      />
    </div>
  );
}

/** A tool that fails leaves the bar standing, so the work can still be undone and kept. */
function OpenTool({ tool }: { tool: Tool }): VNode | null {
  const { value, error } = useAnswer(async () => ({ Component: await tool.load() }), []);
  const [crash, tryAgain] = useErrorBoundary((thrown) => console.error(thrown));
  if (!error && !crash) return value ? <value.Component /> : null;
  return (
    <div class="bs-empty" role="alert">
      <p>This tool has stopped: {error ?? messageOf(crash)}</p>
      <Action label="Try again" onPress={error ? () => location.reload() : tryAgain} />
    </div>
  );
}

/** `children` stand at the right of the bar. */
export function Shell({ children }: { children?: ComponentChildren }): VNode {
  const place = usePlace();
  const lastPlaces = useRef(new Map<string, Place>()).current;
  lastPlaces.set(place.backstage, { ...place, field: undefined });
  const tool = TOOLS.find(({ id }) => id === place.backstage);
  useEffect(() => void (document.title = `${tool?.name ?? 'Backstage'} · Circussy One`), [tool]);
  return (
    <>
      <header class="bs-bar">
        <h1>Backstage</h1>
        <nav aria-label="Tools">
          {TOOLS.map(({ id, name }) => (
            <Link key={id} to={lastPlaces.get(id) ?? { backstage: id }} isCurrent={id === tool?.id}>
              {name}
            </Link>
          ))}
        </nav>
        <History />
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
              place.backstage,
              TOOLS.map(({ id }) => id),
            )}
          </p>
        )}
      </main>
    </>
  );
}
