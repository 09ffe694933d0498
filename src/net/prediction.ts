// Shows the local Performer where their unconfirmed commands will put them, and hides the corrections.
import type { Command } from '../sim/command';
import type { Motor } from '../sim/motor/motor';
import { type GameEvent, predictMotor, type RunView, viewRun } from '../sim/read';
import type { World } from '../sim/state/world';

/** What is left of a correction after a tick: half is gone in 70 ms. */
const KEPT_ERROR_SHARE = 0.85;
/** In u. A larger one is no mistake, but the world moving the Performer. */
const LARGEST_SMOOTHED_ERROR = 8;
/** Raised here as the key goes down, and so not again when the relay confirms them. */
const PREDICTED_EVENTS: readonly GameEvent['type'][] = ['player-jumped', 'player-landed', 'player-slid'];

export class Prediction {
  /** The run with the predicted Performer as its `player`. The world itself is never touched. */
  readonly view: RunView;
  private readonly shown: Motor;
  private last: Motor;
  /** A new Act gives the player a new motor, which is shown as it is until the next update. */
  private followed: Motor;
  private readonly error = { x: 0, y: 0, z: 0 };

  constructor(
    private readonly world: World,
    private readonly seat: number,
    names?: readonly string[],
  ) {
    const player = world.players[seat];
    this.last = { ...player.motor };
    this.shown = { ...player.motor };
    this.followed = player.motor;
    const readMotor = (): Motor => (player.motor === this.followed ? this.shown : player.motor);
    // Fields of its own, and not a prototype's, so that a copy made by spreading is whole.
    const shownPlayer = {};
    for (const name of Object.keys(player) as (keyof typeof player)[]) {
      const get = name === 'motor' ? readMotor : (): unknown => player[name];
      Object.defineProperty(shownPlayer, name, { get, enumerable: true });
    }
    this.view = Object.create(viewRun(world, seat, names), { player: { value: shownPlayer } }) as RunView;
  }

  /** Once for each tick of the host's clock. */
  update(unconfirmed: readonly Command[]): void {
    const { world, shown, last, error } = this;
    const player = world.players[this.seat];
    const motor = predictMotor(world, player, unconfirmed);
    const isNewMotor = player.motor !== this.followed;
    this.followed = player.motor;
    const isStill = motor.x === last.x && motor.y === last.y && motor.z === last.z;
    // Had the last prediction been right, and this one a tick later, this one would have begun where that ended.
    error.x = (error.x + (isStill ? 0 : last.x - motor.previousX)) * KEPT_ERROR_SHARE;
    error.y = (error.y + (isStill ? 0 : last.y - motor.previousY)) * KEPT_ERROR_SHARE;
    error.z = (error.z + (isStill ? 0 : last.z - motor.previousZ)) * KEPT_ERROR_SHARE;
    if (isNewMotor || Math.hypot(error.x, error.y, error.z) > LARGEST_SMOOTHED_ERROR) return this.showAt(motor);
    Object.assign(shown, motor, {
      previousX: shown.x,
      previousY: shown.y,
      previousZ: shown.z,
      x: motor.x + error.x,
      y: Math.max(motor.y + error.y, Math.min(motor.floorY, shown.y)),
      z: motor.z + error.z,
    });
    this.last = motor;
  }

  /** Takes the confirmed jumps, landings and slides out of the world's events from `first` on. */
  dropConfirmedEvents(first: number): void {
    const { events } = this.world;
    const isKept = ({ type, owner }: GameEvent): boolean => owner !== this.seat || !PREDICTED_EVENTS.includes(type);
    events.push(...events.splice(first).filter(isKept));
  }

  /** Adds those of the latest command. */
  raiseEvents(): void {
    const { x, y, z, didJump, didSlide, didKick, landingSpeed, airJumpsUsed } = this.last;
    const at = { owner: this.seat, x, y, z };
    const { events } = this.world;
    if (didJump) events.push({ type: 'player-jumped', isInMidAir: airJumpsUsed > 0, ...at });
    if (landingSpeed > 0) events.push({ type: 'player-landed', fallSpeed: landingSpeed, ...at });
    if (didSlide) events.push({ type: 'player-slid', isKick: didKick, ...at });
  }

  private showAt(motor: Motor): void {
    this.last = { ...motor };
    Object.assign(this.shown, motor, { previousX: motor.x, previousY: motor.y, previousZ: motor.z });
    Object.assign(this.error, { x: 0, y: 0, z: 0 });
  }
}
