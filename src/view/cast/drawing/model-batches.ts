import { type DataTexture, Group } from 'three';
import type { Model } from '../../../content/schemas/model';
import type { MaterialOptions, Shading } from '../../shading/shading';
import type { MeshData } from '../models/mesh-builder';
import { FloorSpots } from './floor-spots';
import type { InstancedDraw } from './instanced-draw';
import { ModelBatch } from './model-batch';
import { packModelConstants } from './model-constants';
import { MODEL_HOOKS } from './model-shader';
import { Stilts } from './stilts';
import { ViewFrustum } from './view-frustum';

/** All the draw calls of the cast layer, and what they have cost so far in this frame. */
export class ModelBatches {
  readonly root = new Group();
  readonly frustum = new ViewFrustum();
  readonly floorSpots: FloorSpots;
  readonly stilts: Stilts;
  private draws: InstancedDraw[] = [];
  private readonly sources = new Map<InstancedDraw, { model: Model; poses: DataTexture }>();

  constructor(readonly shading: Shading) {
    this.floorSpots = this.add(new FloorSpots(shading));
    this.stilts = this.add(new Stilts(shading));
  }

  add<Draw extends InstancedDraw>(draw: Draw): Draw {
    this.draws.push(draw);
    this.root.add(draw.mesh);
    return draw;
  }

  createBatch(
    model: Model,
    data: MeshData,
    poses: DataTexture,
    capacity: number,
    options: Partial<MaterialOptions> = MODEL_HOOKS,
  ): ModelBatch {
    const uniforms = { uPoses: { value: poses }, uModel: { value: packModelConstants(model) }, ...options.uniforms };
    const material = this.shading.createMaterial({ name: model.id, ...options, uniforms });
    const batch = this.add(new ModelBatch(data, material, capacity));
    this.sources.set(batch, { model, poses });
    return batch;
  }

  /** Frees the batches of all other models. Disposing of a material could delete a program that the next needs. */
  keepOnly(models: ReadonlySet<string>): void {
    for (const [batch, { model, poses }] of this.sources) {
      if (models.has(model.id)) continue;
      this.sources.delete(batch);
      batch.mesh.removeFromParent().geometry.dispose();
      poses.dispose();
    }
    this.draws = this.draws.filter(({ mesh }) => mesh.parent);
  }

  get trianglesSoFar(): number {
    let sum = 0;
    for (let i = 0; i < this.draws.length; i++) sum += this.draws[i].triangles * this.passesOf(this.draws[i]);
    return sum;
  }

  get drawCallsSoFar(): number {
    let sum = 0;
    for (let i = 0; i < this.draws.length; i++) sum += this.passesOf(this.draws[i]);
    return sum;
  }

  flush(): void {
    for (let i = 0; i < this.draws.length; i++) this.draws[i].flush();
  }

  private passesOf({ count, mesh }: InstancedDraw): number {
    if (count === 0) return 0;
    return mesh.castShadow && this.shading.uniforms.uHasShadowMap.value ? 2 : 1;
  }
}
