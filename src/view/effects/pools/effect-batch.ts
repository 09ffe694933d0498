import { type BufferGeometry, InstancedBufferGeometry, type Material, Mesh, PlaneGeometry } from 'three';
import { InstanceBuffer } from '../../instance-buffer';
import { InstancePool } from './instance-pool';

export interface BatchOptions {
  capacity: number;
  /** The names of each instance's vec4 attributes, in the order in which a row holds them. */
  attributes: readonly string[];
  material: Material;
  renderOrder: number;
  /** By default a quad from -1 to 1. */
  shape?: BufferGeometry;
}

/** A pool and the one draw call that shows it. */
export class EffectBatch extends InstancePool {
  readonly mesh: Mesh<InstancedBufferGeometry, Material>;
  readonly trianglesEach: number;
  private readonly buffer: InstanceBuffer;

  constructor({ capacity, attributes, material, renderOrder, shape = new PlaneGeometry(2, 2) }: BatchOptions) {
    super(capacity, attributes.length * 4);
    const geometry = new InstancedBufferGeometry();
    geometry.setIndex(shape.index);
    this.trianglesEach = shape.index!.count / 3;
    for (const [name, attribute] of Object.entries(shape.attributes)) geometry.setAttribute(name, attribute);
    this.buffer = new InstanceBuffer(geometry, this.values, attributes);
    this.mesh = createMesh(geometry, material, renderOrder);
    this.mesh.visible = false;
  }

  /** A second draw of the same rows, shown whenever the first is. */
  drawAgain(material: Material, renderOrder: number): void {
    this.mesh.add(createMesh(this.mesh.geometry, material, renderOrder));
  }

  /** Hands the live rows to the next draw. */
  upload(): void {
    this.mesh.visible = this.count > 0;
    this.buffer.upload(this.count);
  }
}

function createMesh(geometry: InstancedBufferGeometry, material: Material, renderOrder: number): EffectBatch['mesh'] {
  // Otherwise three draws a transparent, two-sided material twice, with a program for each side.
  material.forceSinglePass = true;
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.matrixAutoUpdate = false;
  mesh.renderOrder = renderOrder;
  return mesh;
}
