import { MathUtils, Vector3 } from 'three';
import type { DeliveryOf } from '../../../content/schemas/delivery';
import type { Stroke } from '../../../content/schemas/flourish';
import { TAU } from '../../../core/maths';
import { isOver } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import type { LookAtLevel, WeaponLooks } from '../weapon-looks';
import { type Presenter, readPlace } from './presenter';

const FADE_TICKS = 8;
/** The glints on a wall, each as [across, up] at both of its ends, in shares of its width and height. */
const GLINTS = [
  [-0.4, 0.45, -0.3, 0.85],
  [-0.33, 0.45, -0.27, 0.68],
  [0.3, 0.3, 0.4, 0.7],
];
const GLINT_SCALE = 0.6;
const WIRE_PIECES = 8;
/** In u, and in radians a second. */
const TWANG = { height: 0.12, speed: 38 };
/** A ring is pleated, in u up and down. */
const RING_PIECES = 48;
const PLEAT_HEIGHT = 0.16;

/** What is drawn as the outline of its hitbox: walls, wires, waves, and the reach of a vortex. */
export class Lines implements Presenter {
  private readonly emitter = new Emitter();
  private readonly centre = new Vector3();
  private readonly start = new Vector3();
  /** From one end of a wall's foot to the other. */
  private readonly span = new Vector3();
  private readonly end = new Vector3();
  private strokes: readonly Stroke[] = [];

  constructor(
    private readonly effects: EffectBatches,
    private readonly weaponLooks: WeaponLooks,
  ) {}

  show(frame: Frame): void {
    if (isOver(frame.world)) return;
    const { content, components, members } = frame.world;
    for (let i = 0; i < members.Projectile.length; i++) {
      const shot = members.Projectile[i];
      const { delivery } = content.arms.list[components.Projectile.weapon[shot]];
      if (delivery.type === 'wall') this.showWall(frame, shot, delivery);
      else if (delivery.type === 'wire') this.showWire(frame, shot);
      else if (delivery.type === 'wave') this.showWave(frame, shot);
      else if (delivery.type === 'vortex') this.showPull(frame, shot);
    }
  }

  /** Readies the emitter and the other fields for one projectile, and returns its look. */
  private beginShot(frame: Frame, shot: number): LookAtLevel {
    const { Body, Projectile } = frame.world.components;
    const { context } = this.effects;
    const look = this.weaponLooks.at(Projectile.weapon[shot], Projectile.level[shot]);
    const ticksLeft = Projectile.ticksLeft[shot] - frame.alpha;
    const age = Projectile.lifeTicks[shot] - ticksLeft - Projectile.windupTicks[shot];
    const emitter = this.emitter.at(readPlace(frame, shot, this.centre));
    emitter.colour = colourOf(look.colours[Body.serial[shot] % look.colours.length]);
    emitter.opacity =
      context.opacityOf(Projectile.owner[shot]) * MathUtils.clamp(Math.min(age, ticksLeft) / FADE_TICKS, 0, 1);
    emitter.scale = look.growth;
    this.strokes = look.line ?? look.link.strike;
    return look;
  }

  /** From the emitter to `end`, where the emitter then stands. A line that the crowd would bury is drawn on top. */
  private lineToEnd(isOnTop = false): void {
    const { emitter, end, strokes } = this;
    for (let i = 0; i < strokes.length; i++) {
      if (isOnTop) this.effects.strokes.showOnTop(strokes[i], emitter, end);
      else this.effects.strokes.show(strokes[i], emitter, end);
    }
    emitter.position.copy(end);
  }

  private showWall(frame: Frame, wall: number, { height }: DeliveryOf<'wall'>): void {
    const { Body, Projectile } = frame.world.components;
    const { emitter, centre, span, end } = this;
    this.beginShot(frame, wall);
    centre.y -= Body.radius[wall];
    span.set(Body.facingZ[wall], 0, -Body.facingX[wall]).multiplyScalar(Projectile.width[wall]);
    this.onWall(-0.5, 0, emitter.position);
    for (let corner = 1; corner <= 4; corner++) {
      this.onWall(corner & 2 ? 0.5 : -0.5, (corner + 1) & 2 ? height : 0, end);
      this.lineToEnd(corner < 4);
    }
    emitter.scale *= GLINT_SCALE;
    for (const glint of GLINTS) {
      this.onWall(glint[0], glint[1] * height, emitter.position);
      this.onWall(glint[2], glint[3] * height, end);
      this.lineToEnd();
    }
  }

  /** `centre` must be the middle of its foot. */
  private onWall(across: number, up: number, into: Vector3): void {
    into.copy(this.centre).addScaledVector(this.span, across).y += up;
  }

  private showWire(frame: Frame, post: number): void {
    const { Body, Projectile } = frame.world.components;
    const { emitter, centre, start, end } = this;
    this.beginShot(frame, post);
    start.set(Projectile.originX[post], Projectile.originY[post], Projectile.originZ[post]);
    if (Projectile.depth[post] === 0 && Projectile.owner[post] === frame.world.player.index) {
      start.setX(frame.playerPosition.x).setZ(frame.playerPosition.z);
    }
    const twang = TWANG.height * Math.sin(TWANG.speed * this.effects.context.now + Body.serial[post]);
    emitter.position.copy(start);
    for (let piece = 1; piece <= WIRE_PIECES; piece++) {
      end.lerpVectors(start, centre, piece / WIRE_PIECES).y += twang * Math.sin((Math.PI * piece) / WIRE_PIECES);
      this.lineToEnd(true);
    }
  }

  private showWave(frame: Frame, wave: number): void {
    const { emitter, centre, end } = this;
    const radius = frame.world.components.Body.radius[wave];
    this.beginShot(frame, wave);
    for (let piece = 0; piece <= RING_PIECES; piece++) {
      const angle = (TAU * piece) / RING_PIECES;
      end.set(Math.sin(angle) * radius, piece & 1 ? PLEAT_HEIGHT : -PLEAT_HEIGHT, Math.cos(angle) * radius).add(centre);
      if (piece === 0) emitter.position.copy(end);
      else this.lineToEnd();
    }
  }

  private showPull(frame: Frame, vortex: number): void {
    const { aura } = this.beginShot(frame, vortex);
    this.emitter.scale = frame.world.components.Projectile.reach[vortex];
    this.emitter.opacity *= this.effects.context.shotShare;
    if (aura) this.effects.decals.show(aura, this.emitter);
  }
}
