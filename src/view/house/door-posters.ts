import { CanvasTexture, Group, Mesh, PlaneGeometry, SRGBColorSpace } from 'three';
import { clamp } from '../../core/maths';
import { secondsOf } from '../../core/time';
import { type Bill, listDoorBills, MAX_DOORS, type RunView } from '../../sim/read';
import { ease } from '../ease';
import type { Frame, ViewLayer } from '../layer';
import type { Shading } from '../shading/shading';

export interface PosterPainter {
  /** In pixels. */
  size: { width: number; height: number };
  paint(context: CanvasRenderingContext2D, run: RunView, bill: Bill): void;
}

/** In radii of the door: the poster's width, the height of its foot, and how far before the door it hangs. */
const WIDTH = 2.8;
const FOOT = 1.72;
const DEPTH = 0.42;
/** It unrolls once the door has made its entrance. */
const UNROLL = { afterSeconds: 0.9, seconds: 0.35 };
/** From the door's middle to the outside of a post, in its radii. */
const POST_DISTANCE = 1.1;
const CHOSEN_SCALE = 1.07;
const CHOSEN_EASE_SECONDS = 0.12;

interface Poster {
  mesh: Mesh;
  texture: CanvasTexture<HTMLCanvasElement>;
  /** The serial of the door that it was painted for. */
  door: number;
  scale: number;
}

/** The bill over each Stage Door, turned to the camera. */
export class DoorPosters implements ViewLayer {
  readonly root = new Group();
  private readonly posters: Poster[];

  constructor(
    shading: Shading,
    private readonly painter: PosterPainter,
  ) {
    const height = (WIDTH * painter.size.height) / painter.size.width;
    const geometry = new PlaneGeometry(WIDTH, height).translate(0, height / 2, DEPTH);
    this.posters = Array.from({ length: MAX_DOORS }, () => {
      const texture = new CanvasTexture(Object.assign(document.createElement('canvas'), painter.size));
      texture.colorSpace = SRGBColorSpace;
      texture.anisotropy = 4;
      const material = shading.createMaterial({
        name: 'door poster',
        isLit: false,
        isFogged: false,
        uniforms: { uPoster: { value: texture } },
        vertexHeader: 'varying vec2 vPlace;',
        vertexLocal: 'vPlace = uv;',
        fragmentHeader: 'varying vec2 vPlace; uniform sampler2D uPoster;',
        fragmentSurface: /* glsl */ `
vec4 print = texture(uPoster, vPlace, -0.6);
if (print.a < 0.5 || distance(vWorldPosition, uEye) < 6.0) discard;
albedo = print.rgb;`,
      });
      const mesh = new Mesh(geometry, material);
      mesh.visible = false;
      this.root.add(mesh);
      return { mesh, texture, door: 0, scale: 1 };
    });
  }

  reset(): void {
    for (const poster of this.posters) poster.door = 0;
  }

  update({ world, camera, realDeltaSeconds }: Frame): void {
    const { Body } = world.components;
    const { act, tick } = world.state;
    const hasNextAct = act.index + 1 < world.acts.length;
    let hasPainted = false;
    for (let index = 0; index < this.posters.length; index++) {
      const poster = this.posters[index];
      const { mesh } = poster;
      const door = hasNextAct ? act.doors.at(index) : undefined;
      // One a frame, so that no frame is long.
      if (door !== undefined && poster.door !== Body.serial[door] && !hasPainted) {
        hasPainted = true;
        poster.door = Body.serial[door];
        this.paint(poster, world, index);
      }
      mesh.visible = door !== undefined && poster.door === Body.serial[door];
      if (door === undefined) continue;
      const unrolled = clamp((secondsOf(tick - Body.bornTick[door]) - UNROLL.afterSeconds) / UNROLL.seconds, 0, 1);
      const isChosen = world.player.interaction.target === door;
      poster.scale = ease(poster.scale, isChosen ? CHOSEN_SCALE : 1, CHOSEN_EASE_SECONDS, realDeltaSeconds);
      const radius = Body.radius[door];
      mesh.visible &&= unrolled > 0;
      const heading = Math.atan2(camera.position.x - Body.x[door], camera.position.z - Body.z[door]);
      const [towardX, towardZ] = [Math.sin(heading), Math.cos(heading)];
      // Seen from the side, it stands clear of the nearer doorpost.
      const clearance = POST_DISTANCE * radius * Math.abs(towardX * Body.facingZ[door] - towardZ * Body.facingX[door]);
      mesh.position.set(
        Body.x[door] + towardX * clearance,
        Body.y[door] + FOOT * radius,
        Body.z[door] + towardZ * clearance,
      );
      mesh.rotation.y = heading;
      mesh.scale.set(1, Math.max(unrolled, 0.01), 1).multiplyScalar(radius * poster.scale);
      mesh.updateMatrixWorld();
    }
  }

  private paint({ texture }: Poster, run: RunView, door: number): void {
    const context = texture.image.getContext('2d')!;
    const bills = listDoorBills(run);
    // Setting the size clears the pixels and every setting. Safari gained `reset()` only in 17.2.
    texture.image.width = this.painter.size.width;
    this.painter.paint(context, run, bills.at(door) ?? bills[0]);
    texture.needsUpdate = true;
  }
}
