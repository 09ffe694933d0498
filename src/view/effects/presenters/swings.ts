import { MathUtils, Vector3 } from 'three';
import type { DeliveryOf } from '../../../content/schemas/delivery';
import type { Stroke } from '../../../content/schemas/flourish';
import { clamp, lerp } from '../../../core/maths';
import { type GameEvent, groundHeightAt, isOver } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import { Flight, type Missiles } from '../missiles';
import type { LookAtLevel, WeaponLooks } from '../weapon-looks';
import { type Presenter, readPlace } from './presenter';

/** A follow-up waits unseen for its turn, and shows only this much of its windup. */
const SHOWN_WINDUP_TICKS = 20;
/** A prop's pitch in radians: as it appears, drawn back, and on the floor. */
const PITCH = { raised: 1.2, drawn: 2.05, down: -0.08 };
/** The share of the windup after which it comes down. */
const TOP_OF_SWING = 0.7;
/** A prop is this share of the reach long, so that its head lands in the far half of the hitbox. */
const PROP_SHARE = 0.66;
/** Seen from behind, a straight blow hides its own handle. So it comes in from the side by this, in radians. */
const PROP_SLANT = 0.55;
const CORD_PIECES = 14;
/** A cord's tip trails its handle by this share of the sweep. */
const CORD_LAG = 0.35;
const SMEAR_PIECE_RADIANS = 0.14;
const SMEAR_REACH_SHARES = [0.97, 0.72, 0.48];
const SMEAR_SECONDS = 0.09;
const OUTLINE_LIFT = 0.12;

/** Swings, from their own hitboxes: a prop that comes down overhead, or a cord that lashes across. */
export class Swings implements Presenter {
  private readonly emitter = new Emitter();
  private readonly flight = new Flight();
  private readonly hand = new Vector3();
  private readonly end = new Vector3();
  private heading = 0;
  private reach = 0;
  private floorY = 0;
  /** The angle that a cord sweeps through; a box's own width, or an arc's at half its reach. */
  private opening = 0;
  private width = 0;

  constructor(
    private readonly effects: EffectBatches,
    private readonly weaponLooks: WeaponLooks,
    private readonly missiles: Missiles,
  ) {}

  onEvent(event: GameEvent, frame: Frame): void {
    if (event.type !== 'weapon-swung' || frame.world.components.Body.serial[event.entity] !== event.serial) return;
    const delivery = swingOf(frame, event.entity);
    if (!delivery) return;
    const look = this.beginShot(frame, event.entity, delivery);
    if (look.swing?.smear) this.smear(look.swing.smear, delivery);
    const isBox = delivery.hitbox.shape === 'box';
    // A box is tiled with blasts from end to end; an arc cracks at its rim.
    const blasts = isBox ? clamp(Math.round(this.reach / this.width), 1, 4) : Math.ceil(this.opening / 1.3);
    for (let i = 0; i < blasts; i++) {
      const share = (i + 0.5) / blasts;
      if (isBox) this.pointAt(0, this.reach * share, this.emitter.position).y = this.floorY;
      else this.pointAt((share - 0.5) * this.opening, this.reach * 0.95, this.emitter.position);
      this.emitter.scale = isBox ? Math.max(this.width, this.reach / blasts) / 2 : look.growth;
      this.effects.flourishes.play(look.swing?.landing ?? look.blast, this.emitter);
    }
  }

  show(frame: Frame): void {
    if (isOver(frame.world)) return;
    const { Projectile } = frame.world.components;
    const shots = frame.world.members.Projectile;
    for (let i = 0; i < shots.length; i++) {
      const swing = shots[i];
      const delivery = swingOf(frame, swing);
      if (!delivery) continue;
      const look = this.beginShot(frame, swing, delivery);
      const windupTicks = Projectile.windupTicks[swing];
      const ticksPast = Projectile.lifeTicks[swing] - Projectile.ticksLeft[swing] - 1 + frame.alpha - windupTicks;
      // From -1 through the windup to 0 as it lands, and on to 1 as it is put away.
      const progress =
        ticksPast < 0
          ? ticksPast / Math.min(windupTicks, SHOWN_WINDUP_TICKS)
          : ticksPast / (Projectile.lifeTicks[swing] - windupTicks);
      if (progress < -1) continue;
      const isOutlined = delivery.hitbox.shape === 'box' && ticksPast < Projectile.activeTicks[swing];
      if (look.swing?.outline && isOutlined) this.outline(look.swing.outline);
      if (look.swing?.motion === 'overhead') this.showProp(look, progress);
      else this.showCord(look.swing?.cord ?? look.link.strike, progress);
    }
  }

  /** Readies the emitter and the other fields for one projectile, and returns its look. */
  private beginShot(frame: Frame, swing: number, { hitbox }: DeliveryOf<'swing'>): LookAtLevel {
    const { Body, Projectile } = frame.world.components;
    const { context } = this.effects;
    const look = this.weaponLooks.at(Projectile.weapon[swing], Projectile.level[swing]);
    const width = Projectile.width[swing];
    this.heading = Math.atan2(Body.facingX[swing], Body.facingZ[swing]);
    this.reach = Body.radius[swing];
    this.opening = hitbox.shape === 'box' ? 2 * Math.atan2(width / 2, this.reach) : width;
    this.width = hitbox.shape === 'box' ? width : (width * this.reach) / 2;
    readPlace(frame, swing, this.hand);
    // The local Performer may be drawn ahead of the world, and the swing stays in their hand.
    if (Projectile.depth[swing] === 0 && Projectile.owner[swing] === context.localSeat)
      this.hand.setX(frame.playerPosition.x).setZ(frame.playerPosition.z);
    const emitter = this.emitter.at(this.hand);
    this.floorY = groundHeightAt(context.arena, this.hand.x, this.hand.z);
    emitter.colour = colourOf(look.colours[Body.serial[swing] % look.colours.length]);
    emitter.opacity = context.opacityOf(Projectile.owner[swing]);
    emitter.scale = look.growth;
    return look;
  }

