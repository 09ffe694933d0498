// Paces a run, and merges what the seats have sent into turns. It waits for nobody's input.
import { InputFlag, LIMITS, packTurn, TICKS_PER_TURN, TURN_MILLISECONDS } from './wire.js';

/** Half a second. Until then a silent seat repeats its last input; after that it is away. */
const PATIENCE_TURNS = 15;
const MAX_EARLY_TURNS = 90;
/** After a longer stall of the relay itself, the time is dropped. */
const MAX_CATCH_UP_TURNS = 10;
/** A zero is a command in which nothing is pressed. */
const IDLE = { flags: 0, commands: new Uint8Array(TICKS_PER_TURN) };

/** @typedef {{ waiting: import('./wire.js').SentInput[], last?: import('./wire.js').Input, silentTurns: number }} SeatInputs */

export class TurnClock {
  /** The number of the next turn. */
  turn = 0;
  /** When that is due, in milliseconds. Infinity while the clock is held. */
  dueAt = Infinity;
  /** @type {SeatInputs[]} */
  #seats = Array.from({ length: LIMITS.players }, () => ({ waiting: [], silentTurns: 0 }));

  /**
   * An input that is late counts for the next turn.
   * @param {import('./wire.js').SentInput} input
   * @returns {void}
   */
  add(input) {
    const { waiting } = this.#seats[input.seat];
    if (input.turn <= this.turn + MAX_EARLY_TURNS && waiting.length < MAX_EARLY_TURNS) waiting.push(input);
  }

  /**
   * @param {number} seat
   * @returns {void}
   */
  forget(seat) {
    this.#seats[seat] = { waiting: [], silentTurns: 0 };
  }

  /**
   * Its first input is a round trip away. Until then it stands idle, or it would begin every Act off stage.
   * @param {number} seat
   * @returns {void}
   */
  expect(seat) {
    this.#seats[seat].last ??= IDLE;
  }

  /**
   * The next turn's packet, if it is due. The first call starts a held clock.
   * @param {number} now
   * @param {number} seatCount
   * @returns {Uint8Array | undefined}
   */
  takeTurn(now, seatCount) {
    if (now - this.dueAt > MAX_CATCH_UP_TURNS * TURN_MILLISECONDS || this.dueAt === Infinity) this.dueAt = now;
    if (now < this.dueAt) return undefined;
    const packet = packTurn(this.#seats.slice(0, seatCount).map((seat) => this.#takeInput(seat)));
    this.dueAt += TURN_MILLISECONDS;
    this.turn++;
    return packet;
  }

  /**
   * Of several that are due, the latest, unless an earlier one holds a press.
   * @param {SeatInputs} seat
   * @returns {import('./wire.js').Input | undefined}
   */
  #takeInput(seat) {
    let input;
    while (seat.waiting.length > 0 && seat.waiting[0].turn <= this.turn && !(input && input.flags & InputFlag.press))
      input = seat.waiting.shift();
    seat.silentTurns = input ? 0 : seat.silentTurns + 1;
    if (input) return (seat.last = input);
    if (!seat.last || seat.silentTurns > PATIENCE_TURNS) return undefined;
    return { flags: seat.last.flags | InputFlag.repeat, commands: seat.last.commands };
  }
}
