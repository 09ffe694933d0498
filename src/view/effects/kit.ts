import type { Object3D } from 'three';
import type { Content } from '../../content/catalog';
import type { Shading } from '../shading/shading';
import { Atlas } from './atlas/atlas';
import { Danger } from './batches/danger';
import { Decals } from './batches/decals';
import { Flames } from './batches/flames';
import { createLootBatch } from './batches/loot';
import { Overlay } from './batches/overlay';
import { Solids } from './batches/solids';
import { Sprites } from './batches/sprites';
import { Strokes } from './batches/strokes';
import { Conditions } from './conditions';
import { Flourishes } from './flourishes';
import type { Batch } from './pools/batch';

/** Everything that a presenter can draw with. None of it knows about weapons or events. */
export class Kit {
  readonly conditions = new Conditions();
  readonly atlas = new Atlas();
  readonly sprites: Sprites;
  readonly strokes: Strokes;
  readonly decals: Decals;
  readonly flames: Flames;
  readonly solids: Solids;
  readonly danger: Danger;
  readonly loot: Batch;
  readonly overlay: Overlay;
  readonly flourishes: Flourishes;
  /** Complete once it has been built. */
  batches: readonly Batch[];

  constructor(
    private readonly content: Content,
    shading: Shading,
    private readonly root: Object3D,
  ) {
    const { atlas, conditions } = this;
    this.sprites = new Sprites(shading, atlas, conditions);
    this.strokes = new Strokes(shading, conditions);
    this.decals = new Decals(shading, conditions);
    this.flames = new Flames(shading, conditions);
    this.solids = new Solids(shading, conditions);
    this.danger = new Danger(shading, conditions);
    this.loot = createLootBatch(shading, atlas, conditions);
    this.overlay = new Overlay(shading, atlas);
    this.flourishes = new Flourishes(content.flourishes, conditions, this.sprites, this.decals, this.strokes);
    const parts = [this.sprites, this.strokes, this.decals, this.flames, this.danger, this.overlay];
    this.batches = [...parts.map(({ batch }) => batch), this.loot];
    root.add(...this.batches.map(({ mesh }) => mesh));
  }

  /** Does nothing the second time. */
  *buildModels(): Generator<void> {
    yield* this.solids.build(this.content, this.root);
    this.batches = [...new Set([...this.batches, ...this.solids.batches])];
  }
}
