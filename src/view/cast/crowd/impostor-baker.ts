// Renders a mesh from all round for impostors, on the CPU, so the pictures survive a lost context.
import { Color, Euler, Matrix4, Vector3 } from 'three';
import type { Model } from '../../../content/schemas/model';
import { radians, TAU } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import { EYE_WHITE, EYE_WHITE_GLOW, type EyeRegion, eyeRegionAt } from '../drawing/eye';
import { type MeshData, REFLEXES, VERTEX, VERTEX_FLOATS } from '../models/mesh-builder';

export const IMPOSTOR_PIXELS = 48;
export const IMPOSTOR_VIEWS = 12;
export const STRIP_BYTES = IMPOSTOR_PIXELS * IMPOSTOR_PIXELS * IMPOSTOR_VIEWS * 4;
/** About the angle from which the camera sees a distant body. */
const PITCH = radians(14);
/** Models lean back, so that in a packed crowd an eye shows over the body in front. */
const LEAN = new Matrix4().makeRotationX(radians(-24));
const MARGIN_PIXELS = 2;
const INK = new Color(PALETTE.ink).toArray();

/** One look from every side, in a row. Empty texels are all zero, so that mipmaps can be divided by their cover. */
export interface Strip {
  /** The square root of the colour, then cover. */
  colours: Uint8Array;
  /** The normal's x and y on the screen, the tint, the glow. */
  surfaces: Uint8Array;
}

/** The square that a picture covers, in the model's own units. */
export interface ImpostorFrame {
  centreY: number;
  halfSide: number;
}

export function frameOf({ vertices, bounds }: MeshData): ImpostorFrame {
  const centreY = bounds.max.y / 2;
  let half = 0;
  for (let at = 0; at < vertices.length; at += VERTEX_FLOATS) {
    half = Math.max(half, Math.hypot(vertices[at], vertices[at + 1] - centreY, vertices[at + 2]));
  }
  return { centreY, halfSide: (half * IMPOSTOR_PIXELS) / (IMPOSTOR_PIXELS - 2 * MARGIN_PIXELS) };
}

/** A software rasteriser for one mesh. */
export class ImpostorBaker {
  /** For each vertex: its place in pixels, and its nearness. */
  private readonly xs: Float32Array;
  private readonly ys: Float32Array;
  private readonly nears: Float32Array;
  private readonly nearness = new Float32Array(IMPOSTOR_PIXELS * IMPOSTOR_PIXELS);
  private readonly eyeColours: Record<Exclude<EyeRegion, 'lid'>, number[]>;
  private readonly turn = new Matrix4();
  private readonly vector = new Vector3();
  /** The triangle being filled, and a pixel's shares of the way from its first corner to the others. */
  private a = 0;
  private b = 0;
  private c = 0;
  private towardB = 0;
  private towardC = 0;

  constructor(
    private readonly mesh: MeshData,
    private readonly eye: Model['eye'],
    private readonly frame: ImpostorFrame,
  ) {
    [this.xs, this.ys, this.nears] = [0, 1, 2].map(() => new Float32Array(mesh.vertices.length / VERTEX_FLOATS));
    this.eyeColours = { white: new Color(EYE_WHITE).toArray(), iris: new Color(eye.iris).toArray(), pupil: INK };
  }

  /** With each view the model turns further to its left, away from the viewer. */
  *draw(look: number, strip: Strip): Generator<void> {
    const { indices, inkIndexCount, vertices } = this.mesh;
    for (let view = 0; view < IMPOSTOR_VIEWS; view++) {
      this.turnTo(view);
      for (let index = inkIndexCount; index < indices.length; index += 3) {
        this.a = indices[index];
        this.b = indices[index + 1];
        this.c = indices[index + 2];
        if ((vertices[this.a * VERTEX_FLOATS + VERTEX.traits[0] + 1] >> look) & 1) this.fill(strip, view);
      }
      this.outline(strip, view);
      yield;
    }
  }

  private turnTo(view: number): void {
    const { xs, ys, nears, vector, turn, mesh, frame } = this;
    turn.makeRotationFromEuler(new Euler(PITCH, (view * TAU) / IMPOSTOR_VIEWS, 0)).multiply(LEAN);
    this.nearness.fill(-Infinity);
    for (let vertex = 0; vertex < xs.length; vertex++) {
      vector.fromArray(mesh.vertices, vertex * VERTEX_FLOATS).y -= frame.centreY;
      vector.applyMatrix4(turn);
      xs[vertex] = ((vector.x / frame.halfSide + 1) * IMPOSTOR_PIXELS) / 2 - 0.5;
      ys[vertex] = ((vector.y / frame.halfSide + 1) * IMPOSTOR_PIXELS) / 2 - 0.5;
      nears[vertex] = vector.z;
    }
  }

