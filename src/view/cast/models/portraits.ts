// Small pictures of a mesh from all round, for impostors. They are drawn in script, so they outlive a lost context.
import { Color, Euler, Matrix4, Vector3 } from 'three';
import { radians, TAU } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import { type MeshData, VERTEX, VERTEX_FLOATS } from './mesh-builder';

export const PORTRAIT_PIXELS = 64;
export const PORTRAIT_VIEWS = 8;
export const STRIP_BYTES = PORTRAIT_PIXELS * PORTRAIT_PIXELS * PORTRAIT_VIEWS * 4;
/** About the angle from which the camera sees a distant body. */
const PITCH = radians(14);
const MARGIN_PIXELS = 3;
const INK = new Color(PALETTE.ink);

/** One look from every side, in a row. Empty texels are all zero, so that mipmaps can be divided by their cover. */
export interface Strip {
  /** The square root of the colour, then cover. */
  colours: Uint8Array;
  /** The normal's x and y on the screen, the tint, the glow. */
  surfaces: Uint8Array;
}

/** The square that a picture covers, in the model's own units. */
export interface PortraitFrame {
  centreY: number;
  halfSide: number;
}

export function frameOf({ vertices, bounds }: MeshData): PortraitFrame {
  let reach = 0;
  for (let at = 0; at < vertices.length; at += VERTEX_FLOATS) {
    reach = Math.max(reach, Math.hypot(vertices[at], vertices[at + 2]));
  }
  const half = Math.max(reach, (bounds.max.y / 2) * Math.cos(PITCH) + reach * Math.sin(PITCH) * 0.5);
  return { centreY: bounds.max.y / 2, halfSide: (half * PORTRAIT_PIXELS) / (PORTRAIT_PIXELS - 2 * MARGIN_PIXELS) };
}

/** In view v the model has turned v eighths of a turn to its left, away from the viewer. */
export function* drawPortraits(mesh: MeshData, frame: PortraitFrame, look: number, strip: Strip): Generator<void> {
  const easel = new Easel(mesh, strip);
  for (let view = 0; view < PORTRAIT_VIEWS; view++) {
    easel.turnTo(view, frame);
    for (let index = mesh.inkIndexCount; index < mesh.indices.length; index += 3) {
      const looks = mesh.vertices[mesh.indices[index] * VERTEX_FLOATS + VERTEX.traits[0] + 1];
      if ((looks >> look) & 1) easel.fill(mesh.indices[index], mesh.indices[index + 1], mesh.indices[index + 2]);
    }
    easel.outline();
    yield;
  }
}

class Easel {
  /** For each vertex: x and y in pixels, nearness, the normal's x and y, and its weave. */
  private readonly seen: Float32Array[];
  private readonly nearness = new Float32Array(PORTRAIT_PIXELS * PORTRAIT_PIXELS);
  private view = 0;

  constructor(
    private readonly mesh: MeshData,
    private readonly strip: Strip,
  ) {
    this.seen = Array.from({ length: 7 }, () => new Float32Array(mesh.vertices.length / VERTEX_FLOATS));
  }

  turnTo(view: number, { centreY, halfSide }: PortraitFrame): void {
    const { vertices } = this.mesh;
    const [xs, ys, nears, normalXs, normalYs, weaveUs, weaveVs] = this.seen;
    const turn = new Matrix4().makeRotationFromEuler(new Euler(PITCH, (view * TAU) / PORTRAIT_VIEWS, 0));
    const vector = new Vector3();
    this.view = view;
    this.nearness.fill(-Infinity);
    for (let vertex = 0; vertex < xs.length; vertex++) {
      const at = vertex * VERTEX_FLOATS;
      vector.set(vertices[at], vertices[at + 1] - centreY, vertices[at + 2]).applyMatrix4(turn);
      xs[vertex] = ((vector.x / halfSide + 1) * PORTRAIT_PIXELS) / 2 - 0.5;
      ys[vertex] = ((vector.y / halfSide + 1) * PORTRAIT_PIXELS) / 2 - 0.5;
      nears[vertex] = vector.z;
      vector.fromArray(vertices, at + VERTEX.normal[0]).applyMatrix4(turn);
      normalXs[vertex] = vector.x;
      normalYs[vertex] = vector.y;
      weaveUs[vertex] = vertices[at + VERTEX.weave[0]] * Math.PI;
      weaveVs[vertex] = vertices[at + VERTEX.weave[0] + 1] * Math.PI;
    }
  }

