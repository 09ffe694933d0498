import {
  type Camera,
  Color,
  CustomBlending,
  FrontSide,
  type IUniform,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  type Side,
} from 'three';
import { glslColour } from './glsl';
import { type ShaderHooks, toonFragmentShader, toonVertexShader } from './toon-shader';
import { UniformBlock } from './uniform-block';
import { createSharedUniforms, type SharedUniforms } from './uniforms';

/** What the id pass tells apart. Each has a channel of its own, so a see-through thing leaves its share of a pixel. */
export const SUBJECT_IDS = {
  other: new Color(0, 0, 0),
  crowd: new Color(1, 0, 0),
  effect: new Color(0, 1, 0),
  headliner: new Color(0, 0, 1),
} as const;

export interface MaterialOptions extends ShaderHooks {
  name: string;
  subject?: keyof typeof SUBJECT_IDS;
  /** Multiplies vertex and instance colours. It and the next three are constants of the program. */
  colour?: string;
  emissive?: string;
  opacity?: number;
  /** The strength of the rim light; 1 suits a character. */
  rim?: number;
  vertexColours?: boolean;
  /** False shows the colour as it is: for fire, marks, outlines and numbers. */
  isLit?: boolean;
  isFogged?: boolean;
  /**
   * `glow` adds light. With `cover` near 1 in the fragment hook, many layers settle on their own colour
   * instead of adding up to white.
   */
  blend?: 'opaque' | 'alpha' | 'glow';
  side?: Side;
  depthTest?: boolean;
  /** By default only opaque materials write depth. */
  depthWrite?: boolean;
  uniforms?: Record<string, IUniform>;
}

/**
 * The source of every material in the game. Each writes display colours itself and switches shadows by uniform,
 * so one program serves every quality preset. A mesh with `castShadow` set is drawn into the shadow map on `high`.
 */
export class Shading {
  readonly uniforms: SharedUniforms = createSharedUniforms();
  private readonly block = new UniformBlock(this.uniforms);

  /** Readies the shared uniforms, as they are now, for a pass through this camera. */
  beginPass(camera: Camera): void {
    this.uniforms.uView.value.copy(camera.matrixWorldInverse);
    this.uniforms.uProjection.value.copy(camera.projectionMatrix);
    this.block.pack();
  }

  createMaterial(options: MaterialOptions): ShaderMaterial {
    const { blend = 'opaque', isLit = true, isFogged = true } = options;
    const material = new ShaderMaterial({
      name: options.name,
      vertexShader: toonVertexShader(options),
      fragmentShader: toonFragmentShader(options),
      uniforms: {
        ...this.block.textures,
        uSubjectId: { value: SUBJECT_IDS[options.subject ?? 'other'] },
        ...options.uniforms,
      },
      defines: {
        IS_LIT: isLit,
        IS_FOGGED: isFogged,
        IS_GLOW: blend === 'glow',
        IS_DIMMED: isLit || (isFogged && blend === 'opaque'),
        COLOUR: glslColour(options.colour ?? 'white'),
        EMISSIVE: glslColour(options.emissive ?? 'black'),
        OPACITY: (options.opacity ?? 1).toFixed(4),
        RIM: (options.rim ?? 1).toFixed(4),
      },
      vertexColors: options.vertexColours ?? false,
      side: options.side ?? FrontSide,
      transparent: blend !== 'opaque',
      depthTest: options.depthTest ?? true,
      depthWrite: options.depthWrite ?? blend === 'opaque',
    });
    material.uniformsGroups = [this.block.group];
    if (blend === 'glow') {
      material.blending = CustomBlending;
      material.blendSrc = OneFactor;
      material.blendDst = OneMinusSrcAlphaFactor;
    }
    return material;
  }
}
