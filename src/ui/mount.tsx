import { render } from 'preact';
import { applyPalette, applyPreferences } from './theme';
import { UiContext, type UiServices } from './context';
import { addMenuFeedback, ignoreRepeatedClicks } from './menu-feedback';
import { Screens } from './screens/screens';
import { keepTranslatedTextLive } from './translated-text';

/** `element` is an empty one that follows the canvas. It covers the window, and only menus catch the mouse. */
export function mountUi(element: HTMLElement, services: UiServices): void {
  const page = document.documentElement;
  applyPalette(page);
  applyPreferences(page, services.settings.getState());
  services.settings.subscribe((settings) => applyPreferences(page, settings));
  element.classList.add('ui');
  element.replaceChildren();
  addMenuFeedback(element, services.actions);
  ignoreRepeatedClicks(element);
  keepTranslatedTextLive(element);
  render(
    <UiContext.Provider value={services}>
      <Screens />
    </UiContext.Provider>,
    element,
  );
}
