import { Color, type IUniform, Matrix4, type Texture, Vector2, Vector3, Vector4 } from 'three';
import { PALETTE } from '../../core/palette';

/** The values that every material shares. `SHARED_GLSL` declares them; colours are linear. */
export interface SharedUniforms {
  /** Of the pass under way. They stand in for three's own, which it would send to each program. */
  uView: IUniform<Matrix4>;
  uProjection: IUniform<Matrix4>;
  /** Real time, which never pauses. */
  uSeconds: IUniform<number>;
  /** The player's camera, even while the shadow map is drawn. */
  uEye: IUniform<Vector3>;
  /** The time of the cast's animations. */
  uClock: IUniform<number>;
  /** From 0 to 1: how thick the crowd is round the Performer. */
  uCrush: IUniform<number>;
  /** From 0 to 1: how strongly the Performer is outlined. */
  uHalo: IUniform<number>;
  /** What the crowd stares at, and must not hide. */
  uPerformer: IUniform<Vector3>;
  /** The drawing buffer, in pixels. */
  uViewport: IUniform<Vector2>;
  uSkyLight: IUniform<Color>;
  uGroundLight: IUniform<Color>;
  uKeyLight: IUniform<Color>;
  /** A unit vector toward the key light. */
  uKeyDirection: IUniform<Vector3>;
  uRimLight: IUniform<Color>;
  uFogColour: IUniform<Color>;
  /** The distance where haze starts, and how fast it thickens per u. */
  uFog: IUniform<Vector2>;
  uVignette: IUniform<number>;
  /** The follow-spot: the Performer's feet, and the pool's radius. */
  uSpot: IUniform<Vector4>;
  uSpotLight: IUniform<Color>;
  /** The colours of the two sets of pools in the light map. */
  uPoolLightA: IUniform<Color>;
  uPoolLightB: IUniform<Color>;
  /** A house rule's: multiplies all that is outside its pool. */
  uHouseLight: IUniform<Color>;
  /** That pool's x, z and radius, and the width of its edge. */
  uHousePool: IUniform<Vector4>;
  /** The line round it. */
  uHouseEdge: IUniform<Color>;
  /** One texel a cell: height, slope along x, slope along z, kind. */
  uGroundMap: IUniform<Texture | null>;
  /** Baked over the same square: the height of the scenery's shadow, openness, and two sets of pools. */
  uLightMap: IUniform<Texture | null>;
  /** The side of that square, in u. */
  uGroundSpan: IUniform<number>;
  uShadowMap: IUniform<Texture | null>;
  uShadowMatrix: IUniform<Matrix4>;
  /** True when bodies cast real shadows, so blobs may be lighter. */
  uHasShadowMap: IUniform<boolean>;
  uIsShadowPass: IUniform<boolean>;
  /** Each material writes its subject's id in place of its colour. */
  uIsIdPass: IUniform<boolean>;
}

export function createSharedUniforms(): SharedUniforms {
  return {
    uView: { value: new Matrix4() },
    uProjection: { value: new Matrix4() },
    uSeconds: { value: 0 },
    uEye: { value: new Vector3() },
    uClock: { value: 0 },
    uCrush: { value: 0 },
    uHalo: { value: 0 },
    uPerformer: { value: new Vector3() },
    uViewport: { value: new Vector2(1, 1) },
    uSkyLight: { value: new Color('#9a86c8') },
    uGroundLight: { value: new Color('#a8705a') },
    uKeyLight: { value: new Color('#d8bf98') },
    uKeyDirection: { value: new Vector3(0.45, 0.8, -0.4).normalize() },
    uRimLight: { value: new Color('#a08070') },
    uFogColour: { value: new Color(PALETTE.haze) },
    uFog: { value: new Vector2(25, 0.006) },
    uVignette: { value: 0.3 },
    uSpot: { value: new Vector4(0, 0, 0, 4.5) },
    uSpotLight: { value: new Color('#b8a888') },
    uPoolLightA: { value: new Color(0) },
    uPoolLightB: { value: new Color(0) },
    uHouseLight: { value: new Color(1, 1, 1) },
    uHousePool: { value: new Vector4(0, 0, 1, 1) },
    uHouseEdge: { value: new Color(0) },
    uGroundMap: { value: null },
    uLightMap: { value: null },
    uGroundSpan: { value: 1 },
    uShadowMap: { value: null },
    uShadowMatrix: { value: new Matrix4() },
    uHasShadowMap: { value: false },
    uIsShadowPass: { value: false },
    uIsIdPass: { value: false },
  };
}
