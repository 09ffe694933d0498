import type { UiActions } from './actions';

function buttonAt({ target }: Event): HTMLButtonElement | null {
  return target instanceof Element ? target.closest('button') : null;
}

/** A double click acts once. Its second half would pay again, or land on whatever the first half opened. */
export function ignoreRepeatedClicks(root: HTMLElement): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2 || !buttonAt(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener('click', ignore, { capture: true });
}

/** Makes every button under `root` sound, and keeps one highlight that mouse, keys and pad all share. */
export function addMenuFeedback(root: HTMLElement, actions: UiActions): void {
  root.addEventListener('focusin', (event) => {
    // A screen that has just opened takes the focus from nowhere, and has a sound of its own.
    if (event.relatedTarget) actions.playCue('focus');
  });
  root.addEventListener('click', (event) => {
    const button = buttonAt(event);
    if (!button) return;
    if (button.ariaDisabled === 'true') actions.playCue('deny');
    else actions.playCue(button.hasAttribute('data-back') ? 'back' : 'confirm');
  });
  // A click on the background would drop the focus, which keys and pads need.
  root.addEventListener('mousedown', (event) => {
    if (event.target instanceof Element && !event.target.closest('button, input, label, select, .selectable'))
      event.preventDefault();
  });
  // Movement, not entry: a screen that opens under a resting mouse keeps its first focus.
  root.addEventListener('pointermove', (event) => {
    const isTyping = document.activeElement?.matches('input[type="text"]');
    if (!isTyping && event.buttons === 0) buttonAt(event)?.focus({ preventScroll: true });
  });
}
