import type { LANDMARKS } from '../../../../content/schemas/mood';
import { calliope, hotAirBalloon, sun } from './matinee';
import { catherineWheel, moon, rockets } from './midnight';
import { clownFace, ferrisWheel, helterSkelter } from './midway';
import type { LandmarkBuilder } from './parts';

export const LANDMARK_BUILDERS: Record<(typeof LANDMARKS)[number], LandmarkBuilder> = {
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
