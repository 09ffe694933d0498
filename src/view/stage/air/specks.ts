import { BufferAttribute, BufferGeometry, Group, Points } from 'three';
import type { Mood } from '../../../content/schemas/mood';
import { createRandom, nextUnit } from '../../../core/random';
import type { MaterialOptions, Shading } from '../../shading/shading';
import { PALETTE_GLSL, PaletteUniform, PIXELS_GLSL, STAGE_GLSL, type StageUniforms } from '../materials/stage-uniforms';

const SPARKS_PER_SHELL = 180;
/** Enough for the most of any kind that a mood may ask for. */
const CAPACITY = 40 * SPARKS_PER_SHELL;

/** `position` is three random numbers from 0 to 1. */
const HEADER = /* glsl */ `
${STAGE_GLSL}
${PIXELS_GLSL}
${PALETTE_GLSL}
varying vec3 vSpeck;

// A box of specks that stay where they are in the world, yet always surround the camera.
vec3 aroundEye(vec3 drift, vec3 size) {
  return uEye + (fract(position + (drift - uEye) / size) - 0.5) * size;
}`;

const ROUND = 'alpha = vSpeck.x * fadeOut(0.1, 0.5, length(gl_PointCoord - 0.5));';

const DUST: MaterialOptions = {
  name: 'dust',
  blend: 'glow',
  vertexWorld: /* glsl */ `
    float phase = uSeconds * 0.4 + position.x * 90.0;
    worldPosition = aroundEye(vec3(0.3 * uSeconds + safeSin(phase), 0.08 * uSeconds, safeCos(phase * 0.7)), vec3(50.0, 16.0, 50.0));
    float away = distance(worldPosition, uEye);
    tint = uUplight;
    vSpeck.x = (0.4 + 0.3 * safeSin(phase * 4.0)) * smoothstep(2.0, 5.0, away) * fadeOut(16.0, 25.0, away);`,
  vertexClip: 'gl_PointSize = max(pixelsAcross(0.05 + 0.07 * position.z), 2.0);',
  fragmentSurface: ROUND,
};

const CONFETTI: MaterialOptions = {
  name: 'falling-confetti',
  blend: 'alpha',
  vertexWorld: /* glsl */ `
    float phase = uSeconds * (2.0 + 2.0 * position.y) + position.x * 90.0;
    worldPosition = aroundEye(vec3(0.4 * safeSin(phase * 0.5), -(1.0 + position.z) * uSeconds, 0.4 * safeCos(phase * 0.4)), vec3(56.0, 22.0, 56.0));
    float away = distance(worldPosition, uEye);
    tint = paletteColour(float(gl_VertexID)) * (0.75 + 0.45 * safeSin(phase * 2.0));
    vSpeck = vec3(smoothstep(5.0, 8.0, away) * fadeOut(22.0, 28.0, away), phase * 0.6, 0.08 + 0.16 * abs(safeSin(phase)));`,
  vertexClip: 'gl_PointSize = max(pixelsAcross(0.26), 2.0);',
  fragmentSurface: /* glsl */ `
    vec2 inScrap = abs(mat2(safeCos(vSpeck.y), safeSin(vSpeck.y), -safeSin(vSpeck.y), safeCos(vSpeck.y)) * (gl_PointCoord - 0.5));
    alpha = vSpeck.x * step(inScrap.x, 0.4) * step(inScrap.y, vSpeck.z);`,
};

/** Each spark is five points, one behind another. Shells burst low and far, in the camera's picture. */
const FIREWORKS: MaterialOptions = {
  name: 'fireworks',
  blend: 'glow',
  vertexWorld: /* glsl */ `
    float shell = float(gl_VertexID / ${SPARKS_PER_SHELL});
    float spark = float(gl_VertexID % ${SPARKS_PER_SHELL} / 5);
    float tail = float(gl_VertexID % 5) / 5.0;
    float life = uShowSeconds / (3.0 + unitHash(shell)) + shell * 0.618;
    float shot = shell * 64.0 + mod(floor(life), 1024.0) * 4099.0;
    float bearing = FULL_TURN * (shell * 0.382 + 0.1 * unitHash(shot));
    vec3 burst = vec3(safeSin(bearing), 0.0, safeCos(bearing)) * uArenaRadius * (0.45 + 0.5 * unitHash(shot + 1.0));
    burst.y = 13.0 + 0.07 * length(burst) + 4.0 * unitHash(shot + 2.0);
    float climb = min(fract(life) / 0.2, 1.0);
    float age = max(fract(life) - 0.2, 0.0) / 0.8;
    float up = 1.0 - 2.0 * (spark + 0.5) / ${(SPARKS_PER_SHELL / 5).toFixed(1)};
    float around = spark * 2.4 + FULL_TURN * unitHash(shot + 4.0);
    vec3 way = vec3(safeSin(around) * sqrt(1.0 - up * up), up, safeCos(around) * sqrt(1.0 - up * up));
    worldPosition = burst + way * 8.5 * (1.0 - exp(-6.0 * age)) * (1.0 - 0.42 * tail);
    worldPosition.y -= 3.0 * age * age * (1.0 - tail) + (1.0 - climb) * (1.0 - climb) * (14.0 + 4.0 * tail);
    tint = paletteColour(8.0 * unitHash(shot + 3.0)) * 1.8;
    float crackle = 1.0 - uFlashes * age * (0.5 + 0.5 * safeSin(uSeconds * 24.0 + spark * 7.0));
    vSpeck = vec3(fadeOut(0.55, 1.0, age) * crackle * (1.0 - 0.6 * tail) * (0.5 + 0.5 * uFlashes), 1.0 - 0.55 * tail, 0.0);
    vSpeck.x *= smoothstep(10.0, 24.0, distance(worldPosition, uEye));`,
  vertexClip: 'gl_PointSize = max(pixelsAcross(vSpeck.y), 2.0);',
  fragmentSurface: `${ROUND} cover = 0.6;`,
};

/** Dust, falling confetti and fireworks. All their motion is a function of time, in the vertex shader. */
export class Specks {
  readonly root = new Group();
  private readonly palette = new PaletteUniform();
  private readonly clouds: Record<keyof Mood['air'], Points>;

  constructor(shading: Shading, stage: StageUniforms) {
    const random = createRandom('specks');
    const seeds = new BufferAttribute(
      Float32Array.from({ length: CAPACITY * 3 }, () => nextUnit(random)),
      3,
    );
    const createCloud = (options: MaterialOptions): Points =>
      new Points(
        new BufferGeometry().setAttribute('position', seeds),
        shading.createMaterial({
          isLit: false,
          isFogged: false,
          uniforms: { ...stage.all, uPalette: this.palette },
          vertexHeader: HEADER,
          fragmentHeader: 'varying vec3 vSpeck;',
          ...options,
        }),
      );
    this.clouds = { dust: createCloud(DUST), confetti: createCloud(CONFETTI), fireworks: createCloud(FIREWORKS) };
    this.root.add(...Object.values(this.clouds));
  }

  setMood({ festive }: Mood): void {
    this.palette.set(festive);
  }

  /** `share` is the quality preset's. */
  show({ dust, confetti, fireworks }: Mood['air'], share: number): void {
    const { clouds } = this;
    clouds.dust.geometry.drawRange.count = Math.round(dust * share);
    clouds.confetti.geometry.drawRange.count = Math.round(confetti * share);
    clouds.fireworks.geometry.drawRange.count = Math.round(fireworks * share) * SPARKS_PER_SHELL;
  }
}
