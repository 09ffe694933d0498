import type { Content } from '../../content/catalog';
import type { Wagon } from '../../content/schemas/wagon';
import type { Frame } from '../layer';
import type { BakedModels } from '../loading/baked-models';
import type { AnimationClock } from './animation-clock';
import { FloorSpot } from './drawing/floor-spots';
import { ModelInstance } from './drawing/model-batch';
import type { ModelBatches } from './drawing/model-batches';
import { ClipIndex } from './models/pose-table';
import type { PropModel } from './prop-model';

type Piece = { readonly model: string };

/** Each model of a wagon or a cargo, once. */
export function listParadePieces({ wagons }: Content): Piece[] {
  const models = wagons.list.flatMap(({ model, cargo }) => (cargo ? [model, cargo.model] : [model]));
  return [...new Set(models)].map((model) => ({ model }));
}

/** Draws the caravan on the title. It drives round the ring opposite the camera, so that it is always in sight. */
export class ParadeRenderer {
  private readonly instance = new ModelInstance();
  private readonly spot = new FloorSpot();
  private mayBake = false;

  constructor(
    private readonly pieces: BakedModels<Piece, PropModel>,
    private readonly batches: ModelBatches,
  ) {}

  draw(wagons: readonly Wagon[], frame: Frame, clock: AnimationClock): void {
    if (frame.mode !== 'title') return;
    const { instance, spot } = this;
    const { radius, spacing, scale } = frame.world.content.config.caravan.parade;
    const middle = Math.atan2(-frame.camera.position.x, -frame.camera.position.z);
    this.mayBake = true;
    for (const [place, { model, cargo }] of wagons.entries()) {
      const body = this.findPiece(model);
      if (!body) continue;
      const bearing = middle + (((wagons.length - 1) / 2 - place) * spacing) / radius;
      const [outX, outZ] = [Math.sin(bearing), Math.cos(bearing)];
      const seconds = clock.seconds + place * 0.37;
      instance.x = spot.x = outX * radius;
      instance.z = spot.z = outZ * radius;
      instance.y = spot.y = frame.world.terrain.heightAt(instance.x, instance.z);
      // Every model faces the ring, so a wagon is built side on.
      instance.facingX = -outX;
      instance.facingZ = -outZ;
      spot.radius = body.model.radius * scale;
      this.batches.floorSpots.add(spot);
      this.add(body, scale, seconds);
      const load = cargo && this.findPiece(cargo.model);
      if (!load) continue;
      instance.y += (body.model.height + cargo.lift) * scale;
      this.add(load, cargo.scale * scale, seconds);
    }
  }

  private add({ table, near }: PropModel, scale: number, seconds: number): void {
    this.instance.scale = scale;
    this.instance.row = table.rowAfter(ClipIndex.idle, seconds);
    near.add(this.instance);
  }

  /** One is baked in a frame at most, so that a long caravan does not hold up the title. */
  private findPiece(model: string): PropModel | undefined {
    const index = this.pieces.things.findIndex((piece) => piece.model === model);
    if (this.pieces.isBaked(index)) return this.pieces.at(index);
    if (!this.mayBake) return undefined;
    this.mayBake = false;
    return this.pieces.at(index);
  }
}
