import type { MenuDirection, MenuIntent } from '../../core/menu-intent';
import type { Shortcut } from '../../settings/bindings';
import { type Box, isVertical, neighbourOf, wrapRound } from './neighbour';

const CONTROLS = 'button:not(:disabled), input:not(:disabled), select, summary, a[href], [tabindex="0"]';
const TAB = '[role="tab"]';
const SELECTED = '[aria-pressed="true"], [aria-selected="true"]';
/** One press scrolls this share of a region's height. */
const SCROLL_SHARE = 0.3;

interface Stop {
  element: HTMLElement;
  box: Box;
}

/**
 * Moves the focus over whatever controls are on show, by where they lie, so that a screen needs no map of its own.
 * Screens mark `data-autofocus`, `data-back`, `data-shortcut`, `data-scroll` and `data-choices`, and make what they
 * cover `inert`.
 */
export class MenuNavigator {
  constructor(private readonly root: HTMLElement) {}

  handle(intent: MenuIntent): void {
    const controls = this.find(CONTROLS);
    const focused = controls.find((control) => control === this.root.ownerDocument.activeElement);
    if (intent === 'back') this.find('[data-back]').at(-1)?.click();
    else if (intent === 'previous-tab') this.turnTab(-1);
    else if (intent === 'next-tab') this.turnTab(1);
    else if (!focused) focus(this.find('[data-autofocus]').at(-1) ?? controls.at(0));
    else if (intent === 'confirm') focused.click();
    else if (!slide(focused, intent) && !scroll(focused, intent)) focus(nextControl(focused, controls, intent));
  }

  /** A shortcut presses its button, so that it is guarded and heard like any other press. */
  pressShortcut(shortcut: Shortcut | 'pause'): void {
    this.find(`[data-shortcut="${shortcut}"]`).at(-1)?.click();
  }

  private find(selector: string): HTMLElement[] {
    return [...this.root.querySelectorAll<HTMLElement>(selector)].filter(
      (element) => !element.closest('[inert]') && element.getClientRects().length > 0,
    );
  }

  private turnTab(step: number): void {
    const tabs = this.find(TAB);
    focus(tabs.at((tabs.findIndex((each) => each.matches(SELECTED)) + step) % tabs.length));
  }
}

/** A tab opens its page as the focus arrives. */
function focus(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  if (element?.matches(TAB) && !element.matches(SELECTED)) element.click();
}

function slide(element: HTMLElement, direction: MenuDirection): boolean {
  if (!(element instanceof HTMLInputElement) || element.type !== 'range' || isVertical(direction)) return false;
  element.stepUp(direction === 'right' ? 1 : -1);
  element.dispatchEvent(new Event('input', { bubbles: true }));
  return true;
}

/** A text region scrolls to its end before the focus leaves it. */
function scroll(element: HTMLElement, direction: MenuDirection): boolean {
  if (!element.matches('[data-scroll]') || !isVertical(direction)) return false;
  const before = element.scrollTop;
  element.scrollTop += element.clientHeight * SCROLL_SHARE * (direction === 'down' ? 1 : -1);
  return element.scrollTop !== before;
}

function nextControl(from: HTMLElement, controls: HTMLElement[], direction: MenuDirection): HTMLElement | undefined {
  // Choices that wrap onto more lines are still one row, or leaving the first line would change the choice.
  const row = from.closest('[data-choices="wrapped"]');
  const beside = direction === 'right' ? from.nextElementSibling : from.previousElementSibling;
  if (row && !isVertical(direction) && beside instanceof HTMLElement) return beside;
  const stops = controls
    .filter((element) => element !== from && !row?.contains(element) && isWorthStopping(element))
    .map((element) => ({ element, box: element.getBoundingClientRect() }));
  // Rows that are scrolled away lie under other buttons, so a region is searched first and by itself.
  const region = regionOf(from);
  const inRegion = stops.filter(({ element }) => region?.contains(element));
  const onShow = stops.filter(isScrolledIntoView);
  const start = from.getBoundingClientRect();
  const next =
    neighbourOf(start, inRegion, direction) ??
    neighbourOf(start, onShow, direction) ??
    onwardFrom(from, onShow, direction) ??
    wrapRound(start, onShow, direction);
  const choices = next?.element.closest('[data-choices]');
  const chosen = choices?.contains(from) ? undefined : choices?.querySelector<HTMLElement>(SELECTED);
  return chosen ?? next?.element;
}

/** Going along a row of choices changes the choice, so down from the bottom row leads to what lies past its end. */
function onwardFrom(from: HTMLElement, stops: Stop[], direction: MenuDirection): Stop | undefined {
  const row = direction === 'down' ? from.closest('[data-choices]') : null;
  if (!row) return undefined;
  const others = stops.filter(({ element }) => !row.contains(element));
  return neighbourOf(row.getBoundingClientRect(), others, 'right');
}

/** A scrolling region is a stop only if it has more to show and no controls that would scroll it. */
function isWorthStopping(element: HTMLElement): boolean {
  if (!element.matches('[data-scroll]')) return true;
  return element.scrollHeight > element.clientHeight + 1 && !element.querySelector(CONTROLS);
}

function regionOf(element: HTMLElement): Element | null | undefined {
  return element.parentElement?.closest('[data-scroll]');
}

function isScrolledIntoView({ element, box }: Stop): boolean {
  const frame = regionOf(element)?.getBoundingClientRect();
  return !frame || (box.bottom > frame.top && box.top < frame.bottom);
}
