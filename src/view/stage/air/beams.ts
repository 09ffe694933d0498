import {
  BackSide,
  type BufferGeometry,
  CylinderGeometry,
  Group,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
} from 'three';
import type { Mood } from '../../../content/schemas/mood';
import type { MaterialOptions, Shading } from '../../shading/shading';
import { PALETTE_GLSL, PaletteUniform, STAGE_GLSL, type StageUniforms } from '../materials/stage-uniforms';

const HEADER = /* glsl */ `
${STAGE_GLSL}
${PALETTE_GLSL}
uniform float uCount, uSweep;
varying vec2 vAlong;
const float POOL_RADIUS = 4.2;

vec2 homeOf(float beam) {
  float angle = beam * 2.39996;
  return vec2(safeSin(angle), safeCos(angle)) * uArenaRadius * (0.18 + 0.62 * safePow(beam / uCount, 1.4));
}

vec2 aimOf(float beam) {
  float pace = uShowSeconds * (0.22 + 0.12 * unitHash(beam));
  return homeOf(beam) + uSweep * vec2(safeSin(pace + beam * 5.0), safeSin(pace * 1.37 + beam * 3.0));
}`;

/** The first cone is the follow-spot's. */
const CONE: Omit<MaterialOptions, 'name'> = {
  side: BackSide,
  vertexWorld: /* glsl */ `
    float beam = float(gl_InstanceID) - 1.0;
    vec3 foot = vec3(aimOf(beam), 0.0).xzy;
    vec3 lamp = vec3(homeOf(beam), 0.0).xzy + uKeyDirection * 42.0 / uKeyDirection.y * vec3(0.6, 1.0, 0.6);
    float radius = POOL_RADIUS;
    tint = paletteColour(max(beam, 0.0));
    vAlong = vec2(position.y, 0.2);
    if (beam < 0.0) {
      foot = uSpot.xyz;
      lamp = foot + vec3(-0.12 * foot.x, 34.0, -0.12 * foot.z) + uKeyDirection * 8.0;
      radius = uSpot.w;
      tint = uSpotLight;
      vAlong.y = 0.05;
    }
    worldPosition = mix(foot, lamp, position.y) + vec3(position.x, 0.0, position.z) * mix(radius, 0.3, position.y);`,
  fragmentSurface: /* glsl */ `
    vec3 toEye = uEye - vWorldPosition;
    float body = dot(surfaceNormal.xz, normalize(toEye.xz));
    float overGround = smoothstep(0.0, 4.0, vWorldPosition.y - groundHeight(vWorldPosition.xz));
    alpha = vAlong.y * body * body * overGround * (0.55 + vAlong.x) * smoothstep(10.0, 32.0, length(toEye));`,
};

/** Draped over the ground, and cut away where a ledge lifts it off. */
const POOL: Omit<MaterialOptions, 'name'> = {
  vertexWorld: /* glsl */ `
    float beam = float(gl_InstanceID);
    vAlong = position.xz;
    tint = paletteColour(beam);
    worldPosition.xz = aimOf(beam) + position.xz * POOL_RADIUS;
    worldPosition.y = groundHeight(worldPosition.xz) + 0.04;`,
  fragmentSurface: /* glsl */ `
    alpha = 0.09 * fadeOut(0.75, 1.0, length(vAlong)) * fadeOut(0.1, 0.3, vWorldPosition.y - groundHeight(vWorldPosition.xz));`,
};

function instanced(shape: BufferGeometry): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry().setIndex(shape.index);
  geometry.attributes = shape.attributes;
  return geometry;
}

/** Soft cones of light that wander over the arena, and the pools where they land. */
export class Beams {
  readonly root = new Group();
  private readonly uniforms = { uPalette: new PaletteUniform(), uCount: { value: 1 }, uSweep: { value: 0 } };
  private readonly cones = instanced(new CylinderGeometry(1, 1, 1, 14, 3, true).translate(0, 0.5, 0));
  private readonly pools = instanced(new PlaneGeometry(2, 2, 8, 8).rotateX(-Math.PI / 2));

  constructor(shading: Shading, stage: StageUniforms) {
    const createMaterial = (options: MaterialOptions): ShaderMaterial =>
      shading.createMaterial({
        isLit: false,
        blend: 'glow',
        uniforms: { ...stage.all, ...this.uniforms },
        vertexHeader: HEADER,
        fragmentHeader: 'varying vec2 vAlong;',
        ...options,
      });
    this.root.add(
      new Mesh(this.pools, createMaterial({ name: 'beam-pools', ...POOL })),
      new Mesh(this.cones, createMaterial({ name: 'beams', ...CONE })),
    );
  }

  setMood({ beams }: Mood): void {
    this.uniforms.uPalette.set(beams.colours);
    this.uniforms.uCount.value = Math.max(beams.count, 1);
    this.uniforms.uSweep.value = beams.sweep;
    this.cones.instanceCount = beams.count + 1;
    this.pools.instanceCount = beams.count;
  }
}
