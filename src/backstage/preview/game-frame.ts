import type { CheckResult } from '../editing/checker';
import type { PreviewFrameElement } from './preview-config';
import type { PreviewGame } from './preview-game';

/** The game in an iframe, with the edited content. Removing the frame frees everything that it held. */
export class GameFrame {
  readonly ready: Promise<PreviewGame>;
  private readonly element: PreviewFrameElement = document.createElement('iframe');
  private preview: PreviewGame | undefined;

  constructor(
    parent: HTMLElement,
    readonly checked: CheckResult,
    readonly isSilent: boolean,
    onFailure: (error: unknown) => void,
  ) {
    const { element } = this;
    this.ready = new Promise((resolve) => {
      const onReady = (preview: PreviewGame): void => resolve((this.preview = preview));
      element.previewConfig = { content: checked.content!, icons: checked.icons, isSilent, onReady, onFailure };
    });
    element.title = 'The game';
    element.src = `${location.pathname}?debug&manual`;
    // The game's menus take the focus as they open, which would take it out of the form being typed in.
    element.inert = true;
    parent.append(element);
  }

  setPaused(isPaused: boolean): void {
    this.preview?.setPaused(isPaused);
  }

  show(takesInput: boolean): void {
    const { element } = this;
    element.classList.add('bs-shown');
    element.inert = !takesInput;
    if (takesInput) element.contentWindow?.focus();
  }

  remove(): void {
    this.element.remove();
  }
}
