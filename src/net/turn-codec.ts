// Between commands and the bytes that the relay merges. Every client must read a turn alike, however bad its bytes.
import { type Input, InputFlag, LIMITS, type Seat, TICKS_PER_TURN } from '../../bin/relay/wire.js';
import { BadBytesError, ByteReader, ByteWriter } from '../core/bytes';
import { type Command, createCommand, heldPartOf, NO_CHOICE } from '../sim/command';
import { readCommand, writeCommand } from '../sim/command-codec';

/** One command for each seat. */
export type Step = readonly Command[];

export interface Turn {
  steps: Step[];
  /** Those whose input no honest client could have sent. They count as away. */
  badSeats: number[];
}

const hasPress = (command: Command): boolean =>
  command.jumpPressed || command.pingPressed || command.choice !== NO_CHOICE || command.cheats.length > 0;

/** Each turn stands alone, so that the relay can repeat or skip it. Undefined if cheats make it too long. */
export function writeInput(commands: readonly Command[]): Input | undefined {
  const writer = new ByteWriter();
  commands.forEach((command, index) => writeCommand(writer, command, commands[index - 1] ?? createCommand()));
  const hasCheats = commands.some(({ cheats }) => cheats.length > 0);
  const flags = (commands.some(hasPress) ? InputFlag.press : 0) | (hasCheats ? InputFlag.cheats : 0);
  return writer.length > LIMITS.inputBytes ? undefined : { flags, commands: writer.take() };
}

/** Throws a BadBytesError. */
function readInput({ flags, commands: bytes }: Input): Command[] {
  const reader = new ByteReader(bytes);
  const commands: Command[] = [];
  while (commands.length < TICKS_PER_TURN) commands.push(readCommand(reader, commands.at(-1) ?? createCommand()));
  const isCheating = !(flags & InputFlag.cheats) && commands.some(({ cheats }) => cheats.length > 0);
  if (isCheating || !reader.isAtEnd) throw new BadBytesError('it holds more than its commands');
  return flags & InputFlag.repeat ? commands.map(() => heldPartOf(commands[TICKS_PER_TURN - 1])) : commands;
}

export function readTurn(inputs: readonly (Input | undefined)[], seats: readonly Seat[]): Turn {
  const badSeats: number[] = [];
  const bySeat = inputs.map((input, seat) => {
    try {
      return input && readInput(input);
    } catch (error) {
      if (!(error instanceof BadBytesError)) throw error;
      return void badSeats.push(seat);
    }
  });
  const steps = Array.from({ length: TICKS_PER_TURN }, (_, tick) =>
    bySeat.map((commands, seat) => ({
      ...(commands?.[tick] ?? { ...createCommand(), isAway: true }),
      performer: seats[seat]?.performer ?? '',
    })),
  );
  return { steps, badSeats };
}
