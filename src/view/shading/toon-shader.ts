import { LIGHTING_GLSL, SHARED_GLSL } from './glsl';

/** GLSL spliced into the shared material. Everything in `SHARED_GLSL` is in scope in all of it. */
export interface ShaderHooks {
  /** Attributes, uniforms, varyings and functions of the vertex stage. */
  vertexHeader?: string;
  /** May change `vec3 localPosition`, `vec3 localNormal` and `vec3 tint`, before the instance and model matrices. */
  vertexLocal?: string;
  /** May change `vec3 worldPosition` and `vec3 worldNormal`. */
  vertexWorld?: string;
  /** May change `gl_Position`. */
  vertexClip?: string;
  fragmentHeader?: string;
  /**
   * Before lighting. May change `vec3 albedo`, `vec3 emissive`, `vec3 surfaceNormal`, `float alpha`, `float rim`,
   * `float selfLit` and `float cover`, or discard; reads `vWorldPosition`. Under `glow`, `cover` is how much of the picture it hides.
   */
  fragmentSurface?: string;
  /** After lighting and before fog. May change `vec3 colour` and `alpha`. */
  fragmentLit?: string;
}

const VARYINGS = 'varying vec3 vWorldPosition, vWorldNormal, vTint;';

export function toonVertexShader(hooks: ShaderHooks): string {
  return /* glsl */ `
${SHARED_GLSL}
${VARYINGS}
${hooks.vertexHeader ?? ''}
void main() {
  vec3 localPosition = position;
  vec3 localNormal = normal;
  vec3 tint = COLOUR;
  #if defined(USE_COLOR) || defined(USE_COLOR_ALPHA)
    tint *= color.rgb;
  #endif
  #ifdef USE_INSTANCING_COLOR
    tint *= instanceColor;
  #endif
  ${hooks.vertexLocal ?? ''}
  mat4 toWorld = modelMatrix;
  #ifdef USE_INSTANCING
    toWorld *= instanceMatrix;
  #endif
  vec3 worldPosition = (toWorld * vec4(localPosition, 1.0)).xyz;
  vec3 worldNormal = mat3(toWorld) * localNormal;
  ${hooks.vertexWorld ?? ''}
  vWorldPosition = worldPosition;
  vWorldNormal = worldNormal;
  vTint = tint;
  gl_Position = uProjection * (uView * vec4(worldPosition, 1.0));
  ${hooks.vertexClip ?? ''}
}`;
}

export function toonFragmentShader(hooks: ShaderHooks): string {
  return /* glsl */ `
${SHARED_GLSL}
${LIGHTING_GLSL}
${VARYINGS}
uniform vec3 uSubjectId;
${hooks.fragmentHeader ?? ''}
void main() {
  if (uIsShadowPass) {
    gl_FragColor = vec4(0.0);
    return;
  }
  vec3 albedo = vTint;
  vec3 emissive = EMISSIVE;
  vec3 surfaceNormal = vWorldNormal * inversesqrt(max(dot(vWorldNormal, vWorldNormal), 1e-12));
  #ifdef DOUBLE_SIDED
    if (!gl_FrontFacing) surfaceNormal = -surfaceNormal;
  #endif
  float alpha = OPACITY;
  float rim = RIM;
  float cover = 0.0;
  float selfLit = 0.0;
  ${hooks.fragmentSurface ?? ''}
  #ifdef IS_LIT
    vec3 colour = toonLight(albedo, surfaceNormal, vWorldPosition, rim) + emissive;
  #else
    vec3 colour = albedo + emissive;
  #endif
  ${hooks.fragmentLit ?? ''}
  #if defined(IS_FOGGED) && defined(IS_GLOW)
    alpha *= 1.0 - 0.6 * fogAmount(vWorldPosition);
  #elif defined(IS_FOGGED)
    colour = mix(colour, uFogColour, fogAmount(vWorldPosition));
  #endif
  #ifdef IS_DIMMED
    colour = underHouseLight(colour, vWorldPosition, selfLit);
  #endif
  #ifdef IS_GLOW
    gl_FragColor = (uIsIdPass ? vec4(uSubjectId, 1.0) : vec4(toDisplay(colour), cover)) * alpha;
  #else
    gl_FragColor = vec4(uIsIdPass ? uSubjectId : toDisplay(colour), alpha);
  #endif
}`;
}
