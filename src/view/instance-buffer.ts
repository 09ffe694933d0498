import {
  DynamicDrawUsage,
  type InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';

/** Gives a geometry one instance for each row of `values`. A row is a vec4 for each of the named attributes. */
export class InstanceBuffer {
  private readonly buffer: InstancedInterleavedBuffer;
  /** Reused, because `addUpdateRange` would allocate one each frame. */
  private readonly liveRange = { start: 0, count: 0 };

  constructor(
    private readonly geometry: InstancedBufferGeometry,
    values: Float32Array,
    attributes: readonly string[],
  ) {
    this.buffer = new InstancedInterleavedBuffer(values, attributes.length * 4).setUsage(DynamicDrawUsage);
    attributes.forEach((name, i) => geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, i * 4)));
    geometry.instanceCount = 0;
  }

  /** The next draw shows the first `count` rows, and only those are sent. */
  upload(count: number): void {
    this.geometry.instanceCount = count;
    if (count === 0) return;
    this.liveRange.count = count * this.buffer.stride;
    this.buffer.updateRanges[0] = this.liveRange;
    this.buffer.needsUpdate = true;
  }
}
