import type { Edition } from '../editing/checker';
import type { BriefedFrame } from './brief';
import type { Rehearsal } from './rehearsal';

/** One load of the real game, with the edited content. Taking the frame away frees all that the game held. */
export class GameFrame {
  readonly ready: Promise<Rehearsal>;
  private readonly element: BriefedFrame = document.createElement('iframe');
  private rehearsal: Rehearsal | undefined;

  constructor(
    parent: HTMLElement,
    readonly edition: Edition,
    readonly isSilent: boolean,
    onFailure: (error: unknown) => void,
  ) {
    const { element } = this;
    this.ready = new Promise((resolve) => {
      const onReady = (rehearsal: Rehearsal): void => resolve((this.rehearsal = rehearsal));
      element.brief = { content: edition.content!, icons: edition.icons, isSilent, onReady, onFailure };
    });
    element.title = 'The game';
    element.src = `${location.pathname}?debug&manual`;
    // The game's menus take the focus as they open, which would take it out of the form being typed in.
    element.inert = true;
    parent.append(element);
  }

  hold(isHeld: boolean): void {
    this.rehearsal?.hold(isHeld);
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
