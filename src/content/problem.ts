import { closest, distance } from 'fastest-levenshtein';

/** Categories of warning about content that loads and plays, worst first. */
export const CONCERNS = ['never-unlocked', 'never-met', 'no-effect', 'silent', 'unused'] as const;
export type Concern = (typeof CONCERNS)[number];

export interface Problem {
  severity: 'error' | 'warning';
  /** Relative to the content folder, with forward slashes. */
  file: string;
  /** The place in the file, such as `effects[1].radius`. Empty for the file as a whole. */
  path: string;
  message: string;
  /** Counted from 1. Absent when the problem has no single place. */
  line?: number;
  /** Only for the warnings about the game as a whole. */
  concern?: Concern;
}

export type FieldPath = readonly PropertyKey[];

/** Reports a problem in the file being checked. The default severity is `error`. */
export type Report = (path: FieldPath, message: string, severity?: Problem['severity']) => void;

export function formatPath(path: FieldPath): string {
  return path
    .map((key, depth) => (typeof key === 'number' ? `[${key}]` : `${depth > 0 ? '.' : ''}${String(key)}`))
    .join('');
}

export function formatProblem({ severity, file, line, path, message }: Problem): string {
  return `${severity}: ${file}${line ? `:${line}` : ''}${path ? ` at ${path}` : ''}: ${message}`;
}

function normalise(typed: string): string {
  return typed.slice(0, 80).normalize('NFKC').trim().toLowerCase();
}

/** `known` must not be empty. */
export function nearestOf(typed: string, known: readonly string[]): string {
  const lowered = known.map((option) => option.toLowerCase());
  return known[lowered.indexOf(closest(normalise(typed), lowered))];
}

/** A sentence to append, with its leading space; empty when nothing is close. */
export function didYouMean(typed: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  const nearest = nearestOf(typed, known);
  const [word, best] = [normalise(typed), nearest.toLowerCase()];
  const isClose = distance(word, best) <= Math.max(2, best.length / 3) || (word.length > 2 && best.includes(word));
  return isClose ? ` Did you mean "${nearest}"?` : '';
}

export interface Finding {
  concern: Concern;
  folder: string;
  id: string;
  path: FieldPath;
  message: string;
}

export function neverMet(folder: string, id: string, path: FieldPath, message: string): Finding {
  return { concern: 'never-met', folder, id, path, message };
}

const MAX_ECHO_CHARACTERS = 60;
const MAX_CHOICES_LISTED = 12;

/** An error message for an unknown name, with a suggestion and the valid names. */
export function describeUnknown(noun: string, typed: string, known: readonly string[]): string {
  const echo = typed.length > MAX_ECHO_CHARACTERS ? `${typed.slice(0, MAX_ECHO_CHARACTERS)}…` : typed;
  const rest = known.length > MAX_CHOICES_LISTED ? `, and ${known.length - MAX_CHOICES_LISTED} more` : '';
  const choices = ` The choices are: ${known.slice(0, MAX_CHOICES_LISTED).join(', ')}${rest}.`;
  return `There is no ${noun} "${echo}".${didYouMean(typed, known)}${choices}`;
}
