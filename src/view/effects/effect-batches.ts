import type { Object3D } from 'three';
import type { Content } from '../../content/catalog';
import type { Shading } from '../shading/shading';
import { Atlas } from './atlas/atlas';
import { DangerMarks } from './batches/danger-marks';
import { createDecalMaterial } from './batches/decal-material';
import { Decals } from './batches/decals';
import { Flames } from './batches/flames';
import { MissileMeshes } from './batches/missile-meshes';
import { Overlay } from './batches/overlay';
import { createPatchMaterial } from './batches/patch-material';
import { createPickupBatch } from './batches/pickup-batch';
import { Sprites } from './batches/sprites';
import { Strokes } from './batches/strokes';
import { EffectContext } from './effect-context';
import { Flourishes } from './flourishes';
import { RENDER_ORDER } from './pools/caps';
import type { EffectBatch } from './pools/effect-batch';

/** The batches that presenters draw into. They know nothing of weapons or events. */
export class EffectBatches {
  readonly context: EffectContext;
  readonly atlas = new Atlas();
  readonly sprites: Sprites;
  readonly strokes: Strokes;
  readonly decals: Decals;
  readonly patches: Decals;
  readonly flames: Flames;
  readonly missileMeshes: MissileMeshes;
  readonly dangerMarks: DangerMarks;
  readonly pickups: EffectBatch;
  readonly overlay: Overlay;
  readonly flourishes: Flourishes;
  /** Those of missiles come last, and come and go with their models. */
  readonly batches: EffectBatch[];
  private readonly fixedBatchCount: number;

  constructor(
    content: Content,
    shading: Shading,
    private readonly root: Object3D,
  ) {
    const { atlas } = this;
    const context = (this.context = new EffectContext(content.config.feel));
    this.sprites = new Sprites(shading, atlas, context);
    this.strokes = new Strokes(shading, context);
    this.decals = new Decals(createDecalMaterial(shading, context), RENDER_ORDER.decals, context);
    this.patches = new Decals(createPatchMaterial(shading, context), RENDER_ORDER.patches, context);
    this.flames = new Flames(shading, context);
    this.missileMeshes = new MissileMeshes(content, shading, context, () => this.adoptMissileBatches());
    this.dangerMarks = new DangerMarks(shading, context);
    this.pickups = createPickupBatch(shading, atlas, context);
    this.overlay = new Overlay(shading, atlas);
    this.flourishes = new Flourishes(content.flourishes, context, this.sprites, this.decals, this.strokes);
    const parts = [this.sprites, this.strokes, this.decals, this.patches, this.flames, this.dangerMarks, this.overlay];
    this.batches = [...parts.map(({ batch }) => batch), this.pickups];
    this.fixedBatchCount = this.batches.length;
    root.add(...this.batches.map(({ mesh }) => mesh));
  }

  private adoptMissileBatches(): void {
    const missiles = this.missileMeshes.listBatches();
    this.batches.splice(this.fixedBatchCount, Infinity, ...missiles);
    for (const { mesh } of missiles) this.root.add(mesh);
  }
}
