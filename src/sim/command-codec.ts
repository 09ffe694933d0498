// Commands as bytes, for replays and the network. Each is written as its difference from the one before it.
import { BadBytesError, type ByteReader, type ByteWriter } from '../core/bytes';
import {
  type Cheat,
  type Command,
  createCommand,
  HEADING_STEPS,
  MOVE_STEPS,
  NO_CHOICE,
  OFFER_NUMBERS,
  VERBS,
} from './command';
import { MAX_PLAYERS } from './state/player';

const MAX_CHOICE = 255;
const MAX_CHEATS_IN_A_COMMAND = 1000;
const MAX_ID_BYTES = 200;

/** Writes and reads a value that differs from the one before it. */
interface Field<Value> {
  write(writer: ByteWriter, value: Value, before: Value): void;
  read(reader: ByteReader, before: Value): Value;
}

const integer = (min: number, max: number): Field<number> => ({
  write: (writer, value, before) => void writer.int(value - before),
  read(reader, before) {
    const value = before + reader.int();
    if (value < min || value > max) throw new BadBytesError('a command in it is out of range');
    return value;
  },
});

/** That it has changed says it all. */
const flag: Field<boolean> = { write: () => {}, read: (_, before) => !before };

const oneOf = <Value>(values: readonly Value[]): Field<Value> => ({
  write: (writer, value) => void writer.uint(values.indexOf(value)),
  read: (reader) => values[reader.uint(values.length - 1)],
});

const text = (maxBytes: number): Field<string> => ({
  write: (writer, value) => void writer.text(value),
  read: (reader) => reader.text(maxBytes),
});

type FieldName = Exclude<keyof Command, 'cheats'>;

/** Each has a bit in a mask of changes. The first seven, which change most often, fit its first byte. */
const FIELDS: { [Name in FieldName]: Field<Command[Name]> } = {
  moveX: integer(-MOVE_STEPS, MOVE_STEPS),
  moveZ: integer(-MOVE_STEPS, MOVE_STEPS),
  aim: integer(-HEADING_STEPS, HEADING_STEPS),
  jumpPressed: flag,
  jumpHeld: flag,
  slideHeld: flag,
  interactHeld: flag,
  choice: integer(NO_CHOICE, MAX_CHOICE),
  verb: oneOf(VERBS),
  offer: integer(0, OFFER_NUMBERS - 1),
  pingPressed: flag,
  isAway: flag,
  performer: text(MAX_ID_BYTES),
};

const FIELD_LIST = Object.entries(FIELDS) as [FieldName, Field<unknown>][];
const CHEATS_BIT = 1 << FIELD_LIST.length;
const CHEAT_NAME = text(MAX_ID_BYTES);

export function writeCommand(writer: ByteWriter, command: Command, previous: Command): void {
  let changes = command.cheats.length > 0 ? CHEATS_BIT : 0;
  FIELD_LIST.forEach(([name], index) => (changes |= Number(command[name] !== previous[name]) << index));
  writer.uint(changes);
  FIELD_LIST.forEach(([name, field], index) => {
    if (changes & (1 << index)) field.write(writer, command[name], previous[name]);
  });
  if (changes & CHEATS_BIT) writer.uint(command.cheats.length);
  for (const { name, amount } of command.cheats) {
    CHEAT_NAME.write(writer, name, '');
    writer.float(amount ?? NaN);
  }
}

/** Throws a BadBytesError. */
export function readCommand(reader: ByteReader, previous: Command): Command {
  const changes = reader.uint(2 * CHEATS_BIT - 1);
  const command: Record<keyof Command, unknown> = { ...previous };
  FIELD_LIST.forEach(([name, field], index) => {
    if (changes & (1 << index)) command[name] = field.read(reader, previous[name]);
  });
  const cheatCount = changes & CHEATS_BIT ? reader.uint(MAX_CHEATS_IN_A_COMMAND) : 0;
  command.cheats = Array.from({ length: cheatCount }, (): Cheat => {
    const name = CHEAT_NAME.read(reader, '');
    const amount = reader.float();
    return Number.isNaN(amount) ? { name } : { name, amount };
  });
  return command as Command;
}

/** Writes a stream of steps, each with one command for every player. Their number may change between steps. */
export class CommandEncoder {
  private readonly previous = Array.from({ length: MAX_PLAYERS }, createCommand);

  write(writer: ByteWriter, commands: readonly Command[]): void {
    writer.uint(commands.length);
    commands.forEach((command, index) => {
      writeCommand(writer, command, this.previous[index]);
      Object.assign(this.previous[index], command);
    });
  }
}

/** Reads what one CommandEncoder wrote, from its first step. */
export class CommandDecoder {
  private readonly previous = Array.from({ length: MAX_PLAYERS }, createCommand);

  /** Throws a BadBytesError. */
  read(reader: ByteReader): Command[] {
    const count = reader.uint(MAX_PLAYERS);
    if (count === 0) throw new BadBytesError('a step in it has no commands');
    return Array.from({ length: count }, (_, index) => {
      const command = readCommand(reader, this.previous[index]);
      Object.assign(this.previous[index], command);
      return command;
    });
  }
}
