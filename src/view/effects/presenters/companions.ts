import { wrapAngle } from '../../../core/maths';
import { isOver } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Flight, type Missiles } from '../missiles';
import type { WeaponLooks } from '../weapon-looks';
import type { Presenter } from './presenter';

/** In u: behind the Performer, and to one side so that the camera sees both. */
const BEHIND = 1.3;
const ASIDE = 0.9;
const TURNS_PER_SECOND = 7;

/** The prop that follows the Performer while its weapon is held. */
export class Companions implements Presenter {
  private readonly flight = new Flight();
  private heading = 0;

  constructor(
    private readonly effects: EffectBatches,
    private readonly weaponLooks: WeaponLooks,
    private readonly missiles: Missiles,
  ) {}

  show(frame: Frame): void {
    if (isOver(frame.world) || frame.world.player.isDown) return;
    const { flight } = this;
    const { context } = this.effects;
    const { stats, motor } = frame.world.player;
    const ease = 1 - Math.exp(-TURNS_PER_SECOND * context.deltaSeconds);
    this.heading += wrapAngle(motor.heading - this.heading) * ease;
    flight.velocity.set(Math.sin(this.heading), 0, Math.cos(this.heading));
    flight.heading = context.headingToEye;
    flight.opacity = context.opacityOf(frame.world.player.index);
    let shown = 0;
    for (let slot = 0; slot < stats.weapons.length; slot++) {
      const look = this.weaponLooks.at(stats.weapons[slot].arm, stats.weapons[slot].level);
      if (!look.companion) continue;
      const aside = shown % 2 === 0 ? ASIDE : -ASIDE;
      flight.position.copy(frame.playerPosition).addScaledVector(flight.velocity, -BEHIND * (1 + (shown++ >> 1)));
      flight.position.x -= flight.velocity.z * aside;
      flight.position.y += look.companion.scale * look.growth;
      flight.position.z += flight.velocity.x * aside;
      flight.origin.copy(flight.position);
      flight.growth = look.growth;
      flight.colour = colourOf(look.colours[0]);
      this.missiles.show(look.companion, flight);
    }
  }
}
