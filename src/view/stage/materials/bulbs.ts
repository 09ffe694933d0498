import type { ShaderMaterial } from 'three';
import type { Shading } from '../../shading/shading';
import { CUT_BULBS, CUTAWAY_GLSL } from '../cutaway';
import { PIXELS_GLSL, STAGE_GLSL, type StageUniforms } from './stage-uniforms';

/** A bulb's sprite is this many times as wide as its glass. */
const HALO = 4.5;
const LEAST_PIXELS = 4;

/** Points, each a hot core in a halo, with a pulse of brightness chasing along every string. */
export function createBulbMaterial(shading: Shading, stage: StageUniforms): ShaderMaterial {
  return shading.createMaterial({
    name: 'bulbs',
    isLit: false,
    blend: 'glow',
    isFogged: false,
    vertexColours: true,
    uniforms: stage.all,
    vertexHeader: `${STAGE_GLSL} ${PIXELS_GLSL} ${CUTAWAY_GLSL} attribute vec3 lamp; varying float vBrightness;`,
    vertexWorld: /* glsl */ `
      worldPosition += swingAt(worldPosition) * lamp.z;
      vec3 toEye = uEye - worldPosition;
      // Toward the lens, or the wall that it is fixed to would cut its halo in half.
      worldPosition += normalize(toEye) * lamp.x * 2.2;
      float chase = safePow(1.0 - fract(uShowSeconds * 0.55 - lamp.y / 6.0), 2.0);
      vBrightness = mix(0.85, 0.6 + 0.55 * chase, uFlashes) * smoothstep(4.0, 8.0, length(toEye));
      ${CUT_BULBS}
      // Those in the thick of play must not outshine it.
      vBrightness *= mix(0.6, 1.0, smoothstep(10.0, 24.0, distance(worldPosition.xz, uSpot.xz)));
      // Small bulbs sink into the distance, and leave it to the large ones on the landmarks.
      vBrightness *= mix(0.3, 1.0, fadeOut(100.0, 330.0, length(toEye) / lamp.x));`,
    vertexClip: /* glsl */ `
      float pixels = pixelsAcross(lamp.x * ${HALO.toFixed(1)});
      gl_PointSize = max(pixels, ${LEAST_PIXELS.toFixed(1)});
      vBrightness *= sqrt(pixels / gl_PointSize);`,
    fragmentHeader: 'varying float vBrightness;',
    fragmentSurface: /* glsl */ `
      float fromMiddle = length(gl_PointCoord - 0.5) * 2.0;
      float glass = fadeOut(0.17, 0.3, fromMiddle);
      float halo = max(1.0 - fromMiddle, 0.0);
      albedo = mix(albedo, albedo * 3.0 + 0.45, glass);
      alpha = min(vBrightness * (glass + 0.62 * halo * halo), 1.0);
      cover = 0.25 + 0.5 * glass;`,
  });
}
