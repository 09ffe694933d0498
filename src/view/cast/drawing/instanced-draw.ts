import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';

/** One draw call of instances that are written afresh each frame, as a vec4 for each of the named attributes. */
export class InstancedDraw {
  readonly mesh: Mesh;
  readonly values: Float32Array;
  readonly stride: number;
  count = 0;
  private readonly buffer: InstancedInterleavedBuffer;
  /** Most draws are idle in any frame, and this spares a visit to their meshes. */
  private wasDrawn = false;
  private readonly used = { start: 0, count: 0 };

  constructor(
    private readonly geometry: InstancedBufferGeometry,
    material: Material,
    attributes: readonly string[],
    readonly capacity: number,
  ) {
    this.stride = attributes.length * 4;
    this.values = new Float32Array(capacity * this.stride);
    this.buffer = new InstancedInterleavedBuffer(this.values, this.stride).setUsage(DynamicDrawUsage);
    attributes.forEach((name, index) => {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, index * 4));
    });
    geometry.instanceCount = 0;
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
    if (this.count === 0) return;
    this.geometry.instanceCount = this.count;
    this.used.count = this.count * this.stride;
    this.buffer.updateRanges[0] = this.used;
    this.buffer.needsUpdate = true;
    this.count = 0;
  }
}

/** A square from -1 to 1 on x and y. */
export function createQuad(): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setAttribute('position', new BufferAttribute(Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0), 3));
  return geometry.setIndex([0, 1, 2, 0, 2, 3]);
}
