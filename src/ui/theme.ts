// As a module, so that the build lists its licence. This font's WOFF is a third smaller than its WOFF2.
import titleFontUrl from '@fontsource/rye/files/rye-latin-400-normal.woff?url';
import { PALETTE } from '../core/palette';
import type { Settings } from '../settings/settings';
import './styles/tokens.css';
import './styles/base.css';

document.fonts.add(new FontFace('Rye', `url(${titleFontUrl})`, { display: 'swap' }));

/** Gives the style sheets the game's colours: `canvasRed` becomes `--canvas-red`. */
export function applyPalette(page: HTMLElement): void {
  for (const [name, colour] of Object.entries(PALETTE)) {
    page.style.setProperty(`--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`, colour);
  }
}

export function applyPreferences(page: HTMLElement, { interfaceScale, flashes, skipCeremonies }: Settings): void {
  page.style.setProperty('--interface-scale', String(interfaceScale));
  page.style.setProperty('--flashes', String(flashes));
  page.toggleAttribute('data-skip-ceremonies', skipCeremonies);
}
