import type { Point3 } from '../../core/vectors';
import type { ContactOutcome } from '../../sim/crowd/climb-check';
import type { World } from '../../sim/world';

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
    world.scratch.onSceneryContact = (enemy, outcome) => this.note(enemy, outcome);
  }

  latestOf(enemy: number): Contact | undefined {
    const contact = this.byEntity.get(enemy);
    return contact?.serial === this.world.components.Body.serial[enemy] ? contact : undefined;
  }

  private note(enemy: number, outcome: ContactOutcome): void {
    const { state, components, scratch } = this.world;
    const { mover, climbCheck } = scratch;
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