  fill(a: number, b: number, c: number): void {
    const [xs, ys, nears, normalXs, normalYs, weaveUs, weaveVs] = this.seen;
    const area = (xs[b] - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (ys[b] - ys[a]);
    if (area <= 0) return;
    const { vertices } = this.mesh;
    const right = Math.min(PORTRAIT_PIXELS - 1, Math.max(xs[a], xs[b], xs[c]));
    const top = Math.min(PORTRAIT_PIXELS - 1, Math.max(ys[a], ys[b], ys[c]));
    for (let y = Math.max(0, Math.ceil(Math.min(ys[a], ys[b], ys[c]))); y <= top; y++) {
      for (let x = Math.max(0, Math.ceil(Math.min(xs[a], xs[b], xs[c]))); x <= right; x++) {
        const towardB = ((x - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (y - ys[a])) / area;
        const towardC = ((xs[b] - xs[a]) * (y - ys[a]) - (x - xs[a]) * (ys[b] - ys[a])) / area;
        if (towardB < 0 || towardC < 0 || towardB + towardC > 1) continue;
        const blend = (of: Float32Array): number => of[a] + (of[b] - of[a]) * towardB + (of[c] - of[a]) * towardC;
        if (blend(nears) <= this.nearness[y * PORTRAIT_PIXELS + x]) continue;
        this.nearness[y * PORTRAIT_PIXELS + x] = blend(nears);
        const at = a * VERTEX_FLOATS;
        const isSecond = Math.sin(blend(weaveUs)) * Math.sin(blend(weaveVs)) < 0;
        const texel = this.texelAt(x, y);
        this.paint(texel, vertices, at + (isSecond ? VERTEX.secondColour[0] : VERTEX.firstColour[0]));
        this.strip.surfaces[texel] = 127.5 + 127 * blend(normalXs);
        this.strip.surfaces[texel + 1] = 127.5 + 127 * blend(normalYs);
        this.strip.surfaces[texel + 2] = isSecond ? 0 : 255 * vertices[at + VERTEX.firstColour[0] + 3];
        this.strip.surfaces[texel + 3] = 255 * Math.abs(vertices[at + VERTEX.traits[0] + 2]);
      }
    }
  }

  /** Inks every empty pixel that touches the body. */
  outline(): void {
    const ink = INK.toArray();
    const isBody = (pixel: number): boolean => this.nearness[pixel] > -Infinity;
    for (let y = 1; y < PORTRAIT_PIXELS - 1; y++) {
      for (let x = 1; x < PORTRAIT_PIXELS - 1; x++) {
        const pixel = y * PORTRAIT_PIXELS + x;
        const isBeside = isBody(pixel - 1) || isBody(pixel + 1);
        if (isBody(pixel) || !(isBeside || isBody(pixel - PORTRAIT_PIXELS) || isBody(pixel + PORTRAIT_PIXELS)))
          continue;
        const texel = this.texelAt(x, y);
        this.paint(texel, ink, 0);
        this.strip.surfaces.fill(127, texel, texel + 2);
      }
    }
  }

  private texelAt(x: number, y: number): number {
    return ((y * PORTRAIT_VIEWS + this.view) * PORTRAIT_PIXELS + x) * 4;
  }

  private paint(texel: number, colours: ArrayLike<number>, at: number): void {
    for (let part = 0; part < 3; part++) this.strip.colours[texel + part] = 255 * Math.sqrt(colours[at + part]);
    this.strip.colours[texel + 3] = 255;
  }
}