  private fill(strip: Strip, view: number): void {
    const { xs, ys, nears, a, b, c } = this;
    const area = (xs[b] - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (ys[b] - ys[a]);
    if (area <= 0) return;
    for (let y = Math.ceil(Math.min(ys[a], ys[b], ys[c])); y <= Math.max(ys[a], ys[b], ys[c]); y++) {
      for (let x = Math.ceil(Math.min(xs[a], xs[b], xs[c])); x <= Math.max(xs[a], xs[b], xs[c]); x++) {
        const towardB = ((x - xs[a]) * (ys[c] - ys[a]) - (xs[c] - xs[a]) * (y - ys[a])) / area;
        const towardC = ((xs[b] - xs[a]) * (y - ys[a]) - (x - xs[a]) * (ys[b] - ys[a])) / area;
        if (towardB < 0 || towardC < 0 || towardB + towardC > 1) continue;
        const near = nears[a] + (nears[b] - nears[a]) * towardB + (nears[c] - nears[a]) * towardC;
        if (near <= this.nearness[y * IMPOSTOR_PIXELS + x]) continue;
        this.nearness[y * IMPOSTOR_PIXELS + x] = near;
        this.towardB = towardB;
        this.towardC = towardC;
        this.shade(strip, texelAt(view, x, y));
      }
    }
  }

  private shade(strip: Strip, texel: number): void {
    const { vertices } = this.mesh;
    const at = this.a * VERTEX_FLOATS;
    const [normalAt] = VERTEX.normal;
    const normal = this.vector
      .set(this.blend(normalAt), this.blend(normalAt + 1), this.blend(normalAt + 2))
      .normalize();
    const isEye = vertices[at + VERTEX.pivot[0] + 3] === REFLEXES.eye;
    const region = isEye ? eyeRegionAt(this.eye, normal.x, normal.y, normal.z) : 'lid';
    const weave = Math.sin(Math.PI * this.blend(VERTEX.weave[0])) * Math.sin(Math.PI * this.blend(VERTEX.weave[0] + 1));
    if (region === 'lid') paint(strip, texel, vertices, at + (weave < 0 ? VERTEX.secondColour : VERTEX.firstColour)[0]);
    else paint(strip, texel, this.eyeColours[region], 0);
    normal.applyMatrix4(this.turn);
    strip.surfaces[texel] = 127.5 + 127 * normal.x;
    strip.surfaces[texel + 1] = 127.5 + 127 * normal.y;
    strip.surfaces[texel + 2] = region === 'lid' && weave >= 0 ? 255 * vertices[at + VERTEX.firstColour[0] + 3] : 0;
    strip.surfaces[texel + 3] =
      255 * (region === 'lid' ? Math.abs(vertices[at + VERTEX.traits[0] + 2]) : EYE_WHITE_GLOW);
  }

  /** One float of the vertex, at the pixel being filled. */
  private blend(offset: number): number {
    const { vertices } = this.mesh;
    const first = vertices[this.a * VERTEX_FLOATS + offset];
    const towardB = (vertices[this.b * VERTEX_FLOATS + offset] - first) * this.towardB;
    return first + towardB + (vertices[this.c * VERTEX_FLOATS + offset] - first) * this.towardC;
  }

  /** Inks every empty pixel that touches the body. */
  private outline(strip: Strip, view: number): void {
    const isBody = (pixel: number): boolean => this.nearness[pixel] > -Infinity;
    for (let y = 1; y < IMPOSTOR_PIXELS - 1; y++) {
      for (let x = 1; x < IMPOSTOR_PIXELS - 1; x++) {
        const pixel = y * IMPOSTOR_PIXELS + x;
        const isBeside = isBody(pixel - 1) || isBody(pixel + 1);
        const isAboveOrBelow = isBody(pixel - IMPOSTOR_PIXELS) || isBody(pixel + IMPOSTOR_PIXELS);
        if (isBody(pixel) || !(isBeside || isAboveOrBelow)) continue;
        const texel = texelAt(view, x, y);
        paint(strip, texel, INK, 0);
        strip.surfaces.fill(127, texel, texel + 2);
      }
    }
  }
}

function texelAt(view: number, x: number, y: number): number {
  return ((y * IMPOSTOR_VIEWS + view) * IMPOSTOR_PIXELS + x) * 4;
}

function paint(strip: Strip, texel: number, colours: ArrayLike<number>, at: number): void {
  for (let part = 0; part < 3; part++) strip.colours[texel + part] = 255 * Math.sqrt(colours[at + part]);
  strip.colours[texel + 3] = 255;
}
