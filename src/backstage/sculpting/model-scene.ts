// Draws a model at rest, part by part, so that an edit shows at once and a part can be picked. The meshes are the game's own.
import {
  Box3,
  type BufferGeometry,
  Mesh,
  PerspectiveCamera,
  PolarGridHelper,
  Raycaster,
  Scene,
  ShaderMaterial,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Model } from '../../content/schemas/model';
import type { Part } from '../../content/schemas/model-part';
import { radians } from '../../core/maths';
import { PALETTE } from '../../core/palette';
import { EYE_GLSL } from '../../view/cast/drawing/eye';
import { MODEL_CONSTANTS_GLSL, packModelConstants } from '../../view/cast/drawing/model-constants';
import { buildMesh, DETAILS, geometryOf, REFLEXES } from '../../view/cast/models/mesh-builder';
import { type Bone, buildSkeleton, placementsOf } from '../../view/cast/models/skeleton';
import { finish } from '../../view/loading/baked-models';
import { glslColour } from '../../view/shading/glsl';
import type { PartPlace } from './model-edits';
import { type Held, middleOf } from './transforms';

/** A part, and which of its copies. */
export type Picked = PartPlace & { copy: number };

const SHARED = /* glsl */ `
${MODEL_CONSTANTS_GLSL}
uniform float uPicked;
varying vec3 vFirst, vSecond, vNormal, vBall;
varying vec2 vWeave;
// Ink, glow, and 1 on an eye.
varying vec3 vFinish;`;

const VERTEX = /* glsl */ `
${SHARED}
attribute vec2 weave;
attribute vec4 firstColour, secondColour, traits, pivot;
void main() {
  vFirst = firstColour.rgb * mix(vec3(1.0), mix(uFirstTint, uSecondTint, 0.5), firstColour.a);
  vSecond = secondColour.rgb;
  vWeave = weave * 3.14159265;
  vBall = normal;
  vNormal = normalMatrix * normal;
  vFinish = vec3(step(0.01, traits.w), abs(traits.z), float(int(pivot.w) == ${REFLEXES.eye}));
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position + normal * max(traits.w, 0.0) * uBuild.y * (1.0 + uPicked), 1.0);
}`;

const FRAGMENT = /* glsl */ `
${SHARED}
float fadeOut(float from, float to, float value) { return 1.0 - smoothstep(from, to, value); }
${EYE_GLSL}
void main() {
  vec2 threads = clamp(sin(vWeave) / (fwidth(vWeave) * 0.6 + 1e-4), -1.0, 1.0);
  float blur = 0.5 * length(fwidth(vBall.xy)) + 1e-4;
  vec3 colour = mix(vSecond, vFirst, 0.5 + 0.5 * threads.x * threads.y);
  if (vFinish.z > 0.5) colour = paintEye(vFirst, normalize(vBall), vec2(0.0), 0.0, blur).rgb;
  vec3 facing = normalize(vNormal);
  colour *= 0.6 + 0.4 * smoothstep(-0.1, 0.5, dot(facing, vec3(-0.4, 0.65, 0.65))) + 0.5 * vFinish.y;
  colour = mix(colour, vec3(1.0), uPicked * 0.8 * fadeOut(0.2, 0.5, abs(facing.z)));
  gl_FragColor = vec4(mix(colour, mix(${glslColour(PALETTE.ink)}, vec3(1.0), uPicked), vFinish.x), 1.0);
  #include <colorspace_fragment>
}`;

const FIELD_OF_VIEW_DEGREES = 30;

/** The bones of each joint: one, or a mirrored pair. */
function bonesOf(model: Model, joint: number): Bone[] {
  const count = (joints: number): number => buildSkeleton({ ...model, joints: model.joints.slice(0, joints) }).length;
  return buildSkeleton(model).slice(count(joint), count(joint + 1));
}

export function listCopies(model: Model, place: PartPlace): Held[] {
  const part = model.joints[place.joint].parts[place.part];
  return bonesOf(model, place.joint).flatMap((bone) =>
    placementsOf(part, bone).map((placement) => ({ part, placement })),
  );
}

