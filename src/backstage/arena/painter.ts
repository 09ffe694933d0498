// Draws the overlays, on the plan and over the game's picture alike.
import { CELL_SIZE } from '../../core/ground-grid';
import { TAU } from '../../core/maths';
import { PALETTE } from '../../core/palette';
import type { Point3 } from '../../core/vectors';
import type { World } from '../../sim/state/world';
import { toLabel } from '../text';
import { onGround, type Reach, type Steepness } from './arena-info';
import {
  CONTACT_COLOUR,
  FOOTPRINT_LEGEND,
  GAIT_LEGEND,
  REACH_LEGEND,
  REJECTION_COLOUR,
  SAMPLE_COLOUR,
  SLOPE_LEGEND,
} from './legend';
import { middleOf, pickedEnemy, type Projection, type ViewState } from './picking';

/** In pixels to the u. Smaller than this, labels would run into each other. */
const LABEL_SCALE = 13;

const LABEL_HEIGHT_PIXELS = 14;
const LABEL_GAP_PIXELS = 14;

interface Label {
  text: string;
  x: number;
  y: number;
  colour: string;
}

export class Painter {
  private readonly labels: Label[] = [];

  constructor(
    private readonly ctx: CanvasRenderingContext2D,
    private readonly project: Projection,
  ) {
    ctx.font = '500 11px Fredoka, sans-serif';
    ctx.textAlign = 'center';
    ctx.textBaseline = 'middle';
    ctx.lineJoin = ctx.lineCap = 'round';
  }

  /** Connected ground is tinted only on the plan, because overlays are not depth-tested. */
  paintOverlays({ info, overlays }: ViewState, isPlan: boolean): void {
    if (overlays.has('reach')) {
      for (const [reach, [colour]] of Object.entries(REACH_LEGEND)) {
        if (reach !== 'connected') this.fill(info.reach[reach as Reach], `${colour}${isPlan ? 'c0' : '70'}`);
        else if (isPlan) this.fill(info.reach.connected, `${colour}48`);
      }
    }
    if (overlays.has('slopes')) {
      for (const [steepness, [colour]] of Object.entries(SLOPE_LEGEND))
        this.fill(info.slopes[steepness as Steepness], `${colour}${isPlan ? 'e8' : '80'}`);
      for (const { at, uphill, degrees } of info.ramps) {
        const scale = this.project(at)?.scale ?? 0;
        if (scale > LABEL_SCALE) this.write(`${degrees.toFixed(0)}°`, at, 'white');
        else if (isPlan && scale > LABEL_SCALE / 2) this.chevron(at, uphill);
      }
    }
    if (overlays.has('footprints')) {
      info.footprints.forEach((footprint, index) => {
        const { kind, id } = footprint;
        const [colour] = FOOTPRINT_LEGEND[kind];
        const at = onGround(info.arena, footprint);
        this.stroke(this.trace([info.outlines[index]]), colour);
        if (kind === 'set-piece') this.write(toLabel(id), at, colour);
        else if (kind !== 'prop' && (this.project(at)?.scale ?? 0) > LABEL_SCALE)
          this.write(toLabel(id), at, colour, 14);
      });
    }
    if (overlays.has('rejections'))
      for (const each of info.rejections) this.cross(onGround(info.arena, each), REJECTION_COLOUR);
  }

  paintBodies({ members, components: { Body, Enemy }, players }: World): void {
    const { ctx, project } = this;
    Object.values(GAIT_LEGEND).forEach(([colour], gait) => {
      ctx.fillStyle = colour;
      for (const enemy of members.Enemy) {
        const pixel = Enemy.gait[enemy] === gait && project({ x: Body.x[enemy], y: 0, z: Body.z[enemy] });
        if (!pixel) continue;
        // One path of thousands of discs is far slower to fill than thousands of paths.
        ctx.beginPath();
        ctx.arc(pixel.x, pixel.y, Math.max(1.5, Body.radius[enemy] * pixel.scale), 0, TAU);
        ctx.fill();
      }
    });
    this.ring(players[0].motor, 0.4, 'white', 3);
    this.write('You', players[0].motor, 'white', -14);
  }

