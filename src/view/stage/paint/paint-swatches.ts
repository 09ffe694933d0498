import type { Mood } from '../../../content/schemas/mood';
import { createRandom } from '../../../core/random';
import type { SceneryDesign } from '../scenery-design';
import { Brush, type Pen } from './brush';
import { paintBarrier, paintCandy, paintCloth, paintRoof } from './cloth-swatches';
import { paintPattern } from './floor-patterns';
import { paintCarpet, paintDeck, paintScuffs, paintStraw, paintTimber } from './ground-swatches';
import { paintPoster } from './poster';
import { Swatch, SWATCH_BYTES, SWATCH_SIZE } from './swatch';
import { paintWall } from './wall-patterns';

export type PaintJob = Pick<SceneryDesign, 'mood' | 'grounds'>;

/** Every swatch, as RGBA, one layer after another. `iconPaths` has one entry for each poster. */
export function paintSwatches(canvas: Pen, { mood, grounds }: PaintJob, iconPaths: readonly string[]): Uint8Array {
  const pixels = new Uint8Array(SWATCH_BYTES * (Swatch.ground + grounds.length));
  const paint = (layer: number, painter: (brush: Brush, mood: Mood) => void): void => {
    painter(new Brush(canvas, createRandom(mood.id, layer)), mood);
    pixels.set(canvas.getImageData(0, 0, SWATCH_SIZE, SWATCH_SIZE).data, layer * SWATCH_BYTES);
  };

  paint(Swatch.plain, (brush) => brush.box('#ffffff'));
  paint(Swatch.floor, (brush, { ground }) => paintPattern(brush, ground.pattern, [ground.sawdust, ground.grain]));
  paint(Swatch.scuffs, paintScuffs);
  paint(Swatch.carpet, paintCarpet);
  paint(Swatch.timber, paintTimber);
  paint(Swatch.cloth, paintCloth);
  paint(Swatch.roof, paintRoof);
  paint(Swatch.barrier, paintBarrier);
  paint(Swatch.straw, paintStraw);
  paint(Swatch.candy, paintCandy);
  mood.ground.tiers.forEach((tier, index) => {
    paint(Swatch.wall + index, (brush) => paintWall(brush, tier, mood.tent.trim));
    paint(Swatch.deck + index, (brush) => paintDeck(brush, tier));
  });
  mood.posters.forEach((poster, index) =>
    paint(Swatch.poster + index, (brush) => paintPoster(brush, poster, iconPaths[index])),
  );
  grounds.forEach(({ look }, index) =>
    paint(Swatch.ground + index, (brush) => paintPattern(brush, look.pattern, look.colours)),
  );
  return pixels;
}
