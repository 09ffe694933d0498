import { BufferAttribute, InstancedBufferGeometry, InterleavedBuffer, InterleavedBufferAttribute } from 'three';
import { type MeshData, VERTEX, VERTEX_FLOATS } from './mesh-builder';

/** A mesh as the renderer takes it, with no instances yet. */
export function geometryOf({ vertices, indices }: MeshData): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry().setIndex(new BufferAttribute(indices, 1));
  const buffer = new InterleavedBuffer(vertices, VERTEX_FLOATS);
  for (const [name, [offset, size]] of Object.entries(VERTEX)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
  }
  return geometry;
}