  paintPicked(scene: ViewState): void {
    const { info, picked, live } = scene;
    const { arena } = info;
    if (picked?.type === 'rejection') this.ring(onGround(arena, info.rejections[picked.index]), 1.2, 'white');
    if (picked?.type === 'footprint') this.stroke(this.trace([info.outlines[picked.index]]), 'white', 3);
    if (picked?.type === 'ground') this.ring(onGround(arena, picked.at), CELL_SIZE / 4, 'white');
    const enemy = pickedEnemy(scene);
    if (enemy === undefined || !live) return;
    this.ring(middleOf(live.world, enemy), live.world.components.Body.radius[enemy] * 1.6, 'white');
    const contact = live.contacts.latestOf(enemy);
    if (!contact) return;
    this.ring(contact.point, 0.06, CONTACT_COLOUR, 3);
    if (!contact.wasSampled) return;
    this.stroke(this.trace([[{ ...contact.sample, y: contact.point.y }, contact.sample]]), SAMPLE_COLOUR);
    this.cross(contact.sample, SAMPLE_COLOUR);
    this.write(`${contact.sample.y.toFixed(2)} u`, contact.sample, SAMPLE_COLOUR, -15);
  }

  /** Call last. Where two labels overlap, the later one is drawn. */
  paintLabels(): void {
    const { ctx } = this;
    const written: (Label & { width: number })[] = [];
    for (const label of this.labels.toReversed()) {
      const { text, x, y, colour } = label;
      const width = ctx.measureText(text).width + LABEL_GAP_PIXELS;
      const touches = (other: (typeof written)[number]): boolean =>
        Math.abs(other.y - y) < LABEL_HEIGHT_PIXELS && Math.abs(other.x - x) < (other.width + width) / 2;
      if (written.some(touches)) continue;
      written.push({ ...label, width });
      Object.assign(ctx, { strokeStyle: PALETTE.ink, lineWidth: 3.5, fillStyle: colour });
      ctx.strokeText(text, x, y);
      ctx.fillText(text, x, y);
    }
  }

  private trace(polygons: readonly (readonly Point3[])[]): Path2D {
    const path = new Path2D();
    for (const corners of polygons) {
      const pixels = corners.flatMap((corner) => this.project(corner) ?? []);
      if (pixels.length < corners.length) continue;
      path.moveTo(pixels.at(-1)!.x, pixels.at(-1)!.y);
      for (const { x, y } of pixels) path.lineTo(x, y);
    }
    return path;
  }

  private fill(polygons: readonly (readonly Point3[])[], colour: string): void {
    this.ctx.fillStyle = colour;
    this.ctx.fill(this.trace(polygons));
  }

  /** Draws a dark outline first, for contrast with any ground. */
  private stroke(path: Path2D, colour: string, width = 1.5): void {
    const { ctx } = this;
    Object.assign(ctx, { strokeStyle: PALETTE.ink, lineWidth: width + 2 }).stroke(path);
    Object.assign(ctx, { strokeStyle: colour, lineWidth: width }).stroke(path);
  }

  private ring(at: Point3, radius: number, colour: string, leastPixels = 6): void {
    const pixel = this.project(at);
    if (!pixel) return;
    const path = new Path2D();
    path.arc(pixel.x, pixel.y, Math.max(leastPixels, radius * pixel.scale), 0, TAU);
    this.stroke(path, colour, 2);
  }

  private cross(at: Point3, colour: string): void {
    const pixel = this.project(at);
    if (pixel) this.stroke(new Path2D(`M${pixel.x - 3.5} ${pixel.y - 3.5}l7 7m0 -7l-7 7`), colour);
  }

  private chevron(at: Point3, toward: Point3): void {
    const [from, tip] = [this.project(at), this.project(toward)];
    if (!from || !tip) return;
    const [alongX, alongY] = [(tip.x - from.x) * 0.7, (tip.y - from.y) * 0.7];
    const path = new Path2D(
      `M${from.x - alongY} ${from.y + alongX}L${from.x + alongX} ${from.y + alongY}L${from.x + alongY} ${from.y - alongX}`,
    );
    Object.assign(this.ctx, { strokeStyle: PALETTE.ink, lineWidth: 1.2 }).stroke(path);
  }

  private write(text: string, at: Point3, colour: string, downPixels = 0): void {
    const pixel = this.project(at);
    if (pixel) this.labels.push({ text, x: pixel.x, y: pixel.y + downPixels, colour });
  }
}
