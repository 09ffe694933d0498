import {
  BufferAttribute,
  BufferGeometry,
  DataArrayTexture,
  DataTexture,
  FloatType,
  Group,
  LinearFilter,
  LinearMipmapLinearFilter,
  LineSegments,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  Points,
  RepeatWrapping,
  RGBAFormat,
  SRGBColorSpace,
} from 'three';
import { lerp, TAU } from '../../core/maths';
import type { Frozen } from '../../core/freeze';
import { type ArenaView, MAX_RAFTS, type Raft } from '../../sim/read';
import type { StageMaterials } from './materials/stage-materials';
import { SWATCH_BYTES, SWATCH_SIZE } from './paint/swatch';
import { LAYOUTS, LIGHT_MAP_SIZE, type Primitive, type SceneryMesh, type SceneryPlan, type Spin } from './scenery-plan';

const DRAWABLES: Record<Primitive, new (geometry: BufferGeometry, material: Material) => Object3D> = {
  faces: Mesh,
  bulbs: Points,
  ropes: LineSegments,
};
/** Before every other layer, whose see-through effects lie over the scenery. */
export const STAGE_ORDER = -20;
/** A raft swells to its size in this many ticks. */
const RAFT_INFLATING_TICKS = 20;

function createGeometry({ primitive, attributes, indices }: SceneryMesh): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const [name, size] of Object.entries(LAYOUTS[primitive]))
    geometry.setAttribute(name, new BufferAttribute(attributes[name], size));
  if (indices) geometry.setIndex(new BufferAttribute(indices, 1));
  return geometry;
}

function createGroundMap({ heights, slopesX, slopesZ, cellKinds, cellsPerSide }: ArenaView): DataTexture {
  const planes = new Float32Array(heights.length * 4);
  [heights, slopesX, slopesZ, cellKinds].forEach((field, channel) => {
    for (let cell = 0; cell < field.length; cell++) planes[cell * 4 + channel] = field[cell];
  });
  const texture = new DataTexture(planes, cellsPerSide, cellsPerSide, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}

/** A hidden triangle for each material that some venues lack, so that the first loading compiles them all. */
export function createStandIns(materials: StageMaterials): Group {
  const attributes = Object.fromEntries(
    Object.entries(LAYOUTS.faces).map(([name, size]) => [name, new Float32Array(3 * size)]),
  );
  const geometry = createGeometry({ look: 'floor', primitive: 'faces', attributes });
  const { patches, shallows, sky, cloth } = materials;
  const group = new Group().add(...[patches, shallows, sky, cloth].map((material) => new Mesh(geometry, material)));
  group.visible = false;
  return group;
}

/** Owns one Act's meshes and textures. */
export class Scenery {
  readonly root = new Group();
  readonly groundMap: DataTexture;
  readonly lightMap: DataTexture;
  readonly swatches: DataArrayTexture;
  private readonly geometries: BufferGeometry[] = [];
  private readonly spinners: { object: Object3D; spin: Spin }[] = [];
  private readonly rafts = Array.from({ length: MAX_RAFTS }, () => new Group());

  constructor(
    readonly arena: ArenaView,
    plan: SceneryPlan,
    swatchPixels: Uint8Array,
    materials: StageMaterials,
  ) {
    this.groundMap = createGroundMap(arena);
    this.lightMap = new DataTexture(plan.lightMap, LIGHT_MAP_SIZE, LIGHT_MAP_SIZE);
    this.lightMap.minFilter = this.lightMap.magFilter = LinearFilter;
    this.swatches = new DataArrayTexture(swatchPixels, SWATCH_SIZE, SWATCH_SIZE, swatchPixels.length / SWATCH_BYTES);
    this.swatches.colorSpace = SRGBColorSpace;
    this.swatches.wrapS = this.swatches.wrapT = RepeatWrapping;
    this.swatches.magFilter = LinearFilter;
    this.swatches.minFilter = LinearMipmapLinearFilter;
    this.swatches.generateMipmaps = true;
    this.root.add(...this.rafts);
    for (const mesh of plan.meshes) this.addMesh(mesh, materials);
  }

  /** A change sends the swatches to the driver again. */
  setAnisotropy(anisotropy: number): void {
    if (anisotropy === this.swatches.anisotropy) return;
    this.swatches.anisotropy = anisotropy;
    this.swatches.needsUpdate = true;
  }

  turn(seconds: Record<Spin['clock'], number>): void {
    for (const { object, spin } of this.spinners)
      object.rotation.z = (seconds[spin.clock] * spin.turnsPerMinute * TAU) / 60;
  }

  /** `alpha` is how far between the last tick and `tick` to draw them. */
  placeRafts(rafts: readonly Frozen<Raft>[], tick: number, alpha: number): void {
    this.rafts.forEach((object, index) => {
      const raft = rafts.at(index);
      object.visible = raft !== undefined;
      if (!raft) return;
      const age = tick + alpha - raft.tick;
      object.position.set(lerp(raft.previousX, raft.x, alpha), 0, lerp(raft.previousZ, raft.z, alpha));
      object.rotation.y = age * 0.01;
      object.scale.setScalar(Math.min(1, (age + 1) / RAFT_INFLATING_TICKS));
    });
  }

  dispose(): void {
    this.root.removeFromParent();
    for (const resource of [this.groundMap, this.lightMap, this.swatches, ...this.geometries]) resource.dispose();
  }

  private addMesh(mesh: SceneryMesh, materials: StageMaterials): void {
    const geometry = createGeometry(mesh);
    const object = new DRAWABLES[mesh.primitive](geometry, materials[mesh.look]);
    this.geometries.push(geometry);
    object.renderOrder = STAGE_ORDER + Object.keys(materials).indexOf(mesh.look);
    // What stands still surrounds the camera, so there is no use in measuring it.
    object.frustumCulled = mesh.spin !== undefined;
    if (mesh.isRaft) {
      for (const raft of this.rafts) raft.add(object.clone());
      return;
    }
    if (!mesh.spin) {
      this.root.add(object);
      return;
    }
    const axle = new Group().add(object);
    axle.applyMatrix4(new Matrix4().fromArray(mesh.spin.placement));
    this.root.add(axle);
    this.spinners.push({ object, spin: mesh.spin });
  }
}