  private pointAt(turn: number, distance: number, into: Vector3): Vector3 {
    const heading = this.heading + turn;
    return into.set(Math.sin(heading), 0, Math.cos(heading)).multiplyScalar(distance).add(this.hand);
  }

  private showProp(look: LookAtLevel, progress: number): void {
    const { flight } = this;
    const wound = Math.min(1, progress + 1);
    const fallen = Math.max(0, (wound - TOP_OF_SWING) / (1 - TOP_OF_SWING));
    const drawn = lerp(PITCH.raised, PITCH.drawn, MathUtils.smoothstep(wound, 0, TOP_OF_SWING));
    const rebound = 0.2 * Math.sin(Math.PI * clamp(2.5 * progress, 0, 1));
    const pitch = lerp(drawn, PITCH.down, fallen * fallen) + rebound;
    const shown = lerp(0.55, 1, fallen) * Math.min(1, 5 * wound) * (1 - MathUtils.smoothstep(progress, 0.6, 1));
    const length = Math.min(this.reach * PROP_SHARE, this.effects.context.largest.propLength) * shown;
    this.pointAt(PROP_SLANT, Math.cos(pitch), flight.velocity).sub(this.hand).y = Math.sin(pitch);
    flight.origin.copy(this.pointAt(-Math.PI / 2, length * Math.sin(PROP_SLANT), flight.position));
    flight.radius = length;
    flight.roll = PROP_SLANT / 2;
    flight.colour = this.emitter.colour;
    const head = this.end.copy(flight.position).addScaledVector(flight.velocity, length);
    flight.opacity = this.emitter.opacity * this.effects.context.screen.opacityAt(head);
    this.missiles.show(look.shot, flight);
  }

  private showCord(strokes: readonly Stroke[], progress: number): void {
    const { emitter, end } = this;
    const { scale } = emitter;
    const swept = clamp((progress + 0.25) / 0.6, 0, 1 + CORD_LAG);
    const length = this.reach * MathUtils.smoothstep(progress, -1, -0.1) * (1 - MathUtils.smoothstep(progress, 0.6, 1));
    for (let i = 0; i < strokes.length; i++) {
      end.copy(this.hand);
      for (let piece = 1; piece <= CORD_PIECES; piece++) {
        const along = piece / CORD_PIECES;
        emitter.position.copy(end);
        this.pointAt((clamp(swept - CORD_LAG * along * along, 0, 1) - 0.5) * this.opening, length * along, end);
        end.y += along * (0.35 * Math.sin(9 * along - 14 * progress) + 2.2 * Math.max(0, -progress));
        emitter.scale = scale * (1 - 0.65 * along);
        this.effects.strokes.show(strokes[i], emitter, end);
      }
    }
  }

  /** Crescents left in the air across the hitbox, drawn in the order of the sweep. */
  private smear(stroke: Stroke, { activeSeconds }: DeliveryOf<'swing'>): void {
    const { emitter, end } = this;
    const { scale } = emitter;
    const pieces = Math.max(4, Math.ceil(this.opening / SMEAR_PIECE_RADIANS));
    for (const reachShare of SMEAR_REACH_SHARES) {
      for (let piece = 0; piece < pieces; piece++) {
        const share = (piece + 0.5) / pieces;
        this.pointAt((piece / pieces - 0.5) * this.opening, this.reach * reachShare, emitter.position);
        this.pointAt(((piece + 1) / pieces - 0.5) * this.opening, this.reach * reachShare, end);
        emitter.scale = scale * reachShare * Math.sin(Math.PI * share);
        emitter.delaySeconds = share * Math.min(activeSeconds, SMEAR_SECONDS);
        this.effects.strokes.draw(stroke, emitter, end);
      }
    }
    emitter.delaySeconds = 0;
  }

  private outline(stroke: Stroke): void {
    for (let side = 0; side < 4; side++) {
      this.corner(side, this.emitter.position).y = this.floorY + OUTLINE_LIFT;
      this.corner(side + 1, this.end).y = this.floorY + OUTLINE_LIFT;
      this.effects.strokes.show(stroke, this.emitter, this.end);
    }
  }

  /** Counted round the box. */
  private corner(index: number, into: Vector3): Vector3 {
    const across = (index & 2 ? 0.5 : -0.5) * this.width;
    this.pointAt(0, (index + 1) & 2 ? this.reach : 0, into);
    into.x += Math.cos(this.heading) * across;
    into.z -= Math.sin(this.heading) * across;
    return into;
  }
}

function swingOf({ world }: Frame, shot: number): DeliveryOf<'swing'> | undefined {
  const { delivery } = world.content.arms.list[world.components.Projectile.weapon[shot]];
  return delivery.type === 'swing' ? delivery : undefined;
}
