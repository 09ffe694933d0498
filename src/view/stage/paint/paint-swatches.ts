import type { Mood } from '../../../content/schemas/mood';
import { createRandom } from '../../../core/random';
import { Brush, type Pen } from './brush';
import { paintBarrier, paintCandy, paintCloth } from './cloth-swatches';
import {
  paintCarpet,
  paintDeck,
  paintSawdust,
  paintScuffs,
  paintStraw,
  paintTimber,
  paintWall,
} from './ground-swatches';
import { paintPoster } from './poster';
import { Swatch, SWATCH_COUNT, SWATCH_SIZE } from './swatch';

/** Every swatch of a mood, as RGBA, one layer after another. `iconPaths` has one entry for each poster. */
export function paintSwatches(canvas: Pen, mood: Mood, iconPaths: readonly string[]): Uint8Array {
  const layerBytes = SWATCH_SIZE * SWATCH_SIZE * 4;
  const pixels = new Uint8Array(layerBytes * SWATCH_COUNT);
  const paint = (layer: number, painter: (brush: Brush, mood: Mood) => void): void => {
    painter(new Brush(canvas, createRandom(mood.id, layer)), mood);
    pixels.set(canvas.getImageData(0, 0, SWATCH_SIZE, SWATCH_SIZE).data, layer * layerBytes);
  };

  paint(Swatch.plain, (brush) => brush.box('#ffffff'));
  paint(Swatch.sawdust, paintSawdust);
  paint(Swatch.scuffs, paintScuffs);
  paint(Swatch.carpet, paintCarpet);
  paint(Swatch.timber, paintTimber);
  paint(Swatch.cloth, paintCloth);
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
  return pixels;
}
