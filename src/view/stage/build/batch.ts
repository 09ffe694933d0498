import { LAYOUTS, type Part, type Primitive, type Spin } from '../scenery-plan';

/** The growing arrays of one draw call. */
export class Batch {
  readonly indices: number[] = [];
  vertexCount = 0;
  private readonly values: number[] = [];

  constructor(
    private readonly look: Part['look'],
    private readonly primitive: Primitive,
    private readonly spin?: Spin,
  ) {}

  /** Takes the numbers of every attribute, in the order of the layout. */
  addVertex(...values: number[]): void {
    this.values.push(...values);
    this.vertexCount++;
  }

  toPart(): Part {
    const { look, primitive, spin, values, vertexCount } = this;
    const stride = values.length / vertexCount;
    const attributes: Part['attributes'] = {};
    let offset = 0;
    for (const [name, size] of Object.entries(LAYOUTS[primitive])) {
      const array = (attributes[name] = new Float32Array(vertexCount * size));
      for (let i = 0; i < array.length; i++) array[i] = values[Math.floor(i / size) * stride + offset + (i % size)];
      offset += size;
    }
    return {
      look,
      primitive,
      spin,
      attributes,
      indices: primitive === 'faces' ? Uint32Array.from(this.indices) : undefined,
    };
  }
}
