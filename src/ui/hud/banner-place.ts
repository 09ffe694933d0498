import type { UiState } from '../store';

export function isBannerAbove({ banner }: UiState): boolean {
  return banner !== null && banner.tone !== 'entrance';
}

/** Under the Act's sign, a banner would cover a Headliner's head, and each of the many Ovations the front line. */
export function isBannerInSignsPlace(state: UiState): boolean {
  return isBannerAbove(state) && (state.headliner !== null || state.banner?.tone === 'triumph');
}
