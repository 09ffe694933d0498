import type { DeliveryOf } from '../../../content/schemas/delivery';
import { TAU } from '../../../core/maths';
import { SECONDS_PER_TICK } from '../../../core/time';
import { isOver } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import { Flight, type Missiles } from '../missiles';
import type { WeaponLooks } from '../weapon-looks';
import type { Presenter } from './presenter';

/** How far an upright orbiter swings from facing the camera, in radians: enough to turn, never edge-on. */
const SWING = 0.75;

/** What circles the Performer, and the aura inside it. */
export class Orbiters implements Presenter {
  private readonly flight = new Flight();
  private readonly emitter = new Emitter();

  constructor(
    private readonly effects: EffectBatches,
    private readonly weaponLooks: WeaponLooks,
    private readonly missiles: Missiles,
  ) {}

  show(frame: Frame): void {
    if (isOver(frame.world) || frame.world.player.isDown) return;
    const { stats } = frame.world.player;
    for (let slot = 0; slot < stats.weapons.length; slot++) {
      const { delivery } = stats.weapons[slot].weapon;
      if (delivery.type === 'orbit') this.showOrbit(frame, slot, delivery);
    }
  }

  private showOrbit({ world, alpha, playerPosition }: Frame, slot: number, delivery: DeliveryOf<'orbit'>): void {
    const { flight } = this;
    const { context, decals } = this.effects;
    const stats = world.player.stats.weapons[slot];
    const look = this.weaponLooks.held(world.player, stats.weapon.id);
    const turnSpeed = delivery.turnsPerSecond * stats.speedMultiplier * TAU;
    const firstAngle = world.player.build.weapons[slot].orbitAngle - turnSpeed * SECONDS_PER_TICK * (1 - alpha);
    flight.growth = look.growth;
    flight.origin.copy(playerPosition);
    for (let orbiter = 0; orbiter < stats.count; orbiter++) {
      const angle = firstAngle + (TAU * orbiter) / stats.count;
      flight.position.x = playerPosition.x + Math.sin(angle) * stats.range;
      flight.position.y = playerPosition.y + world.content.config.movement.height / 2;
      flight.position.z = playerPosition.z + Math.cos(angle) * stats.range;
      flight.velocity.x = Math.cos(angle) * turnSpeed * stats.range;
      flight.velocity.z = -Math.sin(angle) * turnSpeed * stats.range;
      flight.heading = context.headingToEye + SWING * Math.sin(angle - context.headingToEye);
      flight.colour = colourOf(look.colours[orbiter % look.colours.length]);
      flight.serial = 1 + orbiter;
      flight.radius = delivery.radius * stats.sizeMultiplier;
      flight.opacity = context.opacityOf(world.player.index);
      this.missiles.makeWay(look.shot, flight);
      flight.position.y = Math.max(flight.position.y, playerPosition.y + flight.radius);
      this.missiles.show(look.shot, flight);
    }
    if (delivery.auraShare === 0 || !look.aura) return;
    const emitter = this.emitter.at(playerPosition, 'essential');
    emitter.colour = colourOf(look.colours[0]);
    emitter.opacity = context.opacityOf(world.player.index);
    emitter.scale = stats.range;
    decals.show(look.aura, emitter);
  }
}
