import { Vector3 } from 'three';
import type { FeelTuning } from '../../../content/schemas/config/feel';
import type { GameEvent } from '../../../sim/events';
import type { Frame } from '../../layer';
import { Cue } from '../cue';
import type { Kit } from '../kit';
import type { Armoury, LookAtLevel } from './armoury';
import { type Presenter, readTarget } from './presenter';

/** A muzzle's flourish stands this far toward the target, in u. */
const ARM_LENGTH = 0.7;
/** A Headliner's pop is no larger than this, because its defeat has a ceremony of its own. */
const LARGEST_POP_RADIUS = 1.4;

/** What the player's weapons do: muzzles, beams, blasts, impacts, and enemies popping. */
export class Blows implements Presenter {
  private readonly cue = new Cue();
  private readonly target = new Vector3();
  private turn = 0;

  constructor(
    private readonly moments: FeelTuning['moments'],
    private readonly kit: Kit,
    private readonly armoury: Armoury,
  ) {}

  reset(): void {
    this.turn = 0;
  }

  hear(event: GameEvent, frame: Frame): void {
    const { cue } = this;
    const { flourishes } = this.kit;
    switch (event.type) {
      case 'weapon-fired': {
        const look = this.ready(event, frame);
        cue.direction.copy(readTarget(event, this.target)).sub(event).normalize();
        cue.position.addScaledVector(cue.direction, ARM_LENGTH);
        return flourishes.play(look.muzzle, cue);
      }
      case 'weapon-link':
        return this.link(event, this.ready(event, frame));
      case 'weapon-blast': {
        const look = this.ready(event, frame);
        cue.scale = event.amount;
        cue.share = Math.sqrt(this.kit.conditions.hitShare);
        return flourishes.play(look.blast, cue);
      }
      case 'weapon-bounced':
        return flourishes.play(this.ready(event, frame).impact, cue);
      case 'enemy-hit':
        return this.hit(event, frame);
      case 'enemy-killed':
        return this.pop(event);
      default:
    }
  }

  /** Readies the cue for the event's weapon. */
  private ready(event: GameEvent, { world }: Frame): LookAtLevel {
    const { conditions } = this.kit;
    const look = this.armoury.held(world, event.id);
    const cue = this.cue.at(event);
    cue.colour = conditions.colourOf(look.colours[this.turn++ % look.colours.length]);
    cue.scale = look.growth;
    cue.opacity = conditions.ownOpacity;
    return look;
  }

  private link(event: GameEvent, { link }: LookAtLevel): void {
    const { cue, target } = this;
    const strokes = event.flag ? link.jump : link.strike;
    readTarget(event, target);
    for (let i = 0; i < strokes.length; i++) this.kit.strokes.draw(strokes[i], cue, target);
    if (event.flag) return;
    cue.position.copy(target);
    this.kit.flourishes.play(link.arrival, cue);
  }

  private hit(event: GameEvent, frame: Frame): void {
    const { cue, target } = this;
    const { flourishes, conditions } = this.kit;
    const look = this.ready(event, frame);
    // On the side that the camera sees, or a large body would swallow it.
    target.subVectors(frame.camera.position, cue.position).normalize();
    cue.position.addScaledVector(target, frame.world.components.Body.radius[event.entity]);
    cue.share = conditions.hitShare;
    flourishes.play(look.impact, cue);
    if (event.flag) flourishes.play(this.moments.crit, cue);
  }

  private pop(event: GameEvent): void {
    const cue = this.cue.at(event, event.flag ? 'news' : 'decoration');
    cue.share = event.flag ? 1 : this.kit.conditions.popShare;
    cue.scale = Math.min(event.amount, LARGEST_POP_RADIUS) * (0.7 + 0.3 * cue.share);
    this.kit.flourishes.play(event.flag ? this.moments.bigPop : this.moments.pop, cue);
  }
}
