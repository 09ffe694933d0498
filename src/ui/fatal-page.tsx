import { render, type VNode } from 'preact';
import type { Problem } from '../content/problem';
import { ICONS } from './icons';
import { Button } from './pieces/button';
import { Icon } from './pieces/icon';
import { Panel, SectionHeading } from './pieces/panel';
import { applyPalette } from './theme';
import './fatal-page.css';

export type FatalReason =
  | { kind: 'content'; problems: readonly Problem[] }
  | { kind: 'address'; messages: readonly string[] }
  | { kind: 'no-webgl' }
  | { kind: 'no-workers' }
  | { kind: 'no-webassembly' }
  | { kind: 'download' }
  | { kind: 'shader'; message: string }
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

interface Explanation {
  cause: string;
  advice: readonly string[];
}

const UPDATE_BROWSER = 'Use an up-to-date Chrome, Edge, Firefox or Safari.';
const UPDATE_DRIVER = "Update the computer's graphics driver.";
const ALLOW_WORKERS = "If you host the game, let its Content-Security-Policy allow worker-src 'self'.";

const EXPLANATIONS: Record<Exclude<FatalReason['kind'], 'content' | 'address'>, Explanation> = {
  'no-webgl': {
    cause: 'Circussy One draws with WebGL 2, and this browser does not offer it.',
    advice: [
      "Turn on graphics or hardware acceleration in the browser's settings, then restart the browser.",
      UPDATE_BROWSER,
      UPDATE_DRIVER,
      'Switch off any extension that blocks WebGL, and leave remote desktops and virtual machines.',
    ],
  },
  'no-workers': {
    cause: 'Circussy One builds its arenas with Web Workers, and this browser does not allow them here.',
    advice: ['Switch off any extension that blocks scripts or workers.', UPDATE_BROWSER, ALLOW_WORKERS],
  },
  'no-webassembly': {
    cause: 'Circussy One moves its crowd with WebAssembly, and this browser does not allow it here.',
    advice: [
      'Exempt this site from any lockdown or enhanced security mode of the browser.',
      UPDATE_BROWSER,
      "If you host the game, let its Content-Security-Policy allow script-src 'wasm-unsafe-eval'.",
    ],
  },
  download: {
    cause: 'A part of the game could not be fetched, or was not allowed to run.',
    advice: [
      'Check the connection, then try again.',
      'Switch off any extension that blocks scripts or Web Workers.',
      'If you host the game, upload the whole of its folder.',
      ALLOW_WORKERS,
    ],
  },
  shader: {
    cause: "The graphics driver refused one of the game's shaders, so parts of the show would be invisible.",
    advice: [UPDATE_DRIVER, 'Try another browser.', 'If neither helps, report the message above.'],
  },
  crash: { cause: 'Something went wrong that the game cannot recover from.', advice: [] },
};

function Explained({ cause, advice, message }: Explanation & { message?: string }): VNode {
  return (
    <>
      <p>{cause}</p>
      {message && (
        <p class="fatal-problem selectable" data-scroll tabIndex={0}>
          <code>{message}</code>
        </p>
      )}
      {advice.length > 0 && (
        <>
          <SectionHeading>What to try</SectionHeading>
          <ul class="fatal-list fatal-advice">
            {advice.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

function Reason({ reason }: { reason: FatalReason }): VNode {
  if (reason.kind === 'content') return <ContentProblems problems={reason.problems} />;
  if (reason.kind === 'address') return <AddressProblems messages={reason.messages} />;
  return <Explained {...EXPLANATIONS[reason.kind]} message={'message' in reason ? reason.message : undefined} />;
}

/** Replaces whatever `element` shows. It needs no content, store or canvas, since any of them may be what failed. */
export function showFatalPage(element: HTMLElement, reason: FatalReason): void {
  applyPalette(document.documentElement);
  element.classList.add('ui');
  render(null, element);
  element.replaceChildren();
  render(
    <div class="screen screen-centred fatal" role="alert">
      <Panel title="The show cannot go on" class="fatal-panel">
        <Reason reason={reason} />
      </Panel>
      {reason.kind === 'address' ? (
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
