// A player who has one device, and uses the menus with nothing else.
import type { Locator, Page } from '@playwright/test';
import type { FakePad } from './fake-pad';
import { expect } from './game';

export interface Hands {
  press(control: Locator): Promise<void>;
  lower(slider: Locator): Promise<void>;
  /** Out of a row in which moving sideways would choose something else. */
  leaveRow(): Promise<void>;
  goBack(): Promise<void>;
  pause(): Promise<void>;
}

type Direction = 'up' | 'down' | 'left' | 'right';
const MOST_STEPS = 20;

/** Which way a person would push to get there; nothing once it has the focus. */
function wayTo(target: Element): Direction | undefined {
  if (target === document.activeElement) return undefined;
  if (target.closest('[data-choices="wrapped"]')?.contains(document.activeElement))
    return target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_PRECEDING ? 'right' : 'left';
  const [from, to] = [document.activeElement, target].map((element) => element.getBoundingClientRect());
  if (to.top >= from.bottom - 2) return 'down';
  if (to.bottom <= from.top + 2) return 'up';
  return to.left > from.left ? 'right' : 'left';
}

function steppingHands(
  step: (direction: Direction) => Promise<void>,
  confirm: () => Promise<void>,
): Pick<Hands, 'press' | 'lower' | 'leaveRow'> {
  async function reach(control: Locator) {
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const way = await control.evaluate(wayTo);
      if (!way) break;
      await step(way);
    }
    await expect(control).toBeFocused({ timeout: 1000 });
  }
  return {
    async press(control) {
      await reach(control);
      // A tab opens as the focus arrives.
      if ((await control.getAttribute('role')) !== 'tab') await confirm();
    },
    lower: (slider) => reach(slider).then(() => step('left')),
    leaveRow: () => step('down'),
  };
}

export function keyboardHands({ keyboard }: Page): Hands {
  const arrows = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
  return {
    ...steppingHands(
      (direction) => keyboard.press(arrows[direction]),
      () => keyboard.press('Enter'),
    ),
    goBack: () => keyboard.press('Escape'),
    pause: () => keyboard.press('Escape'),
  };
}

export function padHands(pad: FakePad): Hands {
  return {
    ...steppingHands(
      (direction) => pad.press(direction),
      () => pad.press('a'),
    ),
    goBack: () => pad.press('b'),
    pause: () => pad.press('start'),
  };
}

/** It pauses by the right button, which it must bind first. */
export function mouseHands(page: Page): Hands {
  return {
    press: (control) => control.click(),
    lower: (slider) => slider.click({ position: { x: 30, y: 8 } }),
    leaveRow: async () => {},
    goBack: () => page.locator('[data-back]:visible').last().click(),
    pause: () => page.mouse.down({ button: 'right' }).then(() => page.mouse.up({ button: 'right' })),
  };
}
