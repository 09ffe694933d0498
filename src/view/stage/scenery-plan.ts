// What the worker sends back: one Act's scenery as plain arrays, ready for the graphics driver.

export const LIGHT_MAP_SIZE = 1024;

/** Each attribute's name, and how many numbers a vertex has in it. */
export const LAYOUTS = {
  /** `finish` is u, v, swatch and glow; `motion` is how far it swings and flutters, in u. A patch has its sheen for a glow, and its scroll and ripple for a motion. */
  faces: { position: 3, normal: 3, color: 3, finish: 4, motion: 2 },
  /** `lamp` is size in u, place in the chase, and swing. */
  bulbs: { position: 3, color: 3, lamp: 3 },
  ropes: { position: 3, motion: 2 },
} as const;

export type Primitive = keyof typeof LAYOUTS;
export type Surface = 'floor' | 'patches' | 'shallows' | 'platforms' | 'dressing' | 'cloth' | 'sky' | 'audience';

export interface Spin {
  /** From the part's own space to the world's. It turns about its own z. */
  placement: number[];
  turnsPerMinute: number;
  /** What the simulation moves goes by the Act's clock. */
  clock: 'real' | 'act';
}

/** Neither, for what stands still. */
export interface Movement {
  spin?: Spin;
  /** It is drawn wherever there is a raft. */
  isRaft?: boolean;
}

/** One draw call. */
export interface SceneryMesh extends Movement {
  look: Surface | 'bulbs' | 'ropes';
  primitive: Primitive;
  attributes: Record<string, Float32Array>;
  indices?: Uint32Array;
}

export interface SceneryPlan {
  meshes: SceneryMesh[];

  /** RGBA; see `uLightMap`. */
  lightMap: Uint8Array;
}
