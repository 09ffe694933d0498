import { type DataTexture, Group, type IUniform, Vector3 } from 'three';
import type { Model } from '../../../content/schemas/model';
import type { MeshData } from '../models/mesh-builder';
import type { MaterialOptions, Shading } from '../../shading/shading';
import { FigureBatch, figureUniforms } from './figure-batch';
import { FIGURE_HOOKS } from './figure-shader';
import { FloorSpots } from './floor-spots';
import type { Instances } from './instances';

/** All of the cast's draw calls, and what they have cost so far in this frame. */
export class Studio {
  readonly root = new Group();
  readonly uniforms = {
    uClock: { value: 0 },
    /** From 0 to 1: how thick the crowd is round the Performer. */
    uCrush: { value: 0 },
    /** What the crowd stares at, and must not hide. */
    uPerformer: { value: new Vector3() },
  } satisfies Record<string, IUniform>;
  readonly floorSpots: FloorSpots;
  private readonly draws: Instances[] = [];

  constructor(readonly shading: Shading) {
    this.floorSpots = this.enrol(new FloorSpots(shading));
  }

  enrol<Draw extends Instances>(draw: Draw): Draw {
    this.draws.push(draw);
    this.root.add(draw.mesh);
    return draw;
  }

  createBatch(
    model: Model,
    data: MeshData,
    poses: DataTexture,
    capacity: number,
    options: Partial<MaterialOptions> = FIGURE_HOOKS,
  ): FigureBatch {
    const uniforms = { ...this.uniforms, ...figureUniforms(model, poses), ...options.uniforms };
    const material = this.shading.createMaterial({ name: model.id, ...options, uniforms });
    return this.enrol(new FigureBatch(data, material, capacity));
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

  private passesOf({ count, mesh }: Instances): number {
    if (count === 0) return 0;
    return mesh.castShadow && this.shading.uniforms.uHasShadowMap.value ? 2 : 1;
  }
}
