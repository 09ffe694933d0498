import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';

/** A usage error: printed as its message alone, with no stack. */
export class UserError extends Error {}

export function createCommand(script: string, description: string): Command {
  return new Command(`npm run ${script} --`).description(description).showSuggestionAfterError(false);
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

/** npm runs scripts in the project's root, but a typed path means the folder where it was typed. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

export async function runCommand(main: () => void | Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
