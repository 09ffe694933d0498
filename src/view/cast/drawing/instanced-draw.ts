import { BufferAttribute, InstancedBufferGeometry, type Material, Mesh } from 'three';
import { InstanceBuffer } from '../../instance-buffer';

/** One draw call of instances that are written afresh each frame, as a vec4 for each of the named attributes. */
export class InstancedDraw {
  readonly mesh: Mesh;
  readonly values: Float32Array;
  readonly stride: number;
  count = 0;
  private readonly buffer: InstanceBuffer;
  /** Most draws are idle in any frame, and this spares a visit to their meshes. */
  private wasDrawn = false;

  constructor(
    private readonly geometry: InstancedBufferGeometry,
    material: Material,
    attributes: readonly string[],
    readonly capacity: number,
  ) {
    this.stride = attributes.length * 4;
    this.values = new Float32Array(capacity * this.stride);
    this.buffer = new InstanceBuffer(geometry, this.values, attributes);
    this.mesh = new Mesh(geometry, material);
    this.mesh.name = material.name;
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = this.mesh.visible = false;
  }

  get triangles(): number {
    return this.count === 0 ? 0 : (this.count * this.geometry.index!.count) / 3;
  }

  /** Sends what has been written since the last time, and no more. */
  flush(): void {
    if (this.count === 0 && !this.wasDrawn) return;
    this.mesh.visible = this.wasDrawn = this.count > 0;
    this.buffer.upload(this.count);
    this.count = 0;
  }
}

/** A square from -1 to 1 on x and y. */
export function createQuad(): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setAttribute('position', new BufferAttribute(Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0), 3));
  return geometry.setIndex([0, 1, 2, 0, 2, 3]);
}
