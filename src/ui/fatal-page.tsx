import { render, type VNode } from 'preact';
import { applyPalette } from './theme';
import type { Problem } from '../content/problem';
import './fatal-page.css';
import { ICONS } from './icons';
import { Button } from './pieces/button';
import { Icon } from './pieces/icon';
import { Panel, Rubric } from './pieces/panel';

export type Fatality =
  | { kind: 'content'; problems: readonly Problem[] }
  | { kind: 'address'; messages: readonly string[] }
  | { kind: 'no-webgl' }
  | { kind: 'crash'; message: string };

function ContentProblems({ problems }: { problems: readonly Problem[] }): VNode {
  return (
    <>
      <p>
        The game's content has {problems.length === 1 ? 'a problem' : `${problems.length} problems`}. Mend the files,
        then try again. <code>npm run validate</code> prints the same list.
      </p>
      <ul class="fatal-list selectable" data-scroll tabIndex={0} aria-label="Problems">
        {problems.map(({ severity, file, line, path, message }, index) => (
          <li key={index} class={`fatal-problem fatal-${severity}`}>
            <b>{severity === 'error' ? 'Error' : 'Warning'}</b> in <code>{line ? `${file}:${line}` : file}</code>
            {path && ' at '}
            {path && <code>{path}</code>}
            <p>{message}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

function AddressProblems({ messages }: { messages: readonly string[] }): VNode {
  return (
    <>
      <p>The page's address asks for something that the game does not have.</p>
      <ul class="fatal-list selectable" data-scroll tabIndex={0} aria-label="Problems">
        {messages.map((message) => (
          <li key={message} class="fatal-problem">
            {message}
          </li>
        ))}
      </ul>
    </>
  );
}

function MissingWebGl(): VNode {
  return (
    <>
      <p>Circussy One draws with WebGL 2, and this browser does not offer it.</p>
      <Rubric>What to try</Rubric>
      <ul class="fatal-list fatal-advice">
        <li>Turn on graphics or hardware acceleration in the browser's settings, then restart the browser.</li>
        <li>Use an up-to-date Chrome, Edge, Firefox or Safari.</li>
        <li>Update the computer's graphics driver.</li>
        <li>Switch off any extension that blocks WebGL, and leave remote desktops and virtual machines.</li>
      </ul>
    </>
  );
}

function Crash({ message }: { message: string }): VNode {
  return (
    <>
      <p>Something went wrong that the game cannot recover from.</p>
      <p class="fatal-problem selectable" data-scroll tabIndex={0}>
        <code>{message}</code>
      </p>
    </>
  );
}

/** Replaces whatever `element` shows. It needs no content, store or canvas, since any of them may be what failed. */
export function showFatalPage(element: HTMLElement, fatality: Fatality): void {
  applyPalette(document.documentElement);
  element.classList.add('ui');
  render(null, element);
  element.replaceChildren();
  render(
    <div class="screen screen-centred fatal" role="alert">
      <Panel title="The show cannot go on" class="fatal-panel">
        {fatality.kind === 'content' && <ContentProblems problems={fatality.problems} />}
        {fatality.kind === 'address' && <AddressProblems messages={fatality.messages} />}
        {fatality.kind === 'no-webgl' && <MissingWebGl />}
        {fatality.kind === 'crash' && <Crash message={fatality.message} />}
      </Panel>
      {fatality.kind === 'address' ? (
        <a class="button button-primary" href={location.pathname}>
          <Icon name={ICONS.back} />
          Go to the title
        </a>
      ) : (
        <Button look="primary" icon={ICONS.restart} onPress={() => location.reload()}>
          Try again
        </Button>
      )}
    </div>,
    element,
  );
  element.querySelector<HTMLElement>('.button')?.focus();
}
