import type { z } from 'zod';
import { BadBytesError } from '../../core/bytes';

const MAX_PATH_CHARACTERS = 80;

/** A refused file or link, with a message for the player. */
export class ReplayError extends Error {}

/** Throws a BadBytesError. */
export function checkShape<Schema extends z.ZodType>(schema: Schema, data: unknown): z.output<Schema> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const path = result.error.issues[0].path.join('.').slice(0, MAX_PATH_CHARACTERS);
  throw new BadBytesError(`${path || 'a part of it'} is missing or out of range`);
}

/** Throws a BadBytesError. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BadBytesError('a part of it cannot be read');
  }
}

/** Runs a job that reads a stranger's bytes. Rejects with a ReplayError if they are bad. */
export async function refuseBadBytes<Result>(noun: 'replay' | 'link', job: () => Promise<Result>): Promise<Result> {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof BadBytesError)) throw error;
    throw new ReplayError(
      `This ${noun} is ${error.fault === 'oversized' ? 'too large' : 'damaged'}: ${error.message}.`,
    );
  }
}
