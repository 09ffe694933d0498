import type { LANDMARKS } from '../../../../content/schemas/mood';
import { calliope, hotAirBalloon, sun } from './matinee';
import { catherineWheel, moon, rockets } from './midnight';
import { clownFace, ferrisWheel, helterSkelter } from './midway';
import type { Landmark } from './parts';

export const LANDMARK_BUILDERS: Record<(typeof LANDMARKS)[number], Landmark> = {
  sun,
  calliope,
  'hot-air-balloon': hotAirBalloon,
  'ferris-wheel': ferrisWheel,
  'helter-skelter': helterSkelter,
  'clown-face': clownFace,
  moon,
  rockets,
  'catherine-wheel': catherineWheel,
};