function buildGeometry(model: Model, bones: readonly Bone[], part: Part): BufferGeometry {
  const steps = buildMesh(
    model,
    bones.map((bone) => ({ ...bone, parts: [part] })),
    DETAILS.showpiece,
  );
  const mesh = finish(steps);
  const geometry = geometryOf(mesh);
  geometry.instanceCount = 1;
  geometry.boundingBox = mesh.bounds;
  return geometry;
}

export class ModelScene {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES, 1, 0.05, 1000);
  /** Of the parts that are shown. */
  readonly bounds = new Box3();
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly floor = new PolarGridHelper(1, 8, 4, 48, '#8d78a5', '#8d78a5');
  private readonly constants = { value: new Float32Array() as Float32Array };
  private readonly materials = [0, 1].map(
    (isPicked) =>
      new ShaderMaterial({
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        uniforms: { uModel: this.constants, uPicked: { value: isPicked } },
      }),
  );
  /** By all that a part's mesh depends on, so that a drag builds only the part that it moves. */
  private geometries = new Map<string, BufferGeometry>();
  private meshes = new Map<Mesh, PartPlace>();

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
  }

  setModel(model: Model, look: number, picked: PartPlace | undefined): void {
    const before = this.geometries;
    this.geometries = new Map();
    this.meshes = new Map();
    this.bounds.makeEmpty();
    this.constants.value = packModelConstants(model);
    model.joints.forEach(({ parts, role }, joint) => {
      const bones = bonesOf(model, joint);
      parts.forEach((part, index) => {
        if (part.looks && !part.looks.includes(look)) return;
        const key = JSON.stringify([part, model.paints[part.paint], role, bones.length, model.height]);
        const geometry = this.geometries.get(key) ?? before.get(key) ?? buildGeometry(model, bones, part);
        this.geometries.set(key, geometry);
        this.bounds.union(geometry.boundingBox!);
        const isPicked = picked?.joint === joint && picked.part === index;
        this.meshes.set(new Mesh(geometry, this.materials[Number(isPicked)]), { joint, part: index });
      });
    });
    for (const [key, geometry] of before) if (!this.geometries.has(key)) geometry.dispose();
    this.floor.scale.setScalar(2 * model.radius);
    this.scene.clear().add(this.floor, ...this.meshes.keys());
  }

  render(width: number, height: number): void {
    const { renderer } = this;
    const size = renderer.getSize(new Vector2());
    if (size.x !== width || size.y !== height || renderer.getPixelRatio() !== devicePixelRatio)
      renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    renderer.render(this.scene, this.camera);
  }

  /** The nearest part at a point from -1 to 1 across the picture. */
  pick(model: Model, point: Vector2): Picked | undefined {
    const raycaster = new Raycaster();
    raycaster.setFromCamera(point, this.camera);
    const hit = raycaster.intersectObjects<Mesh>([...this.meshes.keys()]).at(0);
    if (!hit) return undefined;
    const place = this.meshes.get(hit.object)!;
    const gaps = listCopies(model, place).map((held) => middleOf(held).distanceTo(hit.point));
    return { ...place, copy: gaps.indexOf(Math.min(...gaps)) };
  }

  /** Looks at the middle of `framed` from this far round and up, in radians. At a zoom of 1 all of it is in view. */
  aim(framed: Box3, { yaw, pitch, zoom }: Orbit, aspect: number): void {
    const { camera } = this;
    const size = framed.getSize(new Vector3());
    const halfView = 0.74 * Math.max(size.y, Math.hypot(size.x, size.z) / aspect, 0.1);
    const distance = Math.max(size.x, size.z) / 2 + halfView / Math.tan(radians(FIELD_OF_VIEW_DEGREES / 2)) / zoom;
    const target = framed.getCenter(new Vector3());
    camera.position.setFromSphericalCoords(distance, Math.PI / 2 - pitch, yaw).add(target);
    camera.lookAt(target);
    camera.aspect = aspect;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  dispose(): void {
    this.renderer.dispose();
    // A page may hold only a few contexts, and the previews need theirs.
    this.renderer.forceContextLoss();
  }
}

export interface Orbit {
  yaw: number;
  pitch: number;
  zoom: number;
}
