// Counts what the pixels of one frame show.
import { type IdPictures, WIDE_VIEW_SCALE } from '../../view/render/id-pass';

/** RGBA bytes of one size, top row first. */
export interface FramePixels extends IdPictures {
  /** The 3D picture alone, and the whole window. Where they differ, the HUD is. */
  picture: ArrayLike<number>;
  window: ArrayLike<number>;
}

/** Each from 0 to 1. */
export interface FrameShares {
  /** Of the whole frame. Those under the HUD do not count. */
  enemies: number;
  /** These two are shares of what the HUD leaves free. */
  effects: number;
  nearWhite: number;
  /** Of the Headliner's whole shape: the part that is in the frame and that nothing covers. */
  headliner: number;
}

const [CROWD, EFFECT, HEADLINER] = [0, 1, 2];
/** Out of 255: a body has a pixel once it makes half of it, and an effect already at a quarter. */
const BODY_FROM = 128;
const EFFECT_FROM = 64;
const NEAR_WHITE_FROM = 225;
/** The HUD's soft shadows change a channel by less than this. */
const HUD_FROM = 40;

/** `isMadeOfCrowd` is for a Headliner with riders, which are drawn as the crowd but hide nothing of it. */
export function countShares(pixels: FramePixels, isMadeOfCrowd: boolean): FrameShares {
  const { frame, headlinerAlone, headlinerWhole, picture, window } = pixels;
  const counts = { free: 0, enemies: 0, effects: 0, nearWhite: 0, headliner: 0, whole: 0 };
  for (let at = 0; at < frame.length; at += 4) {
    if (headlinerWhole[at + HEADLINER] >= BODY_FROM) counts.whole += WIDE_VIEW_SCALE ** 2;
    if ([0, 1, 2].some((channel) => Math.abs(window[at + channel] - picture[at + channel]) >= HUD_FROM)) continue;
    counts.free++;
    const isEnemy = frame[at + CROWD] + frame[at + HEADLINER] >= BODY_FROM;
    if (isEnemy) counts.enemies++;
    if (frame[at + EFFECT] >= EFFECT_FROM) counts.effects++;
    if (Math.min(picture[at], picture[at + 1], picture[at + 2]) >= NEAR_WHITE_FROM) counts.nearWhite++;
    const isUncovered = isMadeOfCrowd ? isEnemy : frame[at + HEADLINER] >= BODY_FROM;
    if (isUncovered && headlinerAlone[at + HEADLINER] >= BODY_FROM) counts.headliner++;
  }
  const shareOf = (part: number, whole: number): number => (whole > 0 ? Math.min(1, part / whole) : 0);
  return {
    enemies: shareOf(counts.enemies, frame.length / 4),
    effects: shareOf(counts.effects, counts.free),
    nearWhite: shareOf(counts.nearWhite, counts.free),
    headliner: shareOf(counts.headliner, counts.whole),
  };
}
