import type { Point3 } from '../../core/vectors';
import { Mover } from '../../sim/arena/collision';
import { ClimbCheck, type ContactOutcome } from '../../sim/kernel/climb-check';
import type { World } from '../../sim/state/world';

/** One body's latest contact with scenery, as the simulation computed it. */
export class Contact {
  serial = 0;
  tick = 0;
  outcome: ContactOutcome = 'glancing';
  isAtWall = false;
  /** At the height of its feet. */
  readonly point: Point3 = { x: 0, y: 0, z: 0 };
  /** These two mean something only if it `wasSampled`. The sample's y is the height found. */
  readonly sample: Point3 = { x: 0, y: 0, z: 0 };
  isTrusted = false;

  get wasSampled(): boolean {
    return this.outcome === 'climb' || this.outcome === 'nothing-higher' || this.outcome === 'barrier';
  }
}

/** Records each enemy's latest contact with scenery. */
export class ContactLog {
  private readonly byEntity = new Map<number, Contact>();

  constructor(private readonly world: World) {
    world.crowd.onSceneryContact = this.record.bind(this);
  }

  latestOf(enemy: number): Contact | undefined {
    const contact = this.byEntity.get(enemy);
    return contact?.serial === this.world.components.Body.serial[enemy] ? contact : undefined;
  }

  private record(enemy: number, outcome: ContactOutcome, mover: Mover, climbCheck: ClimbCheck): void {
    const { state, components } = this.world;
    const contact = this.byEntity.get(enemy) ?? new Contact();
    this.byEntity.set(enemy, contact);
    contact.serial = components.Body.serial[enemy];
    contact.tick = state.tick;
    contact.outcome = outcome;
    contact.isAtWall = mover.isAtWall;
    contact.point.x = mover.isAtWall ? mover.contactX : mover.x - mover.normalX * mover.radius;
    contact.point.y = mover.y;
    contact.point.z = mover.isAtWall ? mover.contactZ : mover.z - mover.normalZ * mover.radius;
    contact.isTrusted = climbCheck.isContactTrusted;
    Object.assign(contact.sample, climbCheck.sample);
  }
}
