import type { z } from 'zod';

/** `unplayable`: the save is sound, but this content cannot continue it. */
export type SaveFault = 'foreign' | 'damaged' | 'newer' | 'oversized' | 'unplayable';

/** A refusal, with a message for the player. */
export class SaveError extends Error {
  constructor(
    readonly fault: SaveFault,
    message: string,
  ) {
    super(message);
  }
}

const MAX_CAUSE_CHARACTERS = 160;

export function damaged(cause: string): SaveError {
  const shown = cause.length > MAX_CAUSE_CHARACTERS ? `${cause.slice(0, MAX_CAUSE_CHARACTERS)}…` : cause;
  return new SaveError('damaged', `This save is damaged: ${shown}.`);
}

export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  where: string,
): z.output<Schema> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw damaged(`${[where, ...result.error.issues[0].path.map(String)].join('.')} is missing or out of range`);
}
