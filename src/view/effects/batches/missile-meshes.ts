import type { ShaderMaterial } from 'three';
import type { Content } from '../../../content/catalog';
import { type Missile, MISSILE_POSES } from '../../../content/schemas/weapon-look';
import { buildMesh, geometryOf, type MeshDetail } from '../../cast/models/mesh-builder';
import { buildSkeleton } from '../../cast/models/skeleton';
import { BakedModels } from '../../loading/baked-models';
import type { Shading } from '../../shading/shading';
import type { EffectContext } from '../effect-context';
import type { Emitter } from '../emitter';
import type { Flight } from '../missiles';
import { RENDER_ORDER, MISSILE_MESH_CAPS } from '../pools/caps';
import { EffectBatch } from '../pools/effect-batch';
import { NO_ROOM, putColour, putVector } from '../pools/instance-pool';
import { BILLBOARD_GLSL, glslEnum, PAINT_GLSL } from './glsl';

const DETAIL: MeshDetail = { sides: 12, fewestSides: 5, smallestPart: 0, smallestInkedPart: 0.3, curveSteps: 3 };
const LARGE_DETAIL: MeshDetail = { ...DETAIL, sides: 21, fewestSides: 7 };

interface MissileModel {
  model: string;
  isLarge: boolean;
}

/** The bodies of missiles: a draw call for each model that is in the air. */
export class MissileMeshes {
  private readonly models: BakedModels<MissileModel, EffectBatch>;
  private readonly indicesByModel: ReadonlyMap<string, number>;
  private readonly material: ShaderMaterial;
  private modelsShown = 0;
  private trianglesShown = 0;

  /** `onChange` is called when `listBatches` has changed, which can happen in `show`. */
  constructor(
    private readonly content: Content,
    shading: Shading,
    private readonly context: EffectContext,
    onChange: () => void,
  ) {
    this.material = createMaterial(shading);
    this.models = new BakedModels(listMissileModels(content), (missile) => this.buildBatch(missile), onChange);
    this.indicesByModel = new Map(this.models.things.map(({ model }, index) => [model, index]));
  }

  listBatches(): EffectBatch[] {
    return this.models.listBaked();
  }

  *build(models: ReadonlySet<string>): Generator<void> {
    yield* this.models.bake(models);
    // Loading compiles their shader only if it finds one.
    if (this.listBatches().length === 0 && this.models.things.length > 0) yield* this.models.bakeAt(0);
  }

  keepOnly(models: ReadonlySet<string>): void {
    const before = this.listBatches();
    this.models.keepOnly(models);
    const kept = this.listBatches();
    for (const batch of before) if (!kept.includes(batch)) batch.mesh.removeFromParent().geometry.dispose();
  }

  beginFrame(): void {
    this.modelsShown = this.trianglesShown = 0;
  }

  /** For this frame. False when the budget has no room for it. */
  show(model: string, look: Missile, emitter: Emitter, flight: Flight): boolean {
    const batch = this.models.at(this.indicesByModel.get(model)!);
    if (this.trianglesShown + batch.trianglesEach > MISSILE_MESH_CAPS.triangles) return false;
    if (batch.count === 0 && this.modelsShown === MISSILE_MESH_CAPS.modelsAtOnce) return false;
    const at = batch.claim('essential');
    if (at === NO_ROOM) return false;
    if (at === 0) this.modelsShown++;
    this.trianglesShown += batch.trianglesEach;
    const { values } = batch;
    putVector(values, at, emitter.position);
    values[at + 3] = emitter.scale;
    putVector(values, at + 4, emitter.direction);
    values[at + 7] = look.spin * this.context.now + flight.serial + flight.roll;
    putColour(values, at + 8, emitter.colour);
    values[at + 11] = emitter.opacity;
    values[at + 12] = MISSILE_POSES.indexOf(look.pose);
    values[at + 13] = flight.heading;
    return true;
  }

  private *buildBatch({ model: id, isLarge }: MissileModel): Generator<void, EffectBatch> {
    const model = this.content.models.get(id);
    return new EffectBatch({
      capacity: MISSILE_MESH_CAPS.instancesPerModel,
      attributes: ['aCentre', 'aAxis', 'aColour', 'aPose'],
      material: this.material,
      renderOrder: RENDER_ORDER.missileMeshes,
      shape: geometryOf(yield* buildMesh(model, buildSkeleton(model), isLarge ? LARGE_DETAIL : DETAIL)),
    });
  }
}

