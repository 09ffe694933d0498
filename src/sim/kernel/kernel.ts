import type { Catalog } from '../../content/catalog';
import type { Enemy as Definition } from '../../content/schemas/enemy';
import type { ColumnPlaces } from '../ecs/entities';
import { MODULE_BYTES } from './built/module.js';
import { Body, Enemy, Kind, Region, SMALL_CELL_SIZE } from './layout';

const PAGE_BYTES = 65_536;

/** What wasm/index.ts exports. */
interface Passes {
  sortGrid(grid: number, count: number): void;
  sortCrowd(highestEntity: number): void;
  gatherCrowd(tick: number, targetRadius: number): void;
  touchSmallBodies(stiffening: number): void;
  touchLargeBodies(largestRadius: number): void;
  /** Returns the length of `Work.nearScenery`. */
  walkCrowd(cellsPerSide: number, agility: number, braking: number, separation: number, patienceTicks: number): number;
  stackCrowd(cellsPerSide: number, gravity: number, climbSpeed: number, patienceTicks: number): void;
}

let compiled: WebAssembly.Module | undefined;

export function isSmall({ climbs, radius, height }: Definition): boolean {
  return climbs && Math.max(2 * radius, height) <= SMALL_CELL_SIZE;
}

/** One world's instance of the WebAssembly passes, and the memory that they share with it. */
export class Kernel {
  readonly passes: Passes;
  /** It never grows, which would cut off every view of it. */
  readonly buffer: ArrayBuffer;
  readonly columnPlaces: ColumnPlaces;
  /** The whole memory. Index these with `address >> 2`. */
  readonly floats: Float32Array;
  readonly ints: Int32Array;

  constructor(bestiary: Catalog<Definition>) {
    const pages = Math.ceil((Region.END + bestiary.list.length * Kind.BYTES) / PAGE_BYTES);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    compiled ??= new WebAssembly.Module(MODULE_BYTES);
    this.passes = new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Passes;
    this.buffer = memory.buffer;
    this.columnPlaces = { buffer: this.buffer, addresses: { Body, Enemy } };
    this.floats = new Float32Array(this.buffer);
    this.ints = new Int32Array(this.buffer);
    bestiary.list.forEach((definition, index) => {
      const kind = Region.END + index * Kind.BYTES;
      this.floats[(kind + Kind.HEIGHT) >> 2] = definition.height;
      this.floats[(kind + Kind.MASS) >> 2] = definition.mass;
      this.ints[(kind + Kind.IS_SMALL) >> 2] = Number(isSmall(definition));
    });
  }
}
