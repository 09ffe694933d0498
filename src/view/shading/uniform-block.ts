// The shared uniforms as one buffer. Sent one by one, they would be compared at every draw and sent to every program.
import { DynamicDrawUsage, type IUniform, Matrix4, Uniform, UniformsGroup, Vector2, Vector4 } from 'three';
import { createSharedUniforms, type SharedUniforms } from './uniforms';

const BLOCK_NAME = 'Shared';

type Member = IUniform<number | boolean | { toArray(array: Float32Array, offset: number): unknown }>;

/** Textures cannot be in a buffer. They start as null. */
function listMembers(uniforms: SharedUniforms): [string, Member][] {
  return Object.entries(uniforms).filter(([, { value }]) => value !== null) as [string, Member][];
}

function readFromSlot(slot: string, value: Member['value']): string {
  if (typeof value === 'boolean') return `(${slot}.x > 0.5)`;
  if (typeof value === 'number') return `${slot}.x`;
  if (value instanceof Matrix4 || value instanceof Vector4) return slot;
  return value instanceof Vector2 ? `${slot}.xy` : `${slot}.xyz`;
}

function declareBlock(members: readonly [string, Member][]): string {
  // Whole vectors only: drivers have differed over how booleans and smaller members are packed.
  const slots = members.map(([name, { value }]) => `${value instanceof Matrix4 ? 'mat4' : 'vec4'} ${name}Slot;`);
  const names = members.map(([name, { value }]) => `#define ${name} ${readFromSlot(`${name}Slot`, value)}`);
  return [`layout(std140) uniform ${BLOCK_NAME} { ${slots.join(' ')} };`, ...names].join('\n');
}

/** Makes every shared uniform but the textures available under its own name. */
export const UNIFORM_BLOCK_GLSL = declareBlock(listMembers(createSharedUniforms()));

export class UniformBlock {
  readonly group = new UniformsGroup().setName(BLOCK_NAME).setUsage(DynamicDrawUsage);
  /** What each material must still hold itself. */
  readonly textures: Record<string, IUniform>;
  private readonly members: { uniform: Member; offset: number }[];
  private readonly floats: Float32Array;

  constructor(uniforms: SharedUniforms) {
    let length = 0;
    this.members = listMembers(uniforms).map(([, uniform]) => {
      const offset = length;
      length += uniform.value instanceof Matrix4 ? 16 : 4;
      return { uniform, offset };
    });
    this.floats = new Float32Array(length);
    this.group.add(new Uniform(this.floats));
    this.textures = Object.fromEntries(Object.entries(uniforms).filter(([, { value }]) => value === null));
  }

  /** Call before each pass. three sends the buffer at the pass's first draw. */
  pack(): void {
    const { floats } = this;
    for (const {
      uniform: { value },
      offset,
    } of this.members) {
      if (typeof value === 'object') value.toArray(floats, offset);
      else floats[offset] = Number(value);
    }
  }
}
