import { didYouMean } from '../content/problem';

const MAX_ECHO_CHARACTERS = 60;
const MAX_CHOICES_LISTED = 12;

/** An error message for an unknown name, with a suggestion and the valid names. */
export function describeUnknown(noun: string, typed: string, known: readonly string[]): string {
  const echo = typed.length > MAX_ECHO_CHARACTERS ? `${typed.slice(0, MAX_ECHO_CHARACTERS)}…` : typed;
  const rest = known.length > MAX_CHOICES_LISTED ? `, and ${known.length - MAX_CHOICES_LISTED} more` : '';
  const choices = ` The choices are: ${known.slice(0, MAX_CHOICES_LISTED).join(', ')}${rest}.`;
  return `There is no ${noun} "${echo}".${didYouMean(typed, known)}${choices}`;
}
