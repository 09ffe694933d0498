import { Vector3 } from 'three';
import type { Content } from '../../../content/catalog';
import type { Delivery } from '../../../content/schemas/delivery';
import { ENTITY_CAPACITY, type GameEvent, isOver } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import type { EffectContext } from '../effect-context';
import { Flight, type Missiles } from '../missiles';
import { takeVector } from '../pools/instance-pool';
import type { WeaponLooks } from '../weapon-looks';
import { type Presenter, readPlace } from './presenter';

/** A ricochet's target is unknown, so it is drawn hopping this far, in u. */
const RICOCHET_SPAN = 3;
const STRETCH_FLOATS = 4;
const ARRIVING_TICKS = 6;
const LEAVING_TICKS = 10;
const DECOY_SWELL = 0.6;
const KEEPS_FACING: ReadonlySet<Delivery['type']> = new Set(['wall', 'stack', 'wire', 'vortex']);
const ENDS_IN_A_HIT: ReadonlySet<Delivery['type']> = new Set(['shot', 'lob', 'stack']);

/** The player's projectiles, other than swings, patches, waves and fans that have a body. */
export class Shots implements Presenter {
  private readonly flight = new Flight();
  private readonly target = new Vector3();
  /** For each weapon, how far off its last target was. */
  private readonly aimedSpans: Float32Array;
  /** For each shot, its present straight stretch: where it began and how long it should be. */
  private readonly stretches = new Float32Array(ENTITY_CAPACITY * STRETCH_FLOATS);
  private readonly serials = new Int32Array(ENTITY_CAPACITY);
  private readonly bouncesLeft = new Int32Array(ENTITY_CAPACITY);

  constructor(
    private readonly content: Content,
    private readonly context: EffectContext,
    private readonly weaponLooks: WeaponLooks,
    private readonly missiles: Missiles,
  ) {
    this.aimedSpans = new Float32Array(content.arms.list.length);
  }

  reset(): void {
    this.serials.fill(0);
  }

  onEvent(event: GameEvent): void {
    if (event.type !== 'weapon-fired') return;
    this.aimedSpans[this.content.arms.indexOf(event.weapon)] = this.target.copy(event.to).sub(event).length();
  }

  show(frame: Frame): void {
    if (isOver(frame.world)) return;
    const { flight, context, stretches } = this;
    const { Body, Projectile } = frame.world.components;
    const shots = frame.world.members.Projectile;
    for (let i = 0; i < shots.length; i++) {
      const shot = shots[i];
      const { type } = this.content.arms.list[Projectile.weapon[shot]].delivery;
      if (type === 'swing' || type === 'patch' || type === 'wave') continue;
      const look = this.weaponLooks.at(Projectile.weapon[shot], Projectile.level[shot]);
      if (type === 'recruit' && look.fan !== undefined) continue;
      const isLoad = type === 'catapult' && Projectile.gravity[shot] > 0;
      const missile = (isLoad && look.load) || look.shot;
      const { position } = flight;
      readPlace(frame, shot, position);
      this.followStretch(frame, shot);
      const span = stretches[shot * STRETCH_FLOATS + 3];
      takeVector(stretches, shot * STRETCH_FLOATS, flight.origin);
      const flown = Math.min(span, flight.origin.distanceTo(position));
      position.y += (4 * look.hop * flown * (span - flown)) / span;
      flight.velocity.x = Body.velocityX[shot];
      flight.velocity.y = Body.velocityY[shot];
      flight.velocity.z = Body.velocityZ[shot];
      if (KEEPS_FACING.has(type)) {
        flight.velocity.set(Body.facingX[shot], 0, Body.facingZ[shot]);
      } else if (flight.velocity.x === 0 && flight.velocity.z === 0) {
        // One that stands still shows the camera its side.
        const heading = context.headingToEye + Math.PI / 2 + 0.5 * Math.sin(5 * context.now + Body.serial[shot]);
        flight.velocity.set(Math.sin(heading), 0, Math.cos(heading));
      }
      flight.radius = Body.radius[shot];
      if (!isLoad && !ENDS_IN_A_HIT.has(type)) {
        const ticksLeft = Projectile.ticksLeft[shot] - frame.alpha;
        // These end by time and not by a hit, so they grow in and shrink out. A decoy swells before it bursts.
        const unspent = Math.min(1, ticksLeft / LEAVING_TICKS);
        flight.radius *= Math.min(1, (Projectile.lifeTicks[shot] - ticksLeft) / ARRIVING_TICKS);
        flight.radius *= type === 'decoy' ? 1 + DECOY_SWELL * (1 - unspent) : unspent;
      }
      flight.growth = look.growth;
      flight.colour = colourOf(look.colours[Body.serial[shot] % look.colours.length]);
      flight.opacity = context.opacityOf(Projectile.owner[shot]);
      flight.heading = context.headingToEye;
      flight.entity = shot;
      flight.serial = Body.serial[shot];
      this.missiles.makeWay(missile, flight);
      this.missiles.show(missile, flight);
    }
  }

  private followStretch({ world }: Frame, shot: number): void {
    const { Body, Projectile } = world.components;
    const isNew = this.serials[shot] !== Body.serial[shot];
    if (!isNew && this.bouncesLeft[shot] === Projectile.bouncesLeft[shot]) return;
    this.serials[shot] = Body.serial[shot];
    this.bouncesLeft[shot] = Projectile.bouncesLeft[shot];
    const at = shot * STRETCH_FLOATS;
    this.stretches[at] = isNew ? Body.previousX[shot] : Body.x[shot];
    this.stretches[at + 1] = isNew ? Body.previousY[shot] : Body.y[shot];
    this.stretches[at + 2] = isNew ? Body.previousZ[shot] : Body.z[shot];
    this.stretches[at + 3] = Math.max(RICOCHET_SPAN, isNew ? this.aimedSpans[Projectile.weapon[shot]] : 0);
  }
}