function listMissileModels(content: Content): MissileModel[] {
  const missiles = listMissiles(content);
  return [...new Set(missiles.flatMap(({ model }) => model ?? []))].map((model) => ({
    model,
    isLarge: missiles.some((missile) => missile.model === model && missile.isLarge),
  }));
}

function listMissiles(content: Content): Missile[] {
  const shots = content['weapon-looks'].list.flatMap((look) =>
    [look, ...look.promotions].flatMap(({ shot, load, companion }) => [shot, load, companion]),
  );
  const thrown = content['attack-looks'].list.map((look) => look.thrown);
  return [...shots, ...thrown].filter((missile) => missile !== undefined);
}

const VARYINGS = /* glsl */ `
  varying vec2 vWeave;
  varying vec3 vSecond;
  varying vec4 vFinish; // glow, gloss, ink, opacity`;

function createMaterial(shading: Shading): ShaderMaterial {
  return shading.createMaterial({
    name: 'effects solids',
    subject: 'effect',
    blend: 'alpha',
    depthWrite: true,
    vertexHeader: /* glsl */ `
      attribute vec2 weave;
      attribute vec4 firstColour, secondColour, traits;
      attribute vec4 aCentre; // place, radius
      attribute vec4 aAxis;   // direction of flight, spin so far
      attribute vec4 aColour; // colour, opacity
      attribute vec4 aPose;   // pose, heading
      ${VARYINGS}
      ${BILLBOARD_GLSL}
      ${glslEnum('POSE', MISSILE_POSES)}`,
    vertexLocal: /* glsl */ `
      int pose = int(aPose.x);
      vec3 forward = pose == POSE_UPRIGHT ? vec3(safeSin(aPose.y), 0.0, safeCos(aPose.y)) : aAxis.xyz;
      bool isLevel = pose == POSE_RUN || pose == POSE_FLAT;
      if (isLevel) forward = normalize(vec3(forward.x, pose == POSE_RUN ? 0.22 * safeCos(aAxis.w) : 0.25, forward.z + 1e-4));
      vec3 across = normalize(vec3(forward.z + 1e-4, 0.0, -forward.x));
      float s = safeSin(aAxis.w), c = safeCos(aAxis.w);
      mat3 spin = pose == POSE_TUMBLE ? mat3(1.0, 0.0, 0.0, 0.0, c, s, 0.0, -s, c) : mat3(c, s, 0.0, -s, c, 0.0, 0.0, 0.0, 1.0);
      if (isLevel) spin = pose == POSE_RUN ? mat3(1.0) : mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, 0.0, c);
      mat3 turn = mat3(across, cross(forward, across), forward) * spin;
      float range = distance(aCentre.xyz, uEye);
      float shown = smoothstep(1.5, 4.0, range - aCentre.w) * (pose == POSE_UPRIGHT ? 1.0 : lensShrink(aCentre.xyz));
      localNormal = turn * normal;
      localPosition = aCentre.xyz + shown * (turn * position * aCentre.w + localNormal * traits.w * min(0.0024 * range, 0.07));
      if (pose == POSE_RUN) localPosition.y += 0.14 * aCentre.w * (1.0 + s);
      tint = firstColour.rgb * mix(vec3(1.0), aColour.rgb, firstColour.a);
      vWeave = weave * 0.5 * FULL_TURN;
      vSecond = secondColour.rgb;
      vFinish = vec4(abs(traits.z), secondColour.a, traits.w, aColour.a);`,
    fragmentHeader: VARYINGS + PAINT_GLSL,
    fragmentSurface: /* glsl */ `
      vec2 threads = clamp(safeSin(vWeave) / (0.6 * fwidth(vWeave) + 1e-4), -1.0, 1.0);
      albedo = mix(vSecond, albedo, 0.5 + 0.5 * threads.x * threads.y);
      float shine = dot(surfaceNormal, normalize(normalize(uEye - vWorldPosition) + vec3(0.3, 0.9, 0.0)));
      emissive = albedo * (0.15 + vFinish.x) + 0.7 * vFinish.y * smoothstep(0.93, 0.96, shine);
      // A faint body would show its whole ink shell through itself.
      alpha = min(1.0, vFinish.w / 0.7);
      if (distance(vWorldPosition, uEye) < distance(uSpot.xyz, uEye)) alpha *= clearOfPerformer(vWorldPosition);
      if (vFinish.z > 0.5) alpha *= alpha * alpha;`,
    fragmentLit: /* glsl */ `
      // Most fly in the follow-spot, where they would outshine the Performer.
      colour /= max(1.0, max(colour.r, max(colour.g, colour.b)) / (0.62 + vFinish.x));
      colour = mix(colour, INK, vFinish.z);`,
  });
}
