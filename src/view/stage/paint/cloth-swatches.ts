import type { Mood } from '../../../content/schemas/mood';
import { nextBetween } from '../../../core/random';
import { type Brush, SHADOW } from './brush';

export function paintCloth(brush: Brush, { tent }: Mood): void {
  brush.pleats(tent.stripes, 4, '50');
  brush.flecks(['#ffffff08', '#0000000c'], 300, 0.1, 0.006, 0.1);
  if (!tent.isStarry) return;
  for (let i = 0; i < 8; i++) {
    const x = (i % 2) / 2 + nextBetween(brush.random, 0.07, 0.18);
    brush.star(tent.trim, x, (i + 0.5) / 8, nextBetween(brush.random, 0.02, 0.055));
  }
}

/** A painted panel with a star, for the barrier, the bleachers and the wagons. */
export function paintBarrier(brush: Brush, { tent, ground }: Mood): void {
  brush.box(ground.tiers[0].stripes[0]);
  brush.shape(ground.tiers[0].stripes[1], [
    [0.5, 0.12],
    [1, 0.5],
    [0.5, 0.88],
    [0, 0.5],
  ]);
  brush.star(ground.tiers[0].stripes[0], 0.5, 0.52, 0.16, 0.24);
  for (const top of [0, 0.9]) brush.band(tent.trim, top, 0.1);
  brush.box(brush.fade([`${SHADOW}00`, `${SHADOW}50`], 0, 0, 0, 1));
}

/** Winds round a pole as a spiral. */
export function paintCandy(brush: Brush, { ground }: Mood): void {
  const [dark, light] = ground.tiers[0].stripes;
  brush.box(light);
  for (const y of [-1, 0])
    brush.shape(dark, [
      [0, y],
      [1, y + 1],
      [1, y + 1.5],
      [0, y + 0.5],
    ]);
}
