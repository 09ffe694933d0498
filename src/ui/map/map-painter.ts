import { CELL_SIZE } from '../../core/ground-grid';
import { PALETTE } from '../../core/palette';
import type { MapView } from '../view-data';
import { groundPictureOf } from './ground-picture';
import { MARKER_STYLES, MarkerPictures } from './marker-pictures';
import { countRestorations, createRestorableCanvas, watchForRestoration } from './restorable-canvas';

/** `near` follows the Performer and turns with the camera; `whole` shows the arena, and stands still. */
export type MapScope = 'near' | 'whole';

/** In u, from the middle of the minimap to its rim. */
const NEAR_RANGE = 42;
/** As shares of the map's width. */
const MARKER_SIZES: Record<MapScope, number> = { near: 0.12, whole: 0.046 };
/** As a share of a marker. */
const NAME_SIZE = 0.48;
const CROWD_RGB = [255, 70, 190];
const LONE_ENEMY_ALPHA = 60;
const ALPHA_PER_ENEMY = 25;
/** The ground still shows under the thickest crowd. */
const MOST_CROWD_ALPHA = 195;

export class MapPainter {
  private readonly context: CanvasRenderingContext2D;
  private readonly crowd: CanvasRenderingContext2D;
  private readonly crowdPixels: ImageData;
  /** Both point along +z, which is down the picture, and are one marker across. */
  private readonly arrow = new Path2D('M0 .62L-.45-.45L0-.2L.45-.45Z');
  private readonly gaze = new Path2D('M0 0L-2.2 2.7A3.5 3.5 0 0 0 2.2 2.7Z');
  private readonly gazeLight: CanvasGradient;
  private markers: MarkerPictures | undefined;
  private paintedRevision = -1;
  private paintedScan = -1;
  private paintedRestorations = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly map: MapView,
    private readonly scope: MapScope,
  ) {
    const cells = map.arena.cellsPerSide;
    this.context = canvas.getContext('2d')!;
    this.crowd = createRestorableCanvas(cells, () => (this.paintedScan = -1)).getContext('2d')!;
    watchForRestoration(canvas);
    this.crowdPixels = new ImageData(cells, cells);
    for (let cell = 0; cell < map.crowd.length; cell++) this.crowdPixels.data.set(CROWD_RGB, cell * 4);
    this.gazeLight = this.context.createRadialGradient(0, 0, 0, 0, 0, 3.5);
    this.gazeLight.addColorStop(0, '#fff6d8a0');
    this.gazeLight.addColorStop(1, '#fff6d800');
  }

  resize(pixels: number): void {
    if (pixels < 1) return;
    this.canvas.width = this.canvas.height = pixels;
    this.markers = new MarkerPictures(pixels * MARKER_SIZES[this.scope]);
    this.paintedRevision = -1;
    this.paint();
  }

  /** Does nothing if nothing has moved. */
  paint(): void {
    const { context, map, markers } = this;
    if (!markers || (map.revision === this.paintedRevision && countRestorations() === this.paintedRestorations)) return;
    this.paintedRestorations = countRestorations();
    this.paintedRevision = map.revision;
    if (map.scanRevision !== this.paintedScan) this.paintCrowd();

    const { arena, player } = map;
    const isNear = this.scope === 'near';
    const half = this.canvas.width / 2;
    const scale = half / (isNear ? NEAR_RANGE : arena.radius + 1);
    const turn = isNear ? map.cameraHeading - Math.PI : 0;
    const cos = Math.cos(turn) * scale;
    const sin = Math.sin(turn) * scale;
    const originX = isNear ? sin * player.z - cos * player.x : 0;
    const originY = isNear ? -sin * player.x - cos * player.z : 0;

    context.resetTransform();
    context.clearRect(0, 0, half * 2, half * 2);
    context.setTransform(cos, sin, -sin, cos, half + originX, half + originY);
    const side = arena.cellsPerSide * CELL_SIZE;
    context.drawImage(groundPictureOf(arena), -side / 2, -side / 2, side, side);
    context.drawImage(this.crowd.canvas, -side / 2, -side / 2, side, side);

    context.setTransform(1, 0, 0, 1, half, half);
    for (let i = 0; i < map.markers.length; i++) {
      const marker = map.markers[i];
      const picture = markers.of(marker);
      const x = originX + cos * marker.x - sin * marker.z;
      const y = originY + sin * marker.x + cos * marker.z;
      const pullIn = isNear ? Math.min(1, (half - picture.width / 2) / Math.sqrt(x * x + y * y)) : 1;
      if (pullIn < 1 && !MARKER_STYLES[marker.kind].isLandmark) continue;
      context.drawImage(picture, x * pullIn - picture.width / 2, y * pullIn - picture.width / 2);
    }
    for (const dot of map.dots) {
      const [x, y] = [originX + cos * dot.x - sin * dot.z, originY + sin * dot.x + cos * dot.z];
      const pullIn = Math.min(1, (half - markers.pixels / 2) / Math.hypot(x, y));
      this.paintDot(dot, x * pullIn, y * pullIn, markers.pixels);
    }
    if (!isNear) this.paintPlaceNames(scale, markers.pixels);

    context.translate(originX + cos * player.x - sin * player.z, originY + sin * player.x + cos * player.z);
    context.scale(markers.pixels, markers.pixels);
    this.paintPerformer(turn);
  }

  /** A partner is a disc, with a red rim while carried off; a ping is a ring. */
  private paintDot({ colour, kind }: MapView['dots'][number], x: number, y: number, markerPixels: number): void {
    const { context } = this;
    context.beginPath();
    context.arc(x, y, markerPixels * (kind === 'partner' ? 0.34 : 0.5), 0, 2 * Math.PI);
    context.fillStyle = colour;
    if (kind !== 'ping') context.fill();
    context.strokeStyle = { partner: PALETTE.ink, down: PALETTE.dangerRed, ping: colour }[kind];
    context.lineWidth = markerPixels * 0.16;
    context.stroke();
  }

  private paintPlaceNames(scale: number, markerPixels: number): void {
    const { context } = this;
    context.font = `600 ${markerPixels * NAME_SIZE}px ${getComputedStyle(this.canvas).fontFamily}`;
    context.textAlign = 'center';
    context.textBaseline = 'top';
    context.lineJoin = 'round';
    context.lineWidth = markerPixels * NAME_SIZE * 0.3;
    context.strokeStyle = PALETTE.ink;
    context.fillStyle = PALETTE.cream;
    for (const { name, x, z } of this.map.placeNames) {
      context.strokeText(name, x * scale, z * scale);
      context.fillText(name, x * scale, z * scale);
    }
  }

  private paintPerformer(turn: number): void {
    const { context, map } = this;
    context.rotate(turn - map.cameraHeading);
    context.fillStyle = this.gazeLight;
    context.fill(this.gaze);
    context.rotate(map.cameraHeading - map.player.heading);
    context.strokeStyle = PALETTE.ink;
    context.lineJoin = 'round';
    context.lineWidth = 0.24;
    context.stroke(this.arrow);
    context.fillStyle = '#ffffff';
    context.fill(this.arrow);
  }

  private paintCrowd(): void {
    const { crowd, scanRevision } = this.map;
    const { data } = this.crowdPixels;
    this.paintedScan = scanRevision;
    for (let cell = 0; cell < crowd.length; cell++) {
      data[cell * 4 + 3] =
        crowd[cell] === 0 ? 0 : Math.min(MOST_CROWD_ALPHA, LONE_ENEMY_ALPHA + ALPHA_PER_ENEMY * crowd[cell]);
    }
    this.crowd.putImageData(this.crowdPixels, 0, 0);
  }
}
